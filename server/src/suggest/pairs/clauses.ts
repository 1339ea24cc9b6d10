import { setOf } from '../../text/function-words';
import { baseOf } from '../../text/inflect';
import {
  auxiliariesOf,
  conditionsOf,
  isAbsolute,
  isConnective,
  isFactive,
  isPast,
  isRestricted,
  isSideEvent,
  tensedWordOf,
} from './governors';
import {
  childOf,
  childrenOf,
  hasRole,
  isName,
  isNegative,
  isNoun,
  isVerb,
  markerOf,
  markersOf,
  type Node,
  pauseBefore,
  subtree,
  wordsUnder,
} from './nodes';
import { isAside, isDefinite } from './phrases';
import { whoOrWhat } from './question-words';

/**
 * A clause with all that governs it. One with no `governor` is something that the sentence claims, given its
 * conditions and its source. Any other is asked about only through its governor: "What did she fail to pay?"
 */
export interface Clause {
  verb: Node;
  /** Its own, or the one that it shares. An order has none. */
  subject?: Node;
  /** With those that it shares with the verb before. */
  auxiliaries: Node[];
  /** "To" or "that", which it may share too. */
  markers: Node[];
  /**
   * A `participle` takes the tense of its surroundings. A `supposed` clause is asked about with "might", and one that
   * is only `intended` with "aimed to".
   */
  mood: 'stated' | 'order' | 'participle' | 'supposed' | 'intended';
  /** Those of other clauses that hold for this one too. */
  conditions: Node[];
  /** Who said it. */
  source?: Node;
  /** The clause that this one completes, and the dependent of its verb that this one takes the place of. */
  governor?: { clause: Clause; complement: Node };
}

/** Verbs for which "X said that P" is "P, according to X". */
const REPORTS = setOf('say tell state report add write explain note');
/** An indefinite object of these need not exist: "We need a nurse who speaks Polish". */
const SEEKS = setOf('seek want need look search require lack demand request hope wait call ask plan propose promise');
const MEANS =
  /^(?:plan|bill|law|measure|deal|program(?:me)?|campaign|project|effort|initiative|scheme|tool|system|policy|fund|mission|operation|method|legislation|treaty)s?$/;
const LONGEST_SOURCE = 5;

const lemmaOf = (verb: Node): string =>
  verb.tag === 'VB' || verb.tag === 'VBP' ? verb.key : (baseOf(verb.key) ?? verb.key);

function subjectOf(verb: Node): Node | undefined {
  const subjects = childrenOf(verb, 'nsubj', 'csubj');
  return childOf(verb, 'expl') ?? subjects.findLast(({ token }) => token < verb.token) ?? subjects.at(0);
}

function clauseOf(verb: Node, around?: Partial<Clause>): Clause {
  const own = { verb, subject: subjectOf(verb), auxiliaries: auxiliariesOf(verb), markers: markersOf(verb) };
  return { ...own, mood: 'stated', conditions: [], source: around?.source };
}

/** A clause of something that happened or is so, with no modal, hedge or condition. */
function isFact(clause: Clause): boolean {
  const { verb, subject, auxiliaries, mood, conditions, governor } = clause;
  const isModal = auxiliaries.some(({ tag }) => tag === 'MD') || (mood !== 'stated' && mood !== 'participle');
  return !governor && !isModal && !isRestricted(verb, subject) && conditions.length + conditionsOf(verb).length === 0;
}

/** Whether a verb is one of alternatives, or shares a negation or hedge whose reach is in doubt. Then both stay. */
export function isInseparable(second: Node): boolean {
  const first = second.parent as Node;
  const joiner = childrenOf(first, 'conj').flatMap((conjunct) =>
    conjunct.token >= second.token ? childrenOf(conjunct, 'cc') : [],
  )[0] as Node | undefined;
  // In "ten were killed and dozens injured", the second clause only leaves out what it shares.
  if (!isVerb(second) && joiner?.key === 'and' && childOf(second, 'nsubj', 'orphan')) return false;
  if (!isVerb(second) || /^(?:n?or|rather|instead)$/.test(joiner?.key ?? '')) return true;
  const isApart =
    subjectOf(second) ?? (joiner?.key === 'but' || auxiliariesOf(second).some((word) => word === tensedWordOf(second)));
  const isHedged =
    first.children.some((child) => hasRole(child, 'advmod') && child.token < first.token) && isRestricted(first);
  // In "bought and sold shares", the object hangs under either verb.
  return (!isApart && isHedged) || (second.token - first.token === 2 && joiner?.key !== 'but');
}

function coordinated(first: Clause, verb: Node): Clause {
  const own = clauseOf(verb, first);
  const isBare = !tensedWordOf(verb) && (!own.subject || verb.tag === 'VBN');
  const sharesAll = own.auxiliaries.length === 0 && verb.tag !== 'VB';
  const shared = isBare ? first.auxiliaries.slice(0, sharesAll ? undefined : 1) : [];
  const reaching = conditionsOf(first.verb).filter(({ token }) => token < first.verb.token);
  return {
    ...first,
    verb,
    subject: own.subject ?? first.subject,
    auxiliaries: [...shared, ...own.auxiliaries],
    markers: own.markers.length > 0 ? own.markers : first.markers,
    mood: isBare || first.mood === 'supposed' ? first.mood : 'stated',
    conditions: [...first.conditions, ...reaching],
  };
}

function complementOf(clause: Clause, verb: Node): Clause {
  const { subject } = clause;
  const reports = isFact(clause) && !clause.source && REPORTS.has(lemmaOf(clause.verb)) && verb.relation === 'ccomp';
  const isNamed = subject?.relation === 'nsubj' && (subject.antecedent ?? subject).isContent;
  const core = subject && subtree(subject, (child) => isAside(child) || hasRole(child, 'nmod:desc', 'punct'));
  const isStatement =
    tensedWordOf(verb) && /^(?:that)?$/.test(markerOf(verb)) && !wordsUnder(verb)[0].tag.startsWith('W');
  if (reports && isNamed && isStatement && core && core.length <= LONGEST_SOURCE)
    return clauseOf(verb, { source: subject });
  return { ...clauseOf(verb), governor: { clause, complement: verb } };
}

/** Whether the sentence holds that a noun's relative clause or participle is true of it. */
function describesSomething(modifier: Node, noun: Node, host: Clause | undefined): boolean {
  if (pauseBefore(modifier) === ',' && (modifier.relation === 'acl:relcl' || isSideEvent(modifier))) return true;
  if (
    noun.children.some(({ key }) => /^(?:any|every|each|all)$/.test(key)) ||
    noun.children.some(isNegative) ||
    !(noun.isContent || noun.key === 'those')
  )
    return false;
  if (noun.key === 'those') return tensedWordOf(modifier)?.tag === 'VBD';
  if (isName(noun) || (isDefinite(noun) && tensedWordOf(modifier)?.tag === 'VBD')) return true;
  const isDoubtful = (clause: Clause): boolean =>
    clause.mood === 'order' ||
    clause.mood === 'supposed' ||
    clause.mood === 'intended' ||
    SEEKS.has(lemmaOf(clause.verb)) ||
    clause.verb.children.some((child) => isNegative(child) || child.children.some(({ key }) => key === 'no')) ||
    clause.conditions.length + conditionsOf(clause.verb).length > 0 ||
    (clause.governor !== undefined &&
      (!tensedWordOf(clause.verb) || !isBridge(clause.governor.clause) || isDoubtful(clause.governor.clause)));
  if (!host)
    return (
      isDefinite(noun) &&
      !noun.all.some((word) => isNegative(word) || word.tag === 'MD' || /^(?:if|unless)$/.test(word.key))
    );
  if (isDoubtful(host)) return false;
  if (isDefinite(noun) || noun.relation === 'attr') return true;
  const happened = isPast(host.verb) || host.auxiliaries.some(({ key }) => /^ha(?:s|ve)$/.test(key));
  // "A person who lies commits an offence" is a rule, and says of nobody that they lie.
  const isCounted = noun.children.some(
    ({ key, relation }) => relation === 'nummod' || /^(?:few|some|several|many)$/.test(key),
  );
  const isRule = subtree(host.subject ?? host.verb).includes(noun) && !isCounted;
  return !host.auxiliaries.some(({ tag }) => tag === 'MD') && (happened || !isRule);
}

/** Whether a question reaches easily into the clause after this verb: "When did she say it opened?" */
export function isBridge({ verb }: Clause): boolean {
  return /^(?:sa[iy]|think|thought|believ|claim|hop|fear|suspect|expect|estimat|report|predict|suppos|guess|reckon|suggest|acknowledg|f[io]u?nd|show)/.test(
    verb.key,
  );
}

function adverbial(clause: Clause, verb: Node): Clause | undefined {
  if (isConnective(verb)) return undefined;
  const marker = markerOf(verb);
  const own = clauseOf(verb, clause);
  const conditions = [...clause.conditions, ...conditionsOf(clause.verb)].filter((condition) => condition !== verb);
  if (clause.governor || clause.mood === 'supposed' || clause.mood === 'intended') return undefined;
  if (isAbsolute(verb))
    return isFact(clause) && own.auxiliaries.length === 0 ? { ...own, mood: 'participle' } : undefined;
  if (isFactive(verb)) return { ...own, conditions };
  if (tensedWordOf(verb)) {
    const isOpen = /^(?:if|unless|when|once|until)$/.test(marker) && /^VB[ZP]$/.test(tensedWordOf(verb)?.tag ?? '');
    return isOpen ? { ...own, mood: 'supposed' } : undefined;
  }
  const isDone =
    (marker !== '' || isSideEvent(verb)) &&
    /^(?:|after|by|while|despite)$/.test(marker) &&
    /^VB[GN]$/.test(verb.tag) &&
    own.auxiliaries.every(({ key }) => key === 'being');
  if (
    isDone &&
    isFact(clause) &&
    clause.subject &&
    !own.subject &&
    // In "It was fixed by turning a screw", somebody else did the turning.
    !(marker === 'by' && childOf(clause.verb, 'aux:pass')) &&
    !/^(?:accord|includ|assum|provid|giv|bas|compar|follow|depend)/.test(verb.key)
  ) {
    return { ...own, subject: clause.subject, auxiliaries: [], mood: 'participle' };
  }
  const acts =
    isFact(clause) &&
    isPast(clause.verb) &&
    clause.subject?.relation === 'nsubj' &&
    whoOrWhat(clause.subject) === 'who';
  // "She woke to find it gone" tells of a result.
  const isPurpose =
    /^(?:in order )?to$/.test(marker) &&
    verb.tag === 'VB' &&
    own.auxiliaries.length === 0 &&
    !/^(?:be|find|discover|see|learn|hear|become|win|finish|reach|say|tell|ask|announce|thank|beat|defeat)$/.test(
      verb.key,
    );
  if (
    acts &&
    isPurpose &&
    clause.verb.isContent &&
    lemmaOf(clause.verb) !== 'use' &&
    !own.subject &&
    !isRestricted(verb)
  )
    return { ...own, subject: clause.subject, mood: 'intended' };
  return /^(?:to|from|of|for|on|in|about|with|into)$/.test(marker) ? complementOf(clause, verb) : undefined;
}

/** The clause that a verb heads, given the nearest clause above it. Nothing if no true question can be put to it. */
function clauseUnder(host: Clause | undefined, verb: Node, source: Node | undefined): Clause | undefined {
  const parent = verb.parent as Node;
  if (hasRole(verb, 'acl')) {
    const own = clauseOf(verb, { source });
    // What a plan is for is true of it, whether or not it comes about.
    if (
      MEANS.test(parent.key) &&
      markerOf(verb) === 'to' &&
      verb.tag === 'VB' &&
      !own.subject &&
      own.auxiliaries.length === 0 &&
      !parent.children.some(isNegative) &&
      !isRestricted(verb)
    )
      return { ...own, subject: parent, mood: 'intended' };
    if (!describesSomething(verb, parent, host)) return undefined;
    // A pronoun deeper in the clause, as in "the roof of which", has no plain question.
    const pronoun = subtree(verb).find(({ antecedent }) => antecedent === parent);
    if (verb.relation === 'acl:relcl')
      return pronoun && (pronoun.key === 'whose' || !hasRole(pronoun, 'nmod')) ? own : undefined;
    const isParticiple =
      /^VB[GN]$/.test(verb.tag) &&
      !own.subject &&
      own.markers.length === 0 &&
      own.auxiliaries.every(({ key }) => key === 'being');
    // "What was letter dated?" lacks the article that "by letter" does without.
    const isBare = parent.tag === 'NN' && markerOf(parent) === 'by' && !childOf(parent, 'det', 'nmod:poss');
    return isParticiple && !isBare ? { ...own, subject: parent, auxiliaries: [], mood: 'participle' } : undefined;
  }
  if (!parent.parent && !isVerb(parent) && !hasRole(verb, 'conj', 'advcl', 'csubj')) return underHeading(parent, verb);
  if (host?.verb !== parent) return undefined;
  if (hasRole(verb, 'conj')) {
    // "…, but only after she asked" is no clause of its own.
    const isSubordinate = markerOf(verb) !== '' && markerOf(host.verb) === '' && !host.governor;
    // In "were fed and weighed daily", nothing shows whether they weighed or were weighed.
    const isEitherVoice =
      childOf(parent, 'aux:pass') &&
      verb.tag === 'VBD' &&
      verb.key.endsWith('ed') &&
      !childOf(verb, 'nsubj', 'obj', 'ccomp', 'xcomp');
    // "Shot and killed him" holds that he was killed.
    const hasOwnObject =
      childOf(verb, 'cc')?.key === 'and' && childOf(verb, 'obj') && isFact(host) && verb.tag === 'VBD';
    return (isInseparable(verb) && !hasOwnObject) || isSubordinate || isEitherVoice
      ? undefined
      : coordinated(host, verb);
  }
  // What follows a colon may be a rumour, a rule or a quotation.
  if (hasRole(verb, 'parataxis'))
    return pauseBefore(verb) === ':' || (!subjectOf(verb) && host.mood !== 'order')
      ? undefined
      : coordinated(host, verb);
  if (hasRole(verb, 'ccomp', 'xcomp') || (hasRole(verb, 'csubj') && childOf(parent, 'expl')))
    return complementOf(host, verb);
  return hasRole(verb, 'advcl') ? adverbial(host, verb) : undefined;
}

/** After "Morrissey:" or "Myth:" a clause has that source. After "Warning:" or a dateline it needs none. */
function underHeading(heading: Node, verb: Node): Clause | undefined {
  const pause = pauseBefore(verb);
  if (heading.token > verb.token || !pause || pause === '(') return undefined;
  if (pause !== ':')
    return isName(heading) || heading.tag === 'UH' || /^(?:sorry|thanks)$/.test(heading.key)
      ? mainClause(verb)
      : undefined;
  if (/^(?:warning|note|caution|tip|step|important|update|section|article)$/.test(heading.key)) return mainClause(verb);
  return isNoun(heading) ? { ...mainClause(verb), source: heading } : undefined;
}

function mainClause(verb: Node): Clause {
  const clause = clauseOf(verb);
  const ending = verb.all.findLast(({ key, isContent }) => isContent || /^[.?!]$/.test(key));
  if (ending?.key === '?' && !childOf(verb, 'ccomp')) return { ...clause, mood: 'supposed' };
  if (ending?.key === '?' && (clause.auxiliaries[0]?.token ?? Infinity) < (clause.subject?.token ?? 0))
    return { ...clause, mood: 'supposed' };
  // A headline leaves out "was", and the tagger can take a past tense for a participle.
  if (verb.tag === 'VBN' && clause.auxiliaries.length === 0 && clause.subject) {
    if (clause.subject.relation === 'nsubj:pass') return { ...clause, mood: 'participle' };
    if (verb.key.endsWith('ed')) verb.tag = 'VBD';
  }
  // Speech leaves out the "it" of "It turns out".
  if (!clause.subject && /^(?:turns|seems|appears)$/.test(verb.key))
    return {
      ...clause,
      subject: {
        ...verb,
        token: -1,
        text: 'it',
        key: 'it',
        tag: 'PRP',
        relation: 'expl',
        isContent: false,
        children: [],
      },
    };
  const isOrder =
    !clause.subject &&
    verb.tag === 'VB' &&
    !/^(?:'s|us|me)$/.test(verb.key === 'let' ? verb.all[verb.token + 1]?.key : '') &&
    clause.markers.length === 0;
  return isOrder && clause.auxiliaries.every(({ key }) => key === 'do') ? { ...clause, mood: 'order' } : clause;
}

/** Two subjects, an object before its verb, or a verb cut off from its list by a colon, are signs of a wrong parse. */
function isWellFormed({ verb, subject }: Clause): boolean {
  const nouns = childrenOf(verb, 'nsubj', 'obj').filter(
    (noun) => noun.token < verb.token && !noun.antecedent && !wordsUnder(noun)[0]?.tag.startsWith('W'),
  );
  const isCutOff = verb.all[verb.token + 1]?.key === ':' && !childOf(verb, 'obj', 'ccomp', 'attr');
  return (
    nouns.every((noun) => noun === subject) &&
    !isCutOff &&
    !childOf(verb, 'dep') &&
    childrenOf(verb, 'ccomp').length < 2
  );
}

/** Every clause that a true question can be put to. */
export function clausesOf(nodes: readonly Node[]): Clause[] {
  const clauses: Clause[] = [];
  const visit = (node: Node, host: Clause | undefined, source: Node | undefined): void => {
    const headsClause = isVerb(node) && node.tag !== 'MD' && !hasRole(node, 'aux', 'amod', 'case', 'compound');
    let clause = headsClause ? (node.parent ? clauseUnder(host, node, source) : mainClause(node)) : host;
    if (headsClause && clause) {
      // A condition after the last of several verbs may hold for them all.
      const last = childrenOf(node, 'conj').at(-1);
      const later = last && !(subjectOf(last) && pauseBefore(last)) && !isInseparable(last) ? conditionsOf(last) : [];
      clauses.push({
        ...clause,
        conditions: [
          ...clause.conditions,
          ...later.filter(
            (child) => child.token > (last as Node).token && !/^(?:until|when|before|once|as)$/.test(markerOf(child)),
          ),
        ],
      });
      // A subjunctive has no word to carry its tense, and a lone "if" clause claims nothing.
      if (
        !node.parent &&
        (/\b(?:if|unless|whether)\b/.test(markerOf(node)) ||
          node.children.some(({ key }) => key === 'if') ||
          `${nodes[0].key} ${nodes[1]?.key}` === 'if only')
      )
        clause = void clauses.pop();
    }
    for (const child of node.children) visit(child, clause, clause?.source ?? source);
  };
  for (const node of nodes) if (!node.parent) visit(node, undefined, undefined);
  const isSound = (clause: Clause): boolean =>
    isWellFormed(clause) && (!clause.governor || isSound(clause.governor.clause));
  return clauses.filter(isSound);
}
