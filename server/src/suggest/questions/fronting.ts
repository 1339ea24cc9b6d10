import { fullForm } from './auxiliaries';
import { isNoun, oneOf, type Part, questionOf } from './nodes';
import { keysOf } from './phrases';
import { coreOf } from './polar';
import { isAuxiliary, operatorParts, readDeclarative, readInverted, type Statement } from './statement';
import { actsAsVerb, type Term } from './terms';

const isClassifier = oneOf('kind kinds type types sort sorts');
const opensIsland = oneOf('who which because although though while when if unless and or but after before since');
const asksForTime = (phrase: readonly Term[]): boolean =>
  /^what (?:year|month|day|date|time|century)$/.test(keysOf(phrase));

/** Nothing can be moved out of "because the storm tore it" or "who closed it". */
export function endsInIsland(words: Statement['predicate']): boolean {
  return words.some(
    (word, at) =>
      typeof word !== 'string' && opensIsland(word.key) && (at < words.length - 1 || word.wordClass !== 'preposition'),
  );
}

export const asks = (term: Term): boolean => term.wordClass === 'question-word';

/** Where the phrase that starts with the question word at `start` ends: "what kind of bridge". */
export function endOfAsking(terms: readonly Term[], start: number): number {
  const { key } = terms[start];
  let end = start + 1;
  if (key === 'how') {
    if (!/^(?:JJ|RB)/.test(terms[end]?.tag ?? '')) return end;
    if (!/^(?:many|much)$/.test(terms[end++].key)) return end;
  } else if (!/^(?:what|which|whose)$/.test(key)) return end;
  if (isClassifier(terms[end]?.key) && terms[end + 1]?.key === 'of') end += 2;
  const from = end;
  while (terms[end]?.isContent && !actsAsVerb(terms[end]) && terms[end].tag !== 'RB') end++;
  const isMistakenVerb = end === from && from === terms.length - 1 && terms[from].isContent && !terms[from].source;
  return isMistakenVerb
    ? terms.length
    : from + terms.slice(from, end).findLastIndex((term) => isNoun(term) || term === terms.at(-1)) + 1;
}

function opening([first, ...rest]: readonly Term[]): Part[] {
  return [first.key === 'whom' ? 'who' : first.key, ...rest];
}

/** The statement as a question that opens with these words. */
export function askedWith(words: readonly Part[], said: Statement): string {
  return questionOf([...words, ...operatorParts(said, said.subject), ...said.predicate]);
}

/** "To whom did he speak" becomes "Who did he speak to". */
function withStrandedPreposition(terms: readonly Term[], start: number, end: number): string | undefined {
  const [phrase, rest] = [terms.slice(start, end), terms.slice(end)];
  if (
    !isAuxiliary(rest[0]) ||
    start > 2 ||
    terms.slice(0, start).some(({ key }) => key === 'during' || key === 'since')
  )
    return undefined;
  const isUnderstood = /^(?:in|on|at)$/.test(terms[0].key) && asksForTime(phrase);
  return questionOf([...opening(phrase), ...rest, ...(isUnderstood ? [] : terms.slice(0, start))]);
}

/** Moves the question word to the front, where English allows it. */
export function fronted(typed: readonly Term[]): string | undefined {
  const terms = typed[0] && asks(typed[0]) && typed[0].key !== 'when' ? typed : coreOf(typed);
  const start = terms.findIndex(asks);
  if (start < 0) return undefined;
  const end = endOfAsking(terms, start);
  const phrase = terms.slice(start, end);
  if (start === 0) {
    const [next, ...rest] = terms.slice(end);
    if (!next) return undefined;
    const meansWhose =
      phrase[0].key === 'who' &&
      next.key === "'s" &&
      rest[0]?.isContent &&
      !actsAsVerb(rest[0]) &&
      (isNoun(rest[0]) || rest.some(isAuxiliary));
    if (meansWhose) return questionOf(['whose', ...rest]);
    const isPerfect = next.key === "'s" && rest.some(({ key }) => key === 'been');
    return questionOf([
      ...opening(phrase),
      isPerfect ? 'has' : next.isJoined && isAuxiliary(next) ? fullForm(next) : next,
      ...rest,
    ]);
  }
  if (terms.slice(0, start).every(({ wordClass }) => wordClass === 'preposition'))
    return withStrandedPreposition(terms, start, end);
  const said = readInverted(terms) ?? readDeclarative(terms);
  const at = said?.predicate.indexOf(phrase[0]) ?? -1;
  if (!said || at < 0 || terms.slice(end).some(asks) || /^(?:and|or|'s)$/.test(terms[end]?.key ?? '')) return undefined;
  const before = said.predicate.slice(0, at);
  const last = before.at(-1);
  // "Sold several what" has no fronted form: the question word is only a part of its phrase.
  const isInsidePhrase =
    typeof last === 'object' &&
    (/^(?:DT|PRP\$|POS|CD)$/.test(last.tag) || (last.tag.startsWith('JJ') && /^(?:what|who)/.test(phrase[0].key)));
  if (isInsidePhrase || endsInIsland(before)) return undefined;
  const isUnderstood =
    typeof last === 'object' && /^(?:in|on|at)$/.test(last.key) && (asksForTime(phrase) || /^whe/.test(phrase[0].key));
  const after = said.predicate.slice(at + phrase.length);
  const kept = before.slice(0, isUnderstood || (typeof last === 'object' && last.key === 'that') ? -1 : undefined);
  return askedWith(opening(phrase), { ...said, predicate: [...kept, ...after] });
}
