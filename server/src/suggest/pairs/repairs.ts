import type { Sentence } from '../../text/sentence';
import { isContent } from '../../text/words';
import type { Parse } from '../../language/model';
import {
  childOf,
  childrenOf,
  hasRole,
  inOrder,
  isFinite,
  isName,
  isNegative,
  isNoun,
  isPunctuation,
  isVerb,
  markerOf,
  type Node,
  pauseBefore,
  subtree,
  wordsUnder,
} from './nodes';

// Turns a parse into the tree that questions are built from, and mends the parser's usual mistakes on the way.

export function attach(child: Node, parent: Node | undefined, relation = child.relation): void {
  if (child.parent) child.parent.children = child.parent.children.filter((other) => other !== child);
  Object.assign(child, { parent, relation });
  if (parent) parent.children = inOrder([...parent.children, child]);
}

function raiseCopula(copula: Node): void {
  const predicate = copula.parent;
  if (!predicate || copula.relation !== 'cop') return;
  // In "The aim is to repel them", a whole clause follows "be".
  const [before, after] = [-1, 1].map((side) =>
    childrenOf(predicate, 'nsubj', 'csubj', 'mark').filter(
      ({ token }) => Math.sign(token - copula.token) === side && token < predicate.token,
    ),
  );
  const subject = before.find((child) => !hasRole(child, 'mark'));
  // In "The drills are to start at dawn", "be" only gives the tense.
  if (
    subject &&
    after[0]?.key === 'to' &&
    !/^(?:aim|goal|purpose|plan|idea|job|task|point|step|way|role|\w+tive|\w+tion)s?$/.test(subject.key)
  )
    return void (copula.relation = 'aux');
  if (subject && after.length > 0) {
    attach(copula, predicate.parent, predicate.relation);
    for (const child of predicate.children.filter((child) => child !== copula && child.token < after[0].token))
      attach(child, copula);
    return attach(predicate, copula, 'ccomp');
  }
  const isOfClause = (child: Node): boolean => {
    if (hasRole(child, 'conj')) return isVerb(child) || childOf(child, 'nsubj', 'cop') !== undefined;
    if (child.token < copula.token && copula.token < predicate.token) return true;
    if (hasRole(child, 'advmod', 'obl:unmarked') && child.token < predicate.token) {
      return !/^(?:JJ|RB)/.test(predicate.tag) || child.token < predicate.token - 1 || isNegative(child);
    }
    if (isPunctuation(child)) return child.token > predicate.token;
    return hasRole(child, ...'nsubj csubj expl aux mark obl advmod advcl ccomp xcomp parataxis discourse'.split(' '));
  };
  attach(copula, predicate.parent, predicate.relation);
  for (const child of predicate.children.filter(isOfClause)) attach(child, copula);
  attach(predicate, copula, markerOf(predicate) ? 'obl' : 'attr');
}

/** In "It is safe, he thinks", the thinking governs the rest, as it does in "He thinks it is safe". */
function raiseAttribution(verb: Node): void {
  const clause = verb.parent;
  if (!clause || verb.relation !== 'parataxis' || clause.key === 'sorry') return;
  const isBare = childOf(verb, 'nsubj') && !childOf(verb, 'obj', 'ccomp', 'xcomp', 'attr', 'cc');
  const isJoined = /^(?:so|then|and|but|yet)$/.test(wordsUnder(verb)[0]?.key);
  const isPlain = !childOf(verb, 'aux:pass', 'obl', 'advcl') || /^(?:sa[iy]|t[eo]l|wr[io]t|add|report)/.test(verb.key);
  if (!isVerb(verb) || !verb.isContent || !isBare || !isPlain || isJoined || /[;(]/.test(pauseBefore(verb) ?? ''))
    return;
  attach(verb, clause.parent, clause.relation);
  attach(clause, verb, 'ccomp');
}

/** "The book she wrote" gets the "that" which it leaves out. */
function linkRelativePronoun(clause: Node): void {
  const noun = clause.parent;
  if (!noun || clause.relation !== 'acl:relcl') return;
  const opening = subtree(clause).filter(({ token }) => token < clause.token);
  const pronoun = opening.find((word) => word.tag.startsWith('W') || (word.key === 'that' && hasRole(word, 'nsubj')));
  if (pronoun) pronoun.antecedent = noun;
  const isFull = childOf(clause, 'obj', 'ccomp', 'xcomp', 'attr', 'aux:pass', 'mark');
  const isSetting = /^(?:way|time|day|year|moment|place|reason)s?$/.test(noun.key);
  const stranded = subtree(clause).find((word) => /^(?:IN|TO)$/.test(word.tag) && hasRole(word, 'obl', 'nmod'));
  if (pronoun || isFull || !childOf(clause, 'nsubj') || (stranded ? stranded.token !== clause.token + 1 : isSetting))
    return;
  // The "in" of "the race she ran in" stays by its verb, as a particle does.
  if (stranded) stranded.relation = 'compound:prt';
  attach({ ...noun, text: '', key: '', tag: 'WDT', parent: undefined, children: [], antecedent: noun }, clause, 'obj');
}

/** In "Luck in no way explains it", the negation is the verb's, and not the noun's. */
function raiseNegation(node: Node): void {
  const verb = node.parent && hasRole(node.parent, 'nsubj') ? node.parent.parent : undefined;
  if (verb && /^(?:way|means|time|sense|point|circumstances)$/.test(node.key) && childOf(node, 'det')?.key === 'no')
    attach(node, verb, 'obl');
}

/** "Firms involved in it" and "the woman, still missing," have participles that the tagger takes for adjectives. */
function tagParticiple(node: Node): void {
  const follows = node.parent && node.token > node.parent.token && /^(?:amod|acl)$/.test(node.relation);
  if (!follows || !/(?:ed|ing)$/.test(node.key) || !/^(?:JJ|VB[GN])$/.test(node.tag) || childOf(node, 'cop')) return;
  Object.assign(node, { tag: node.tag === 'JJ' || node.key.endsWith('ed') ? 'VBN' : 'VBG', relation: 'acl' });
}

/** No modal goes with a tensed verb, so the "Will" of "Will Okafor sold it" is a name. */
function tagFirstName(node: Node): void {
  const next = node.all[node.token + 1] as Node | undefined;
  if (node.tag !== 'MD' || node.children.length > 0 || !next || !isName(next) || !/^\p{Lu}/u.test(node.text)) return;
  if (node.token > 0 || (node.parent && isFinite(node.parent)))
    attach(Object.assign(node, { tag: 'NNP', isContent: true }), next, 'compound');
}

/** ", subject to approval" is a condition on its clause, wherever the parser hangs it. */
function raiseProviso(node: Node): void {
  const isProviso = /^(?:subject|provided|providing|pending|depending|conditional|dependent|assuming)$/.test(node.key);
  if (!isProviso || !pauseBefore(node) || isNoun(node)) return;
  let verb = node.parent;
  while (verb && (!isVerb(verb) || hasRole(verb, 'xcomp'))) verb = verb.parent;
  if (verb && !hasRole(node, 'case', 'mark', 'conj')) attach(node, verb, 'advcl');
}

/** A "where" clause after a place and a comma tells of that place. */
function lowerWhereClause(node: Node): void {
  if (!hasRole(node, 'advcl') || markerOf(node) !== 'where' || pauseBefore(node) !== ',') return;
  const place = node.all[wordsUnder(node)[0].token - 2] as Node | undefined;
  if (place && isNoun(place) && node.token > (node.parent as Node).token && !subtree(node).includes(place))
    attach(node, hasRole(place, 'flat') ? place.parent : place, 'acl:relcl');
}

/** The "only" of "only after she left" limits that clause, and not the verb before it. */
function lowerLimiter(node: Node): void {
  if (node.relation !== 'advmod' || !/^(?:only|just|even|shortly|soon|long)$/.test(node.key)) return;
  const next = node.parent?.children.find(
    (child) => hasRole(child, 'advcl', 'obl') && wordsUnder(child)[0]?.token === node.token + 1,
  );
  if (next && markerOf(next)) attach(node, next);
}

/** "You know" and "I mean" before a comma govern nothing. */
function lowerFiller(node: Node): void {
  const [before, after] = [node.all[node.token - 1]?.key, node.all[node.token + 1]?.key];
  if (!/^(?:you know|you see|i mean)$/.test(`${before} ${node.key}`) || after !== ',') return;
  const clause = node.parent ?? childOf(node, 'ccomp', 'parataxis');
  if (!clause) return;
  if (!node.parent) {
    attach(clause, undefined, 'root');
    for (const child of node.children.filter(({ token }) => token > node.token + 1)) attach(child, clause);
  }
  attach(node, clause, 'discourse');
}

/** In "used to make", the infinitive is no purpose. */
function completeVerb(node: Node): void {
  const { parent } = node;
  if (
    parent?.key === 'used' &&
    node.relation === 'advcl' &&
    markerOf(node) === 'to' &&
    !childOf(parent, 'obj', 'aux:pass') &&
    parent.relation !== 'acl'
  )
    node.relation = 'xcomp';
}

/** In "were housed, fed and weighed", a verb with no object is as passive as the others. */
function tagPassive(node: Node): void {
  const first = node.parent;
  if (
    node.relation !== 'conj' ||
    node.tag !== 'VBD' ||
    !node.key.endsWith('ed') ||
    !first ||
    !childOf(first, 'aux:pass')
  )
    return;
  const isBare = !childOf(node, 'nsubj', 'obj', 'ccomp', 'xcomp', 'aux');
  if (isBare && childrenOf(first, 'conj').some(({ tag }) => tag === 'VBN')) node.tag = 'VBN';
}

/** A subject has no preposition: in "fires fanned by winds spread", the winds belong to the participle. */
function lowerAgent(node: Node): void {
  const before = node.all[wordsUnder(node)[0]?.token - 1] as Node | undefined;
  if (
    node.relation === 'nsubj' &&
    childOf(node, 'case')?.tag === 'IN' &&
    before?.tag === 'VBN' &&
    !subtree(node).includes(before)
  )
    attach(node, before, 'obl');
}

/** Two subjects side by side are one long name. */
function joinSubjects(node: Node): void {
  const next = node.parent?.children.find((child) => child.token > node.token && hasRole(child, 'nsubj'));
  if (!next || !hasRole(node, 'nsubj') || !isNoun(node) || !isNoun(next)) return;
  if (
    subtree(next)[0].token === (subtree(node).at(-1) as Node).token + 1 &&
    !childOf(next, 'det') &&
    !pauseBefore(next)
  )
    attach(node, next, 'compound');
}

/** A verb's own ending says more of its number than the tagger does. */
function tagNumber(node: Node): void {
  if (node.tag === 'VBZ' && !node.key.endsWith('s')) node.tag = 'VBP';
  if (node.tag === 'VB' && !node.parent && childOf(node, 'nsubj')?.tag.endsWith('S') && !childOf(node, 'aux', 'mark'))
    node.tag = 'VBP';
}

/** In "make sure that it fits", the clause completes the verb. */
function raiseComplement(node: Node): void {
  const verb = node.parent?.parent;
  if (
    node.relation === 'ccomp' &&
    node.parent?.relation === 'xcomp' &&
    verb &&
    /^(?:sure|certain)$/.test(node.parent.key)
  )
    attach(node, verb);
}

/** In "It remains unclear why", the clause is the verb's subject, as it is in "It is unclear why". */
function raiseExtraposed(node: Node): void {
  const verb = node.parent?.parent;
  const isSubject =
    node.relation === 'csubj' ||
    (hasRole(node, 'advcl', 'ccomp') && /^(?:why|how|whether)$/.test(wordsUnder(node)[0].key));
  if (isSubject && node.parent?.relation === 'xcomp' && verb && childOf(verb, 'expl')) attach(node, verb, 'csubj');
}

/** "Getting" is an auxiliary in "are getting married". */
function tagGetting(node: Node): void {
  if (node.key === 'getting' && node.parent?.tag === 'VBN' && node.parent.token === node.token + 1)
    node.relation = 'aux:pass';
}

/** The "8" of "won 17 -- 8" belongs to the "17", and the score is no object. */
function joinScore(node: Node): void {
  const [dash, first] = [node.all[node.token - 1], node.all[node.token - 2]] as (Node | undefined)[];
  if (node.tag !== 'CD' || first?.tag !== 'CD' || !dash || !/^-+$/.test(dash.key) || subtree(node).includes(first))
    return;
  if (!node.parent || node.parent === first || subtree(dash).includes(first)) return;
  attach(node, first, 'flat');
  attach(dash, node, 'punct');
  if (first.parent && isVerb(first.parent) && !markerOf(first)) first.relation = 'obl:unmarked';
}

/** Each runs over the whole sentence before the next. */
const REPAIRS = [
  raiseNegation,
  tagParticiple,
  tagFirstName,
  tagNumber,
  joinScore,
  raiseExtraposed,
  tagGetting,
  lowerAgent,
  joinSubjects,
  raiseComplement,
  tagPassive,
  lowerLimiter,
  lowerFiller,
  completeVerb,
  raiseCopula,
  raiseProviso,
  lowerWhereClause,
  raiseAttribution,
  linkRelativePronoun,
];

export function nodesOf({ words, tokens }: Sentence, parse: Parse): Node[] {
  const all: Node[] = [];
  words.forEach((word, token) =>
    all.push({
      token,
      text: word.text,
      key: word.key,
      isContent: isContent(word),
      isJoined: tokens[token - 1]?.end === tokens[token].start,
      tag: parse.tags[token],
      relation: parse.relations[token],
      confidence: parse.confidence[token],
      askedBy: parse.askedBy[token],
      children: [],
      all,
    }),
  );
  for (const node of all) attach(node, all[parse.heads[node.token]]);
  for (const repair of REPAIRS) all.forEach((node) => repair(node));
  return all;
}
