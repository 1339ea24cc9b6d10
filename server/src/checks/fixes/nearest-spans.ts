import { formsIn } from '../../text/align';
import type { Sentence } from '../../text/sentence';
import { indicesOf, overlap } from '../../text/tokens';
import { isContent, type Word } from '../../text/words';
import { typoDistance } from './typos';

export interface NearSpan {
  tokens: number[];
  /** From 0 to 1, which is for the very words that were typed. */
  closeness: number;
}

const MOST_WORDS = 130;
const SPARE_TOKENS = 2;
const LEAST_CLOSENESS = 0.3;
/** Below this, two words only share some letters. */
const SAME_WORD = 0.65;
const KEPT = 6;
const ARTICLE = /^(?:an?|the)$/;

function likenesses(sentence: Sentence, word: Word): number[] {
  const forms = new Set(formsIn(sentence, word).map(({ token }) => token));
  return sentence.words.map((other, token) => {
    if (other.key === word.key) return 1;
    if (forms.has(token)) return 0.85;
    if (!isContent(word) && !isContent(other)) return ARTICLE.test(word.key) && ARTICLE.test(other.key) ? 0.6 : 0;
    const count = typoDistance(word.key, other.key);
    if (count < Infinity) return 0.9 - 0.1 * count;
    const [short, long] = word.key.length < other.key.length ? [word, other] : [other, word];
    return isContent(short) && long.key.includes(short.key) ? 0.35 + (0.3 * short.key.length) / long.key.length : 0;
  });
}

/** An article more or less matters little. */
function weightOf(word: Word): number {
  return isContent(word) ? 1 : word.wordClass === 'punctuation' ? 0.1 : 0.4;
}

/** Unbroken spans, scored by how much of the typed words they hold and how little else, in any order. */
function windows(sentence: Sentence, words: readonly Word[], table: readonly number[][]): NearSpan[] {
  const bestOfToken = sentence.words.map((_, token) => Math.max(...table.map((row) => row[token])));
  const typedWeight = words.reduce((sum, word) => sum + weightOf(word), 0);
  const found: NearSpan[] = [];
  bestOfToken.forEach((opening, start) => {
    if (opening === 0) return;
    let anchored = !words.some(isContent);
    const bestOfWord = words.map(() => 0);
    let [weight, matched, closeness, end] = [typedWeight, 0, 0, start];
    for (let token = start; token < Math.min(start + words.length + SPARE_TOKENS, bestOfToken.length); token++) {
      let gained = 0;
      words.forEach((word, at) => {
        gained += weightOf(word) * Math.max(0, table[at][token] - bestOfWord[at]);
        bestOfWord[at] = Math.max(bestOfWord[at], table[at][token]);
      });
      weight += weightOf(sentence.words[token]);
      matched += gained + weightOf(sentence.words[token]) * bestOfToken[token];
      // Small words alone match anywhere, and a span does not stop at one unless the typed words do.
      anchored ||= isContent(sentence.words[token]) && bestOfToken[token] > 0;
      const mayEnd = isContent(sentence.words[token]) || table[words.length - 1][token] > 0;
      if (anchored && mayEnd && matched / weight > closeness) [closeness, end] = [matched / weight, token + 1];
    }
    if (closeness >= LEAST_CLOSENESS) found.push({ tokens: indicesOf([start, end]), closeness });
  });
  return found;
}

/** The typed words as the fewest runs of the sentence, with gaps between them. */
function runs(words: readonly Word[], table: readonly number[][]): NearSpan | undefined {
  const tokens: number[] = [];
  let likeness = 0;
  for (let at = 0; at < words.length;) {
    let best = { start: -1, length: 0, score: 0 };
    table[at].forEach((_, start) => {
      let [length, score] = [0, 0];
      while (table[at + length]?.[start + length] >= SAME_WORD && !tokens.includes(start + length)) {
        score += table[at + length][start + length++];
      }
      const inOrder = start > (tokens.at(-1) ?? -1) ? 0.5 : 0;
      if (length > 0 && score + inOrder > best.score) best = { start, length, score: score + inOrder };
    });
    if (best.length === 0 && isContent(words[at])) return undefined;
    // An article on its own was added, and is not worth a gap.
    if (best.length === 1 && ARTICLE.test(words[at].key) && best.start !== (tokens.at(-1) ?? -2) + 1) best.length = 0;
    for (let step = 0; step < best.length; step++) {
      tokens.push(best.start + step);
      likeness += table[at + step][best.start + step];
    }
    at += best.length || 1;
  }
  const ordered = tokens.every((token, at) => at === 0 || token > tokens[at - 1]);
  const closeness = (likeness / words.length) * (ordered ? 0.95 : 0.8);
  return tokens.length > 0 ? { tokens: tokens.sort((a, b) => a - b), closeness } : undefined;
}

/** The token sets closest to words that are not in the sentence as typed, closest first. */
export function nearestSpans(sentence: Sentence, words: readonly Word[]): NearSpan[] {
  if (words.length === 0 || words.length > MOST_WORDS) return [];
  const table = words.map((word) => likenesses(sentence, word));
  const kept: NearSpan[] = [];
  for (const span of windows(sentence, words, table).sort((a, b) => b.closeness - a.closeness)) {
    const outdone = kept.some(
      (better) => overlap(better.tokens, span.tokens) || better.closeness > span.closeness + 0.3,
    );
    if (!outdone && kept.length < KEPT) kept.push(span);
  }
  const gapped = runs(words, table);
  return (gapped ? [...kept, gapped] : kept).sort((a, b) => b.closeness - a.closeness);
}
