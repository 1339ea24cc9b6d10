import { fold, tidySpaces } from '../text/fold';
import { occurrences, type Sentence, spanText } from '../text/sentence';
import { indicesOf, sameTokens, type Span, spansOf, tokenize } from '../text/tokens';
import { answerOf, readAnswer, unplacedAnswer } from '../format/answers';
import { LIMITS } from '../format/limits';
import { type Answer, isPlaced, type Pair } from '../format/model';
import { isValid } from '../corpus/status';
import type { Changes } from './conversion';

// Answers to and from formats that hold them as text.

const answersOfSentence = new WeakMap<Sentence, Map<string, Answer>>();

/** `answerOf`, remembered: a sentence's writers and validators give the same few answers again and again. */
export function answerAt(sentence: Sentence, tokens: readonly number[]): Answer {
  let known = answersOfSentence.get(sentence);
  if (!known) answersOfSentence.set(sentence, (known = new Map<string, Answer>()));
  const key = tokens.join();
  let answer = known.get(key);
  if (!answer) known.set(key, (answer = answerOf(sentence, tokens)));
  return answer;
}

/** Bounds the search, whose cost grows with the answer's length. The corpus's longest sentence has 123 tokens. */
const MOST_TOKENS_SEARCHED = 150;

interface Path {
  tokens: number[];
  cost: number;
}

/** The tokens that spell a text in order, with the fewest gaps and then the narrowest. */
function spelledWithGaps({ words }: Sentence, text: string): number[] | undefined {
  // The readable corpus prints "5 -- 3" as "5-3".
  const keys = tokenize(text)
    .map((token) => fold(token.text))
    .flatMap((key) => (words.some((word) => word.key === key) ? key : key.split(/(-)/).filter(Boolean)));
  if (keys.length > Math.min(words.length, MOST_TOKENS_SEARCHED)) return undefined;
  let paths: Path[] = [{ tokens: [], cost: 0 }];
  for (const key of keys) {
    const longer: Path[] = [];
    words.forEach((word, token) => {
      if (word.key !== key && !(key === '-' && word.key === '--')) return;
      let best: Path | undefined;
      for (const { tokens, cost } of paths) {
        const skipped = token - 1 - (tokens.at(-1) ?? token - 1);
        const total = cost + (skipped > 0 ? words.length + skipped : 0);
        if (skipped >= 0 && total < (best?.cost ?? Infinity)) best = { tokens, cost: total };
      }
      if (best) longer.push({ tokens: [...best.tokens, token], cost: best.cost });
    });
    paths = longer;
  }
  const tokens = paths.sort((a, b) => a.cost - b.cost).at(0)?.tokens;
  return tokens?.length && spansOf(tokens).length <= LIMITS.answerGaps ? tokens : undefined;
}

/** Whether text can stand in a file as one answer, with any marks and gaps that it has. */
function isOneAnswer(text: string): boolean {
  return !/^!|(?<!\\)\?|(?:^| )\/(?: |$)|\\$/.test(text) && text.split(/\.\.\.|…/).length <= LIMITS.answerGaps;
}

/** Reads an answer that may have this format's marks and gaps, exactly as a `.qamr` file would. */
export function writtenAnswer(sentence: Sentence, written: string): Answer {
  const text = tidySpaces(written);
  const answer = readAnswer(sentence, text);
  if (isPlaced(answer) && !answer.ambiguous) return answerAt(sentence, answer.tokens);
  return isOneAnswer(text) ? answer : readAnswer(sentence, unplacedAnswer(text).source);
}

/**
 * Places an answer that is given only as text. Where its words occur more than once and their letter case does not
 * tell which is meant, it stays ambiguous. Where they are not in the sentence, it is kept for a check to flag.
 */
export function placeText(sentence: Sentence, given: string, changes: Changes): Answer {
  const text = tidySpaces(given);
  const spans = occurrences(sentence, text);
  const likeliest = spans.length > 1 ? spans.filter((span) => spanText(sentence, span) === text) : spans;
  if (likeliest.length === 1) return answerAt(sentence, indicesOf(likeliest[0]));
  const written = writtenAnswer(sentence, text);
  const tokens = isPlaced(written) ? undefined : spelledWithGaps(sentence, text);
  if (!tokens) return written;
  if (spansOf(tokens).length > 1) changes.note('Answers that skip words of their sentence, given gaps');
  return answerAt(sentence, tokens);
}

export function distinctAnswers(answers: readonly Answer[]): Answer[] {
  const same = (a: Answer, b: Answer): boolean =>
    isPlaced(a) ? sameTokens(a.tokens, b.tokens) : a.source === b.source;
  return answers.filter((answer, at) => answers.findIndex((other) => same(answer, other)) === at);
}

/** A placed answer from its first token to its last, for a format that has no gaps. */
export function unbrokenSpan({ tokens }: Answer, changes: Changes): Span {
  const span: Span = [tokens[0], tokens[tokens.length - 1] + 1];
  if (span[1] - span[0] > tokens.length) changes.note('Answers with a gap, widened to one span');
  return span;
}

/** Where a span's characters are in its sentence, `[start, end)`. They count code points, as Python does. */
export function characterSpan({ text, tokens }: Sentence, [first, end]: Readonly<Span>): Span {
  const offsetOf = (unit: number): number =>
    unit - (text.slice(0, unit).match(/[\u{10000}-\u{10FFFF}]/gu)?.length ?? 0);
  return [offsetOf(tokens[first].start), offsetOf(tokens[end - 1].end)];
}

/** Whether tokens are the words of a text, whatever its spacing, gaps, stops and letter case. */
export function spell({ words }: Sentence, tokens: readonly number[], text: string): boolean {
  const bare = (written: string): string => fold(written).replace(/[\s.]/g, '');
  return bare(tokens.map((token) => words[token].text).join(' ')) === bare(text);
}

/** Makes a pair agree with the `valid` of its row, which someone may have set by hand. */
export function withValidity(pair: Pair, valid: boolean | undefined, changes: Changes): Pair {
  if (valid === undefined || valid === isValid(pair)) return pair;
  if (valid) {
    changes.note('Pairs marked as valid against their judgements, which were kept');
    return pair;
  }
  changes.note('Pairs marked as not valid, rejected in the name of "import"');
  return {
    ...pair,
    judgements: [...pair.judgements, { judge: 'import', verdict: 'invalid', answers: [], comments: [] }],
  };
}
