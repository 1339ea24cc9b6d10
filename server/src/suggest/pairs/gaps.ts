import { type Clause, isBridge, isInseparable } from './clause';
import {
  auxiliariesOf,
  isAdjunct,
  isConnective,
  isGoverningAdverb,
  isPast,
  isRestricted,
  isSetPhrase,
  tensedWordOf,
} from './governors';
import { singularOf, verbGroupOf } from './inversion';
import {
  childOf,
  childrenOf,
  hasRole,
  isName,
  isNegative,
  isPunctuation,
  isVerb,
  markerOf,
  type Node,
  pauseBefore,
  subtree,
  wordsUnder,
} from './nodes';
import { bareMentionOf, mentionOf, type Shortening } from './phrases';
import { settingOf, whoOrWhat } from './question-words';
import { isNode, type Part } from './wording';

// A question is its clause, and every clause that governs it, with one phrase taken out.

/** The phrase that a question asks for. */
export interface Gap {
  phrase: Node;
  /** The question's first words. */
  opening: Part[];
  /** What stays where the phrase was, such as its preposition. */
  left?: Part[];
  /** The opening has a noun of its own, as in "How many piers", so a verb still agrees with that. */
  keepsNumber?: boolean;
}

/** How much a question leaves out, where that is safe. */
export interface Brevity {
  /** Tokens that it must keep. */
  kept: ReadonlySet<number>;
  /** Also leave out what is only kept when there is room. */
  isTight: boolean;
}

/** A longer complement or object becomes "something" in a tight question. */
const LONGEST_MENTION = 7;

const OBJECT_FORMS = new Map(Object.entries({ i: 'me', he: 'him', she: 'her', we: 'us', they: 'them' }));

class Phrasing {
  private readonly shortening: Shortening;

  constructor(
    private readonly clause: Clause,
    private readonly brevity: Brevity,
    /** The dependent that is replaced, and what takes its place. */
    private readonly replaced: Node,
    private readonly replacement: Part[],
  ) {
    const { verb, subject, governor } = clause;
    this.shortening = { isSafe: !governor && !isRestricted(verb, subject), kept: brevity.kept };
  }

  subject(): Part[] {
    const { subject, verb, mood } = this.clause;
    if (!subject) return mood === 'order' || mood === 'intended' ? ['you'] : [];
    if (subject === this.replaced) return [];
    if (subject.tag === 'WP' && !subject.antecedent) return [indefinite(subject)];
    // "Students who cheat fail" says nothing of students at large.
    const isSafe = this.shortening.isSafe && isPast(verb);
    const ownClause = subject.children.find((child) => subtree(child).includes(verb));
    return bareMentionOf(subject, { ...this.shortening, isSafe }, ownClause);
  }

  /** The adverbs between the subject and the verb, each after the auxiliary that it followed. */
  middle(auxiliaries: readonly Part[]): Part[] {
    const adverbs = this.dependents().filter((child) => this.isInMiddle(child));
    const tokenOf = (part: Part): number =>
      isNode(part) ? part.token : (this.clause.auxiliaries.at(1) ?? this.clause.verb).token - 0.5;
    const parts = [...auxiliaries, ...adverbs].sort((a, b) => tokenOf(a) - tokenOf(b));
    return parts.flatMap((part) => (isNode(part) && adverbs.includes(part) ? this.wordsFor(part) : [part]));
  }

  /** What follows the verb. What opened the clause goes last, but for an object. */
  end(): Part[] {
    const { verb, conditions } = this.clause;
    const dependents = this.dependents().filter((child) => !this.isInMiddle(child));
    const rank = (child: Node): number =>
      child.token > verb.token
        ? hasRole(child, 'compound:prt') && child.token === verb.token + 1
          ? 0
          : child !== this.replaced &&
              hasRole(child, 'ccomp') &&
              !childOf(verb, 'obj', 'iobj') &&
              this.wordsFor(child)[0] === 'something'
            ? 1
            : 2
        : hasRole(child, 'obj', 'attr')
          ? 1
          : 3;
    const ordered = dependents.sort((a, b) => rank(a) - rank(b));
    return [...ordered, ...conditions].flatMap((child) => {
      const words = this.wordsFor(child);
      const marker = markerOf(child);
      const isApart =
        marker === 'according to' ||
        (hasRole(child, 'advcl') &&
          !/^(?:if|unless|when|until|once|to|after|before|by|while|from)$/.test(marker) &&
          (child.token < verb.token || pauseBefore(child)));
      const isListed = hasRole(child, 'conj') && isVerb(child) && !childOf(child, 'cc');
      return (isApart || isListed) && words.length > 0 && child !== this.replaced ? [',', ...words] : words;
    });
  }

  /** Short adverbs and hedges stand before the verb, wherever they stood: "Who perhaps moved it?" */
  private isInMiddle(child: Node): boolean {
    const { verb, auxiliaries } = this.clause;
    if (child.token > verb.token)
      return hasRole(child, 'advmod') && /^(?:not|n't|never)$/.test(child.key) && auxiliaries.length === 0;
    if (hasRole(child, 'obl')) return isSetPhrase(child) && wordsUnder(child).some(isNegative);
    const isInside = child.token > (this.clause.subject?.token ?? -1);
    return (
      hasRole(child, 'advmod') &&
      wordsUnder(child).length < 4 &&
      (isInside || (isGoverningAdverb(child) && settingOf(child) !== 'when'))
    );
  }

  private dependents(): Node[] {
    const { verb, subject, markers } = this.clause;
    const isOwn = (child: Node): boolean =>
      child === subject ||
      markers.includes(child) ||
      auxiliariesOf(verb).includes(child) ||
      hasRole(child, 'aux') ||
      isPunctuation(child);
    return verb.children.filter((child) =>
      child === this.replaced ? child !== subject : !isOwn(child) && !this.omits(child),
    );
  }

  private omits(child: Node): boolean {
    const { verb, auxiliaries, mood } = this.clause;
    if (isConnective(child) || hasRole(child, 'parataxis', 'expl') || (child.tag === 'WRB' && hasRole(child, 'advmod')))
      return true;
    if (child.key === 'it' && hasRole(child, 'nsubj') && this.clause.subject?.relation === 'csubj') return true;
    // What is only supposed stays so without its alternative.
    if (hasRole(child, 'conj'))
      return !isInseparable(child) || (mood === 'supposed' && childOf(child, 'nsubj') !== undefined);
    if (pauseBefore(child) === '(' && this.shortening.isSafe && !wordsUnder(child).some(isNegative)) return true;
    if (!isAdjunct(child)) return false;
    const isSetOff = hasRole(child, 'advcl')
      ? /^(?:|although|though|even though|whereas|with)$/.test(markerOf(child)) ||
        (this.shortening.isSafe && /^for/.test(markerOf(child)))
      : /^(?:including|such as)$/.test(markerOf(child));
    if (isSetOff) return true;
    if (!this.shortening.isSafe || wordsUnder(child).some(({ token }) => this.brevity.kept.has(token))) return false;
    // In "failed to restart it before nightfall", the time may be that of either verb.
    const governed = verb.children.find(
      (other) => isVerb(other) && hasRole(other, 'xcomp', 'ccomp', 'advcl') && !isAdjunct(other),
    );
    if (
      child.antecedent ||
      (governed && verb.token < governed.token && governed.token < child.token && !pauseBefore(child))
    )
      return false;
    // A verb with no object often needs the phrase right after it: "relied on the bank".
    const isComplement =
      child ===
      verb.children.find(
        ({ token }) => token > verb.token && !hasRole(verb.all[token], 'advmod', 'compound', 'attr', 'punct'),
      );
    const isTime = markerOf(child) === '' || child.relation === 'obl:agent';
    if (isComplement && hasRole(child, 'obl') && !isTime && !childOf(verb, 'obj')) return false;
    if (
      childOf(verb, 'obj') &&
      /^(?:put|plac|set|turn|ma[kd]|ke[pe]|gave|giv|provid|accus|compar|describ|regard|rang|replac|prevent|protect)/.test(
        verb.key,
      ) &&
      child === childOf(verb, 'obl')
    )
      return this.brevity.isTight && wordsUnder(child).length > LONGEST_MENTION;
    // A rule or a habit is narrowed by its setting, which therefore stays while there is room.
    const isEvent = isPast(verb) || auxiliaries.some(({ key }) => /^(?:has|have|will)$/.test(key));
    return this.brevity.isTight || (isEvent && mood !== 'order');
  }

  private wordsFor(child: Node): Part[] {
    if (child === this.replaced) return this.replacement;
    if (child.tag === 'WP' && !child.antecedent && child.children.length === 0) return [indefinite(child)];
    const isClause = isVerb(child);
    const words = mentionOf(
      child,
      { ...this.shortening, isSafe: this.shortening.isSafe && !isClause },
      hasRole(child, 'ccomp') ? childOf(child, 'cc') : undefined,
    );
    const isFronted = hasRole(child, 'ccomp') && child.token < this.clause.verb.token;
    // "Who said something?" is English, and "Who warned something?" is not.
    const takesSomething =
      /^(?:sa[iy]|t[eo]l|wr[io]t|announc|report|claim|den[iy]|confirm|explain|ask|admit|state|add)/.test(
        this.clause.verb.key,
      );
    const longest = hasRole(child, 'ccomp') && takesSomething ? LONGEST_MENTION : 2 * LONGEST_MENTION;
    const isLong = words.length > longest && (this.brevity.isTight || hasRole(child, 'ccomp'));
    // "Nothing that he tried" is not "something".
    const isVague =
      (isLong || isFronted) &&
      !childOf(this.clause.verb, 'advmod')?.key.match(/^n[o']t$/) &&
      !(hasRole(child, 'obj') && wordsUnder(child).some(isNegative));
    if (isVague && hasRole(child, 'obj')) return [indefinite(child)];
    if (isVague && hasRole(child, 'ccomp') && (takesSomething || isFronted)) return ['something'];
    const isInfinitive =
      hasRole(child, 'xcomp') && markerOf(child) === 'to' && child.key !== 'be' && !childOf(child, 'aux');
    return isVague && isInfinitive && !isRestricted(child) ? ['to do something'] : words;
  }
}

function indefinite(noun: Node): string {
  return whoOrWhat(noun) === 'who' ? 'someone' : 'something';
}

/** The words of the question that asks for a phrase of a clause. Nothing if English has no such question. */
export function questionParts(asked: Clause, gap: Gap, brevity: Brevity): Part[] | undefined {
  // Nothing but their subject can be moved out of one of two verbs that stay together, unless they share it.
  const partner = childrenOf(asked.verb, 'conj').find((verb) => isInseparable(verb) && verb.token > gap.phrase.token);
  if (partner && gap.phrase !== asked.subject && gap.phrase.token > asked.verb.token && asked.mood !== 'supposed')
    return undefined;
  let [clause, phrasing] = [asked, new Phrasing(asked, brevity, gap.phrase, gap.left ?? [])];
  const isSubject = gap.phrase === asked.subject;
  while (clause.governor) {
    const { markers, auxiliaries, verb } = clause;
    const marker = markers.map(({ key }) => key).join(' ');
    const isOwnSubject = isSubject && clause === asked;
    // Nothing can be moved out of "whether she paid" or "why she paid".
    // Nor out of "The trouble is that she paid".
    if (
      !clause.governor.clause.verb.isContent &&
      clause.governor.complement.relation === 'ccomp' &&
      !childOf(clause.governor.clause.verb, 'attr')
    )
      return undefined;
    if (/\b(?:if|whether)\b/.test(marker) || verb.children.some((child) => wordsUnder(child)[0]?.tag.startsWith('W')))
      return undefined;
    if (isOwnSubject && (!/^(?:that)?$/.test(marker) || clause.governor.complement.relation === 'csubj'))
      return undefined;
    // The "to" of "expects it to fail" follows the subject.
    const opening = markers.filter(({ key }) => key !== 'to' || clause.subject?.parent !== verb);
    const words = [
      ...(isOwnSubject
        ? []
        : marker === '' && tensedWordOf(verb) && !isBridge(clause.governor.clause)
          ? ['that']
          : opening),
      ...phrasing.subject(),
      ...markers.slice(opening.length),
      ...phrasing.middle(auxiliaries),
      verb,
      ...phrasing.end(),
    ];
    phrasing = new Phrasing(clause.governor.clause, brevity, clause.governor.complement, words);
    clause = clause.governor.clause;
  }

  const group = verbGroupOf(clause);
  if (!group || (!clause.subject && clause.mood !== 'order' && clause.mood !== 'intended')) return undefined;
  const source = clause.source
    ? [
        ', according to',
        ...(clause.source.parent || isName(clause.source) || childOf(clause.source, 'det') ? [] : ['the']),
        ...(OBJECT_FORMS.has(clause.source.key)
          ? [OBJECT_FORMS.get(clause.source.key) as string]
          : bareMentionOf(clause.source, { isSafe: false, kept: new Set() })),
      ]
    : [];
  const rest = (verb: Node | undefined): Part[] => [
    ...phrasing.middle(group.auxiliaries),
    ...(verb ? [verb] : []),
    ...phrasing.end(),
    ...source,
  ];
  // "When did he shoot and killed him?" would need both verbs changed.
  const hasTensedPartner = childrenOf(clause.verb, 'conj').some(
    (verb) => /^VB[DZ]$/.test(verb.tag) && !childOf(verb, 'nsubj') && isInseparable(verb),
  );
  if (hasTensedPartner && (clause.mood === 'supposed' || (group.tensed && (!isSubject || clause !== asked))))
    return undefined;
  if (!isSubject || clause !== asked)
    return [...gap.opening, group.operator, ...phrasing.subject(), ...rest(group.verb)];
  if (group.tensed) return [...gap.opening, ...rest(group.tensed(!gap.keepsNumber))];
  return [...gap.opening, gap.keepsNumber ? group.operator : singularOf(group.operator), ...rest(group.verb)];
}
