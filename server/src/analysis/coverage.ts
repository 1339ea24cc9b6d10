import { formsIn } from '../english/align';
import type { Sentence } from '../english/sentence';
import { overlap } from '../english/tokens';
import { isContent, type Word, wordsOf } from '../english/words';
import { alignmentOf } from '../format/alignment';
import { type Answer, type Block, isPlaced, type Pair, pairsOf } from '../format/model';

export interface Coverage {
  /** The sentence's content tokens. */
  content: number[];
  /** Those that are in no answer, and that no question word stands for. */
  uncovered: number[];
}

/** A caller that already has the words of each pair's question can pass them in. */
export function coverageOf(block: Block, questions?: readonly { words: readonly Word[] }[]): Coverage {
  const { sentence } = block;
  const pairs = pairsOf(block);
  const answered = new Uint8Array(sentence.words.length);
  for (let at = 0; at < pairs.length; at++) markAnswers(pairs[at], answered);
  const content: number[] = [];
  const uncovered = new Set<number>();
  for (let token = 0; token < answered.length; token++) {
    if (!isContent(sentence.words[token])) continue;
    content.push(token);
    if (!answered[token]) uncovered.add(token);
  }

  // Only a word with several forms in the sentence needs the aligner, and only if nothing else covers them.
  const undecided: { pair: Pair; token: number }[] = [];
  const seen = new Set<Word>();
  for (let at = 0; at < pairs.length && uncovered.size > 0; at++) {
    const words = questions?.[at].words ?? wordsOf(pairs[at].question);
    for (let index = 0; index < words.length; index++) {
      if (!isContent(words[index]) || seen.has(words[index])) continue;
      const matches = formsIn(sentence, words[index]);
      if (matches.length === 1) uncovered.delete(matches[0].token);
      const open = matches.length > 1 ? matches.filter(({ token }) => uncovered.has(token)) : [];
      if (open.length === 0) seen.add(words[index]);
      for (const { token } of open) undecided.push({ pair: pairs[at], token });
    }
  }
  for (const { pair, token } of undecided) {
    if (uncovered.has(token) && alignmentOf(sentence, pair).tokens.includes(token)) uncovered.delete(token);
  }
  return { content, uncovered: [...uncovered] };
}

function markAnswers({ answers }: Pair, answered: Uint8Array): void {
  for (let at = 0; at < answers.length; at++) {
    const { tokens } = answers[at];
    for (let index = 0; index < tokens.length; index++) answered[tokens[index]] = 1;
  }
}

function asksAbout(sentence: Sentence, pair: Pair, { tokens }: Answer): boolean {
  return (
    pair.answers.some((answer) => overlap(answer.tokens, tokens)) ||
    wordsOf(pair.question).some((word) => formsIn(sentence, word).some(({ token }) => tokens.includes(token)))
  );
}

/** The target words that no pair of the batch was written for or contains, in any form. */
export function openTargets<Target extends Answer>(
  { sentence }: Block,
  { targets, pairs }: { targets: readonly Target[]; pairs: readonly Pair[] },
): Target[] {
  return targets.filter(
    (target) =>
      isPlaced(target) &&
      !pairs.some((pair) => pair.target && overlap(pair.target.tokens, target.tokens)) &&
      !pairs.some((pair) => asksAbout(sentence, pair, target)),
  );
}
