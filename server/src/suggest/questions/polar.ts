import { canBeVerb } from '../../english/senses';
import { isDo, isNot } from './auxiliaries';
import { isName, isNoun } from './nodes';
import { keysOf } from './phrases';
import { isAuxiliary } from './statement';
import { actsAsVerb, sourcesOf, type Term } from './terms';

// What people wrap around the core of a yes/no question.

const TAG =
  /(?: ,)? (?:or not|or no|yes or no|true or false)$| , (?:right|correct|true|no|yes|(?:is|was)(?: n't)? (?:that|this) (?:so|right|true|correct))$/;
const LEAD_IN =
  /^(?:(?:so|and|but|well|then|also)(?: ,)? |(?:true or false|yes or no) [:,] )?(?:(?:is|was) it (?:true|correct|the case) that |(?:do|did|can|could) (?:you|we|anyone) (?:know|say|tell(?: me| us)?) (?:if|whether) )?/;

function wordsIn(match: RegExpExecArray | null): number {
  return match?.[0].trim() ? match[0].trim().split(' ').length : 0;
}

function withoutTag(terms: readonly Term[]): Term[] {
  const start = terms.findLastIndex(isAuxiliary);
  const tag = terms.slice(start + 1).filter(({ key }) => !isNot(key));
  const isTag = start > 1 && tag.length === 1 && /^(?:i|you|s?he|it|we|they|there)$/.test(tag[0].key);
  if (isTag) return terms.slice(0, terms[start - 1].wordClass === 'punctuation' ? start - 1 : start);
  return terms.slice(0, terms.length - wordsIn(TAG.exec(keysOf(terms))));
}

/** Drops tags and lead-ins, and moves an opening phrase to the end: "In May, did it close, or not" gives "did it close in May". */
export function coreOf(terms: readonly Term[]): Term[] {
  const core = withoutTag(terms.slice(wordsIn(LEAD_IN.exec(keysOf(terms)))));
  if (!/^(?:preposition|conjunction|question-word)$/.test(core[0]?.wordClass) && core[1]?.key !== ',') return core;
  const comma = core.findIndex(({ key }) => key === ',');
  if (comma > 0) return [...core.slice(comma + 1), ...core.slice(0, comma)];
  const asking = core.findIndex(({ wordClass }) => wordClass === 'question-word');
  const start = asking < 0 ? core.findIndex(isAuxiliary) : core[asking - 1]?.isContent ? asking : 0;
  return start > 0 ? [...core.slice(start), ...core.slice(0, start)] : core;
}

/** One way of reading a question, and the words that it chooses over others. */
export interface Alternative {
  terms: Term[];
  chosen: Term[];
}

/** The lengths of the phrases on either side of "or", which are taken to have the same shape. */
function alternativeLengths(before: readonly Term[], after: readonly Term[]): [number, number] {
  const lead = after.findIndex(({ wordClass }) => wordClass !== 'preposition' && wordClass !== 'determiner');
  const [left, first] = [before[before.length - 1], after[Math.max(lead, 0)]];
  const areVerbs =
    actsAsVerb(first) ||
    (canBeVerb(left.key) &&
      canBeVerb(first.key) &&
      isDo(before[0].key) &&
      ![...before.slice(1, -1), ...after].some(actsAsVerb));
  const isOneWord = lead === 0 && (areVerbs || (!isNoun(left) && left.tag !== 'CD'));
  let right = lead + 1;
  while (
    !isOneWord &&
    after[right]?.isContent &&
    !actsAsVerb(after[right]) &&
    (!isName(first) || isName(after[right])) &&
    (first.tag !== 'CD' || after[right].tag === 'CD')
  )
    right++;
  if (lead > 0) {
    const start = before.findLastIndex(({ wordClass }) => wordClass === after[0].wordClass);
    if (start > 0) return [before.length - start, right];
  }
  const continues = (term: Term | undefined, length: number): boolean =>
    term !== undefined && term.isContent && (isName(left) ? isName(term) : length < right && !actsAsVerb(term));
  let length = 1;
  while (continues(before[before.length - length - 1], length)) length++;
  return [length, right];
}

function withArticleFor(opening: readonly Term[], next: Term): Term[] {
  const last = opening.at(-1);
  if (!last || !/^an?$/.test(last.key) || last.next === next) return [...opening];
  const text = /^(?!uni|us[eu]|eu|one)[aeiou]|^hour|^hon[eo]/.test(next.key) ? 'an' : 'a';
  return [...opening.slice(0, -1), { ...last, text, key: text }];
}

/** How well the sentence bears an alternative out: by having its words, and having them near the question's others. */
function evidenceFor({ terms, chosen }: Alternative): number {
  const words = chosen.filter(({ isContent }) => isContent);
  const found = words.reduce((sum, { key, source }) => sum + (source?.key === key ? 1 : source ? 0.8 : 0), 0);
  const others = sourcesOf(terms.filter((term) => !chosen.includes(term)));
  const distance = Math.min(
    100,
    ...sourcesOf(chosen).flatMap((token) => others.map((other) => Math.abs(other - token))),
  );
  return found / Math.max(1, words.length) - distance / 1000;
}

/** An either-or question as the yes/no question that the sentence has the words for. Any other question as it is. */
export function likeliestAlternative(terms: Term[]): Alternative | undefined {
  const or = terms.findIndex(({ key, source }) => key === 'or' && !source);
  if (or < 2 || or === terms.length - 1) return { terms, chosen: [] };
  const before = terms.slice(0, or).filter(({ key }, at) => key !== 'either' && !(key === ',' && at === or - 1));
  const after = terms.slice(or + 1);
  if (before.length === 0 || !after.some(({ wordClass }) => wordClass !== 'preposition' && wordClass !== 'determiner'))
    return undefined;
  const [left, right] = isAuxiliary(after[0]) ? [before.length, after.length] : alternativeLengths(before, after);
  const [opening, closing] = [before.slice(0, -left), after.slice(right)];
  const both = [before.slice(-left), after.slice(0, right)].map((chosen) => ({
    terms: [...withArticleFor(opening, chosen[0]), ...chosen, ...closing],
    chosen,
  }));
  const [best] = both.sort((a, b) => evidenceFor(b) - evidenceFor(a));
  return evidenceFor(best) > 0 ? best : undefined;
}
