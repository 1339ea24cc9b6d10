import { usualTagsOf } from '../../english/senses';
import { wordOf } from '../../english/words';
import { formOf } from '../word-kinds';
import { isOperator } from './auxiliaries';
import {
  childOf,
  childrenAfter,
  childrenBefore,
  firstOf,
  isName,
  isNoun,
  isQuote,
  isVerb,
  lastOf,
  type Node,
  oneOf,
  stretch,
  touches,
} from './nodes';

// The parser misplaces about one word in six, so each phrase is checked against the tags around it, and a doubtful one
// is refused.

const isPremodifier = oneOf('det amod compound nummod nmod advmod flat');
const isPartOfHead = oneOf('flat compound nummod fixed goeswith');
const needsItsModifier = oneOf(
  'those one ones some all many most few each any both part number kind type way lot fact idea view attempt finding claim belief ability right intention effort opportunity possibility plan plans decision theory notion',
);
const limitsNoun = oneOf('only about nearly just almost around approximately roughly over least');
const belongsToNoun = oneOf('for about against between');
const PHRASE_TAGS = /^(?:P?DT|PRP\$?|JJ[RS]?|NNP?S?|CD|\$|RB[RS]?|VB[NG]|POS|HYPH|CC|FW|SYM|IN|TO|,|``|'')$/;

const SHORT_PHRASE = 7;
const LONGEST_ANSWER = 16;
const LONGEST_CLAUSE_ANSWER = 20;

/** The words that introduce a phrase, such as "out of". */
export function prepositionOf(head: Node): Node[] {
  return childrenBefore(head)
    .filter(({ role }) => role === 'case')
    .flatMap((word) => stretch(word, lastOf(word)));
}

export function keysOf(nodes: readonly Node[]): string {
  return nodes.map(({ key }) => key).join(' ');
}

/** A noun with the words before it and the rest of its name, but no preposition. */
export function bareNounPhrase(head: Node): Node[] {
  let first = head;
  for (const child of childrenBefore(head).reverse()) {
    if (child.role === 'punct') continue;
    if (!isPremodifier(child.role) || (child.role === 'advmod' && (childOf(head, 'cop') || !limitsNoun(child.key))))
      break;
    first = firstOf(child);
  }
  while (first !== head && first.role === 'punct' && first.next) first = first.next;
  let last = head;
  for (const child of childrenAfter(head)) {
    const isNumbered = child.tag === 'CD' && isName(head) && child.children.length === 0;
    if (((isPartOfHead(child.role) && child.tag !== 'RP') || isNumbered) && touches(last, firstOf(child)))
      last = lastOf(child);
  }
  if (/^\d\d?$/.test(head.key) || /^\d\d?$/.test(last.key)) {
    const year = last.next?.key === ',' ? last.next.next : last.next;
    if (year && /^\d{4}$/.test(year.key)) last = year;
  }
  return stretch(first, last);
}

/** Whether the tagger has put in a noun phrase a word that is never, or with no article before it seldom, found there. */
function isStrayVerb(node: Node, phrase: readonly Node[]): boolean {
  const usual = isName(node) ? [] : usualTagsOf(node.key);
  if (usual.length > 0 && usual.every((tag) => /^VB[DZP]?$/.test(tag))) return true;
  const isVerbLike = node.tag === 'VBG' || /^VB[GZ]?$/.test(usual[0] ?? '');
  return isVerbLike && phrase.length > 1 && !/^(?:DT|PRP\$|JJ|CD)$/.test(phrase[0].tag);
}

/** A phrase with a finite verb after it is that verb's subject, or the end of it. Any other parse is mistaken. */
function endsBeforeStrayVerb(head: Node, last: Node): boolean {
  const verb = last.next && isQuote(last.next) ? last.next.next : last.next;
  if (!verb || !/^(?:MD|VB[DZP])$/.test(verb.tag)) return false;
  let node: Node | undefined = head;
  while (node && !/^[nc]subj$/.test(node.role)) node = node.parent;
  return !node;
}

/** "The final" and "most of it". */
function actsAsNoun({ key, next }: Node, phrase: readonly Node[]): boolean {
  return next?.key === 'of'
    ? /^(?:most|many|much|several|few)$/.test(key)
    : phrase[0].key === 'the' && usualTagsOf(key).includes('NN');
}

function isWellFormed(head: Node, phrase: readonly Node[]): boolean {
  const before = phrase[0].previous;
  const previous = before && isQuote(before) ? before.previous : before;
  const { next } = phrase[phrase.length - 1];
  return (
    (/^(?:NN|CD|PRP$|\$|DT|SYM)/.test(head.tag) || actsAsNoun(head, phrase)) &&
    phrase.every(({ tag }) => PHRASE_TAGS.test(tag)) &&
    !/^(?:POS|HYPH|CC|TO|,)$/.test(phrase[0].tag) &&
    !(head.tag === 'DT' && /^(?:an?|the)$/.test(head.key)) &&
    !phrase.some(({ tag }, at) => tag === 'DT' && /^(?:NN|,)/.test(phrase[at - 1]?.tag ?? '')) &&
    !/^(?:DT|PRP\$|POS|HYPH)$/.test(previous?.tag ?? '') &&
    !(previous && isNoun(previous) && phrase[0].isContent && previous.role !== 'iobj') &&
    !phrase.some(
      (node) => isStrayVerb(node, phrase) || (/^(?:IN|TO)$/.test(node.tag) && !phrase.some(({ tag }) => tag === 'CD')),
    ) &&
    !(
      head.role !== 'conj' &&
      previous?.tag === 'CC' &&
      /^(?:JJ|NN)/.test(previous.previous?.tag ?? '') &&
      phrase[0].isContent &&
      !isName(phrase[0])
    ) &&
    next?.tag !== 'POS' &&
    !(head.role === 'conj' && phrase.length === 1 && next?.tag === 'IN' && usualTagsOf(head.key).includes('VBZ')) &&
    !(
      next &&
      /^\p{Lu}\p{Ll}/u.test(next.text) &&
      next.isContent &&
      /^\p{Lu}/u.test(phrase[phrase.length - 1].text) &&
      !next.key.endsWith('day')
    ) &&
    !(
      /^(?:nsubj|obj|xcomp)$/.test(head.role) &&
      (previous?.tag === 'TO' || previous?.role === 'case') &&
      previous.parent !== head
    ) &&
    !(phrase[0].tag === 'VBN' && isOperator(previous?.key)) &&
    !(next?.tag === 'HYPH' && next.isJoined) &&
    !(next && isNoun(next) && head.tag !== 'PRP' && head.role !== 'iobj' && !/day$/.test(next.key))
  );
}

/** The noun phrase up to the first modifier that is set off by punctuation or that `keeps` turns down. */
function grow(head: Node, keeps: (modifier: Node) => boolean): Node[] | undefined {
  const bare = bareNounPhrase(head);
  let last = bare[bare.length - 1];
  let isCut = false;
  for (const child of childrenAfter(head)) {
    if (child.token <= last.token || child.role === 'punct' || child.role === 'case') continue;
    const opening = firstOf(child);
    if (child.role === 'conj' && !childOf(child, 'cop', 'nsubj') && !child.tag.startsWith('VB')) {
      const conjunct =
        childOf(child, 'cc')?.key === 'but' || (prepositionOf(child).length > 0 && !isCut)
          ? undefined
          : grow(child, keeps);
      if (!conjunct || (isCut && !childOf(head, 'cop'))) return undefined;
      if (!isCut) last = conjunct[conjunct.length - 1];
    } else if (isCut || !touches(last, opening) || (opening.role === 'punct' && !isQuote(opening)) || !keeps(child)) {
      isCut = true;
    } else if (child.role === 'acl') {
      last = lastOf(child);
    } else {
      const modifier = grow(child, keeps);
      if (!modifier) return undefined;
      last = modifier[modifier.length - 1];
    }
  }
  const phrase = stretch(bare[0], last);
  const isOpenList =
    phrase.some(({ key, next }) => key === ',' && next?.tag !== 'CD') && !phrase.some(({ tag }) => tag === 'CC');
  if (isOpenList || last.next?.key === 'of' || (isCut && last === head && needsItsModifier(head.key))) return undefined;
  return !endsBeforeStrayVerb(head, last) && isWellFormed(head, bare) ? phrase : undefined;
}

/** "On March 5" after a noun most often dates the verb, wherever the parser hangs it. */
export function isDateAfter(modifier: Node): boolean {
  const form = formOf(wordOf(modifier.text), modifier.tag);
  return /^(?:year|date|time)$/.test(form) && /^(?:in|on|at|)$/.test(keysOf(prepositionOf(modifier)));
}

function isNeeded(modifier: Node): boolean {
  return (
    modifier.role === 'appos' ||
    /^(?:of|than|per)$/.test(keysOf(prepositionOf(modifier))) ||
    (modifier.parent?.children.some(({ key }) => key === 'such') ?? false)
  );
}

function isRestrictive(modifier: Node): boolean {
  if (modifier.role === 'acl') {
    const { tag } = firstOf(modifier);
    // After most nouns, an infinitive gives the verb's purpose.
    const opens = tag === 'TO' ? needsItsModifier(modifier.parent?.key) : /^(?:W|VB[NG]|IN)/.test(tag);
    return opens && stretch(firstOf(modifier), lastOf(modifier)).every(({ role }) => role !== 'punct');
  }
  if (isNeeded(modifier)) return true;
  if (modifier.role !== 'nmod' || isDateAfter(modifier)) return false;
  // After a verb, most prepositional phrases could be the verb's as well as the noun's.
  const preposition = keysOf(prepositionOf(modifier));
  return (
    belongsToNoun(preposition) ||
    (isInSubjectOrPredicate(modifier) && /^(?:in|at|on|to|from|by|with|near|over)$/.test(preposition))
  );
}

function isInSubjectOrPredicate(node: Node | undefined): boolean {
  return (
    node !== undefined &&
    (node.role === 'nsubj' ||
      childOf(node, 'cop') !== undefined ||
      (!isVerb(node) && isInSubjectOrPredicate(node.parent)))
  );
}

function nounPhrase(head: Node, longest: number): Node[] | undefined {
  const whole = grow(head, isRestrictive);
  return whole && whole.length <= longest ? whole : grow(head, isNeeded);
}

/** A noun phrase to name inside a question: whole if it is short, and else without the modifiers that it can spare. */
export function mentionOf(head: Node): Node[] | undefined {
  const phrase = nounPhrase(head, SHORT_PHRASE);
  return phrase &&
    phrase.length <= 10 &&
    !phrase.some(
      (node, at) =>
        /^[()[\];:?]$/.test(node.key) || (isQuote(node) && (at === 0 || phrase.filter(isQuote).length % 2 === 1)),
    )
    ? phrase
    : undefined;
}

export function answerPhraseOf(head: Node): Node[] | undefined {
  const phrase = nounPhrase(head, LONGEST_ANSWER);
  return phrase && phrase.length <= LONGEST_ANSWER ? phrase : undefined;
}

/** A clause or adjective phrase with all that depends on it, unless it is long or runs into other punctuation. */
export function wholePhraseOf(head: Node, longest = LONGEST_CLAUSE_ANSWER): Node[] | undefined {
  const nodes = stretch(firstOf(head), lastOf(head));
  const phrase = nodes.slice(nodes.findIndex(({ role }) => role !== 'punct'));
  const { next } = phrase[phrase.length - 1];
  const endsCleanly = !next || /^(?:[.,:]|''|CC|-[LR]RB-)$/.test(next.tag) || next.role === 'mark' || !isVerb(head);
  const isPlain = phrase.every(({ key }) => !/^(?:[;:?.]|--)$/.test(key));
  const endsInQuotation =
    next?.key === ',' && phrase.filter(isQuote).length % 2 === 1 && !(next.next && isQuote(next.next));
  return endsCleanly && isPlain && !endsInQuotation && phrase.length <= longest ? phrase : undefined;
}
