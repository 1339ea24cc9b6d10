import { formsIn } from '../text/align';
import { areForms, isContent, type Word, wordsOf } from '../text/words';
import { alignmentOf } from '../format/alignment';
import { type Answer, type Block, type Pair, pairsOf } from '../format/model';

/** Far more than any real block takes. Past it, a question word covers every token that is a form of it. */
const ALIGNER_STEPS = 5_000_000;

export interface Coverage {
  /** The sentence's content tokens. */
  content: number[];
  /** Those that are in no answer, and that no word of a question stands for. */
  uncovered: number[];
}

/** The words of each pair's question, from a caller that already has them. */
type QuestionWords = readonly { words: readonly Word[] }[];

export function coverageOf(block: Block, questions?: QuestionWords): Coverage {
  const { sentence } = block;
  const pairs = pairsOf(block);
  const answered = new Array<boolean>(sentence.words.length).fill(false);
  for (let at = 0; at < pairs.length; at++) {
    const { answers } = pairs[at];
    for (let each = 0; each < answers.length; each++) mark(answers[each], answered);
  }
  const content: number[] = [];
  const uncovered = new Set<number>();
  for (let token = 0; token < answered.length; token++) {
    if (!isContent(sentence.words[token])) continue;
    content.push(token);
    if (!answered[token]) uncovered.add(token);
  }

  // Only a word with several forms in the sentence needs the aligner, and only if nothing else covers them.
  const undecided: { pair: Pair; words: readonly Word[] }[] = [];
  const settled = new Set<Word>();
  for (let at = 0; at < pairs.length && uncovered.size > 0; at++) {
    const words = questions?.[at].words ?? wordsOf(pairs[at].question);
    let open = false;
    for (let index = 0; index < words.length; index++) {
      if (!isContent(words[index]) || settled.has(words[index])) continue;
      const matches = formsIn(sentence, words[index]);
      if (matches.length === 1) uncovered.delete(matches[0].token);
      if (matches.length > 1 && (open || matches.some(({ token }) => uncovered.has(token)))) open = true;
      else settled.add(words[index]);
    }
    if (open) undecided.push({ pair: pairs[at], words });
  }
  let steps = 0;
  for (const { pair, words } of undecided) {
    const forms = [...new Set(words.filter(isContent))].flatMap((word) => formsIn(sentence, word));
    const open = forms.map(({ token }) => token).filter((token) => uncovered.has(token));
    if (open.length === 0) continue;
    steps += forms.length * words.length ** 2;
    for (const token of steps > ALIGNER_STEPS ? open : alignmentOf(sentence, pair).tokens) uncovered.delete(token);
    if (uncovered.size === 0) break;
  }
  return { content, uncovered: [...uncovered] };
}

function mark({ tokens }: Answer, marks: boolean[]): void {
  for (let at = 0; at < tokens.length; at++) marks[tokens[at]] = true;
}

function hasForm(questions: QuestionWords, word: Word): boolean {
  for (let at = 0; at < questions.length; at++) {
    const { words } = questions[at];
    for (let each = 0; each < words.length; each++) if (areForms(words[each], word)) return true;
  }
  return false;
}

/** The target words that no pair of the batch was written for or contains, in any form. */
export function openTargets<Target extends Answer>(
  { sentence }: Block,
  { targets, pairs }: { targets: readonly Target[]; pairs: readonly Pair[] },
  questions?: QuestionWords,
): Target[] {
  const open: Target[] = [];
  if (targets.length === 0) return open;
  const taken = new Array<boolean>(sentence.words.length).fill(false);
  for (let at = 0; at < pairs.length; at++) {
    const { target, answers } = pairs[at];
    if (target) mark(target, taken);
    for (let each = 0; each < answers.length; each++) mark(answers[each], taken);
  }
  for (let at = 0; at < targets.length; at++) {
    const { tokens } = targets[at];
    let found = tokens.length === 0;
    for (let each = 0; each < tokens.length && !found; each++) {
      found =
        taken[tokens[each]] ||
        hasForm((questions ??= pairs.map((pair) => ({ words: wordsOf(pair.question) }))), sentence.words[tokens[each]]);
    }
    if (!found) open.push(targets[at]);
  }
  return open;
}
