import { setOf } from '../../text/function-words';
import { adverbialClause } from './adverbial-clauses';
import { baseFormOf, type Clause, clauseOf, isFact, isInseparable, isStatement, subjectOf } from './clause';
import { affirms } from './commitment';
import { conditionsOf, isRestricted, tensedWordOf } from './governors';
import {
  childOf,
  childrenOf,
  hasRole,
  isName,
  isNoun,
  isVerb,
  markerOf,
  type Node,
  pauseBefore,
  subtree,
  wordsUnder,
} from './nodes';
import { clauseOnNoun } from './noun-clauses';
import { isAside } from './phrases';
import { likelihood } from './roles';
import { quotedClause, strayClause } from './stray-clauses';
import { asHost, unembedded } from './unembedded';

/** Verbs for which "X said that P" is "P, according to X". */
const REPORTS = setOf('say tell state report add write explain note');

const LONGEST_SOURCE = 5;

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
  const reports = isFact(clause) && !clause.source && REPORTS.has(baseFormOf(clause.verb)) && verb.relation === 'ccomp';
  const isNamed = subject?.relation === 'nsubj' && (subject.antecedent ?? subject).isContent;
  const core = subject && subtree(subject, (child) => isAside(child) || hasRole(child, 'nmod:desc', 'punct'));
  if (reports && isNamed && tensedWordOf(verb) && isStatement(verb) && core && core.length <= LONGEST_SOURCE)
    return clauseOf(verb, { source: subject });
  return { ...clauseOf(verb), governor: { clause, complement: verb } };
}

/** The clause that a verb heads, given the nearest clause above it. Nothing if no true question can be put to it. */
function clauseUnder(host: Clause | undefined, verb: Node, source: Node | undefined): Clause | undefined {
  const parent = verb.parent as Node;
  if (hasRole(verb, 'acl')) return clauseOnNoun(host, verb, source);
  if (!parent.parent && !isVerb(parent) && !hasRole(verb, 'conj', 'advcl', 'csubj')) return underHeading(parent, verb);
  if (!host) return undefined;
  if (hasRole(verb, 'parataxis', 'advcl') && pauseBefore(verb) === ':') return quotedClause(host, verb);
  // In "He put it this way: '…'", the quotation is not what was put.
  if (
    hasRole(verb, 'ccomp') &&
    host.verb === parent &&
    childOf(parent, 'obj') &&
    !affirms(parent) &&
    pauseBefore(verb) === ':'
  )
    return quotedClause(host, verb);
  if (host.verb !== parent)
    return hasRole(verb, 'advcl') && parent.tag === 'JJ' && tensedWordOf(verb)
      ? adverbialClause(host, verb)
      : strayClause(host, verb);
  if (hasRole(verb, 'conj')) {
    // "…, but only after she asked" is no clause of its own.
    const isSubordinate = markerOf(verb) !== '' && markerOf(host.verb) === '' && !host.governor;
    // In "were fed and weighed daily", nothing shows whether they weighed or were weighed.
    const isEitherVoice =
      childOf(parent, 'aux:pass') &&
      verb.tag === 'VBD' &&
      verb.key.endsWith('ed') &&
      !childOf(verb, 'nsubj', 'obj', 'ccomp', 'xcomp');
    // "Shot and killed him" holds that he was killed, and "was built and sold" that it was sold.
    const isPassive = childOf(parent, 'aux:pass') && verb.tag === 'VBN';
    const isWhole =
      childOf(verb, 'cc')?.key === 'and' && (childOf(verb, 'obj') ?? isPassive) && !isRestricted(parent, host.subject);
    // One of two alternatives only might be so.
    if (
      childOf(verb, 'cc')?.key === 'or' &&
      !isRestricted(parent, host.subject) &&
      !isSubordinate &&
      !subjectOf(verb) &&
      host.mood !== 'order'
    ) {
      const alone = asHost(host);
      if (!alone?.subject || hasRole(alone.subject, 'obj')) return undefined;
      return { ...coordinated(alone, verb), mood: 'supposed', isImplied: true };
    }
    return (isInseparable(verb) && !isWhole) || isSubordinate || isEitherVoice ? undefined : coordinated(host, verb);
  }
  if (hasRole(verb, 'parataxis')) return subjectOf(verb) || host.mood === 'order' ? coordinated(host, verb) : undefined;
  if (hasRole(verb, 'ccomp', 'xcomp') || (hasRole(verb, 'csubj') && childOf(parent, 'expl')))
    return complementOf(host, verb);
  return hasRole(verb, 'advcl') ? adverbialClause(host, verb) : undefined;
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
  // A second verb may hang under the wrong first one, and so get the wrong subject.
  const isMisplaced =
    hasRole(verb, 'conj') &&
    subject &&
    subject.parent !== verb &&
    verb.roles &&
    subject.isContent &&
    likelihood(verb, subject) < 0.2;
  const isAskedAbout = subject && !hasRole(verb, 'acl') && subject.children.some((word) => word.tag === 'WRB');
  return (
    !isMisplaced &&
    !isAskedAbout &&
    nouns.every((noun) => noun === subject) &&
    !isCutOff &&
    !childOf(verb, 'dep') &&
    !childrenOf(verb, 'xcomp').some((child) => child.tag === 'VBD' && childOf(child, 'obj')) &&
    !childrenOf(verb, 'csubj').some((child) => markerOf(child) === 'until') &&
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
  return clauses.filter(isSound).flatMap((clause) => {
    const alone = clause.governor && unembedded(clause);
    return alone ? [clause, alone] : [clause];
  });
}
