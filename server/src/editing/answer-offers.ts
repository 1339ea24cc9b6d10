import { fold } from '../text/fold';
import { type Sentence, spanText } from '../text/sentence';
import { indicesOf } from '../text/tokens';
import { isContent, wordsOf } from '../text/words';
import { answerOf, readAnswer } from '../format/answers';
import { MOST_OFFERS, type Offer } from './offer';

const LONGEST_OFFERED_SPAN = 24;
const SUGGESTIONS_MARKED = 3;
const CONTEXT_TOKENS = 2;

export interface AnswerRequest {
  sentence: Sentence;
  question: string;
  /** The answer so far. */
  typed: string;
  /** The model's answers, best first. Other spans follow them in the sentence's order. */
  ranked?: readonly { tokens: number[] }[];
}

function context(sentence: Sentence, tokens: readonly number[]): string {
  const [first, end] = [tokens[0], tokens[tokens.length - 1] + 1];
  const [from, to] = [Math.max(0, first - CONTEXT_TOKENS), Math.min(sentence.tokens.length, end + CONTEXT_TOKENS)];
  return [from < first ? spanText(sentence, [from, first]) : '', '▁', end < to ? spanText(sentence, [end, to]) : '']
    .join(' ')
    .trim();
}

/** Spans from each token that `starts` accepts: those that end on a content word first, and short before long. */
function plainSpans(
  { sentence, question }: AnswerRequest,
  starts: (token: number) => boolean,
  typedLength: number,
): number[][] {
  const asked = new Set(
    wordsOf(question)
      .filter(isContent)
      .map(({ key }) => key),
  );
  const spans: { tokens: number[]; cost: number }[] = [];
  sentence.words.forEach((first, start) => {
    const article = typedLength > 0 && first.wordClass === 'determiner' && starts(start + 1);
    if (!starts(start) && !article) return;
    const longest = typedLength > 0 ? LONGEST_OFFERED_SPAN + typedLength : first.wordClass === 'determiner' ? 3 : 1;
    for (let end = start + 1; end <= Math.min(start + longest, sentence.words.length); end++) {
      const [last, next] = [sentence.words[end - 1], sentence.words.at(end)];
      const endsPhrase = !next || !isContent(next);
      const endsWell = isContent(last) || last.wordClass === 'pronoun';
      if (!endsWell && typedLength === 0) continue;
      const shape = (endsWell ? 0 : 12) + (endsPhrase ? 0 : 2) + (asked.has(first.key) ? 3 : 0);
      spans.push({ tokens: indicesOf([start, end]), cost: typedLength > 0 ? end - start + shape : start });
    }
  });
  return spans.sort((a, b) => a.cost - b.cost).map(({ tokens }) => tokens);
}

/** Token sets that go on from what is typed, written with their marks. Each `start` is 0, the start of `typed`. */
export function answerOffers(request: AnswerRequest): Offer[] {
  const { sentence, typed, ranked = [] } = request;
  const [, head = '', tail] = /^(?:(.*)(?:\.\.\.|…))?\s*(.*)$/.exec(typed) ?? ['', '', typed];
  const before = head.trim() ? readAnswer(sentence, head.trim()).tokens : [];
  if (head.trim() && before.length === 0) return [];
  const wanted = fold(tail.replace(/\[\d*\]?$/, ''));
  const textFrom = sentence.tokens.map(({ start }) => fold(sentence.text.slice(start, start + tail.length)));
  const starts = (token: number): boolean => token > (before.at(-1) ?? -2) + 1 && textFrom[token]?.startsWith(wanted);
  const coversTyped = (tokens: readonly number[]): boolean =>
    sentence.tokens[tokens[tokens.length - 1]].end - sentence.tokens[tokens[0]].start >= wanted.trimEnd().length;
  // "co" also finds "the council".
  const matches = (tokens: readonly number[]): boolean =>
    (starts(tokens[0]) && coversTyped(tokens)) ||
    (tokens.length > 1 && !isContent(sentence.words[tokens[0]]) && starts(tokens[1]) && coversTyped(tokens.slice(1)));

  const suggested = before.length === 0 ? ranked.map(({ tokens }) => tokens) : [];
  const likeliest = new Set(suggested.slice(0, SUGGESTIONS_MARKED));
  const offers = new Map<string, Offer>();
  for (const tokens of [...suggested.filter(matches), ...plainSpans(request, starts, wanted.length).filter(matches)]) {
    if (offers.size === MOST_OFFERS) break;
    const key = tokens.join();
    if (offers.has(key)) continue;
    const { source } = answerOf(sentence, [...before, ...tokens]);
    const kind = likeliest.has(tokens) ? 'suggested-answer' : 'answer';
    offers.set(key, {
      kind,
      label: source,
      text: source,
      start: 0,
      detail: source.includes('[') ? context(sentence, tokens) : undefined,
    });
  }
  return [...offers.values()];
}
