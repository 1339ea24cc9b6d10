import type { Sentence } from '../text/sentence';
import { indicesOf } from '../text/tokens';
import { groupBy } from '../figures';
import { answerOf } from '../format/answers';
import { InputError } from '../format/input-error';
import { questionKey } from '../format/links';
import { type Block, type Pair, pairsOf } from '../format/model';
import { printVerdict } from '../format/print';
import type { Corpus } from '../corpus/corpus';
import { refuseFaulty } from '../corpus/files';
import { byQuestion } from '../corpus/merge/batch';
import { asIntended } from '../corpus/merge/judgements';
import { digestsOf, readSheetKey, wordingOf } from '../corpus/sheet-keys';
import type { Checkpoint } from '../job';
import { agree, isFilled, likeness, type Opinion } from '../corpus/opinions';
import { QUALIFYING_F1 } from './thresholds';

export interface Miss {
  /** On the sheet, from 1. */
  line: number;
  question: string;
  /** Empty if the question was not judged. */
  given: string;
  expected: string[];
}

export interface Score {
  questions: number;
  /** The questions whose own F1 reaches the usual line. The others are the `misses`. */
  agreed: number;
  /** The mean over the questions, and the line that it must be above. */
  tokenF1: number;
  line: number;
  passed: boolean;
  /** More than `questions` if the sheet has only a part of the key. */
  keyQuestions: number;
  misses: Miss[];
}

/** A ruling, or else what anyone said. The writer's answer counts unless every validator rejected the question. */
export function keyOpinions(pair: Pair): Opinion[] {
  if (isFilled(pair.ruling)) return [pair.ruling];
  const made = pair.judgements.filter(isFilled);
  const stands = pair.answers.length > 0 && (made.length === 0 || made.some(({ verdict }) => verdict === 'answered'));
  return stands ? [{ verdict: 'answered', answers: pair.answers }, ...made] : made;
}

/** The token F1 with the closest answer of the key. A rejection earns 1 if the key has one too. */
export function creditFor(given: Opinion, expected: readonly Opinion[]): number {
  const creditBy = (opinion: Opinion): number =>
    given.verdict === 'answered' ? likeness('tokenF1', given.answers, opinion.answers) : Number(agree(given, opinion));
  return Math.max(0, ...expected.map(creditBy));
}

/** The answer of someone who does not read: the sentence, with or without its last token. */
export function wholeSentence(sentence: Sentence): Opinion {
  const ends = [sentence.tokens.length, Math.max(1, sentence.tokens.length - 1)];
  return { verdict: 'answered', answers: ends.map((end) => answerOf(sentence, indicesOf([0, end]))) };
}

/** The key's pairs for one of the sheet's batches: those of the same batch if it has it, or else of the sentence. */
function keyPairs(blocks: readonly Block[], digest: string): Pair[] {
  const same = blocks.flatMap((block) => {
    const digests = digestsOf(block, block.batches);
    return block.batches.filter(
      ({ sheetKey }, at) => digest === (sheetKey ? readSheetKey(sheetKey).digest : digests[at]),
    );
  });
  return same.length > 0 ? pairsOf({ batches: same }) : blocks.flatMap(pairsOf);
}

/** Scores a sheet against a key. A question left unjudged earns nothing. */
export async function scoreSheet(sheets: Corpus, key: Corpus, checkpoint: Checkpoint): Promise<Score> {
  const [sheet] = sheets.files;
  const asked = new Set(sheet.copies.map(({ wording }) => wording));
  const keyBlocks: Block[] = [];
  let keyQuestions = 0;
  for await (const { block } of key.sentences(checkpoint)) {
    keyQuestions += pairsOf(block).length;
    if (asked.has(wordingOf(block.sentence))) keyBlocks.push(block);
  }
  const ofWording = groupBy(keyBlocks, ({ sentence }) => wordingOf(sentence));
  const misses: Miss[] = [];
  let [questions, earned, unearned] = [0, 0, 0];
  for (const copy of sheet.copies) {
    const [block, firstLine] = [copy.read(), copy.line];
    refuseFaulty(block, copy);
    for (const { sheetKey, pairs } of block.batches) {
      if (sheetKey === undefined) {
        throw new InputError('This is not a validation sheet.', firstLine + (pairs[0]?.line ?? 0) + 1, sheet.name);
      }
      const known = byQuestion(keyPairs(ofWording.get(wordingOf(block.sentence)) ?? [], readSheetKey(sheetKey).digest));
      for (const pair of pairs) {
        const line = firstLine + pair.line + 1;
        const expected = (known.get(questionKey(pair.question)) ?? []).flatMap(keyOpinions);
        if (expected.length === 0) {
          throw new InputError('The key has no answer to this question on this sentence.', line, sheet.name);
        }
        questions++;
        const given = asIntended(pair).judgements.find(isFilled);
        const credit = given ? creditFor(given, expected) : 0;
        earned += credit;
        unearned += creditFor(wholeSentence(block.sentence), expected);
        if (credit >= QUALIFYING_F1) continue;
        const accepted = [...new Set(expected.map(printVerdict))];
        misses.push({ line, question: pair.question, given: given ? printVerdict(given) : '', expected: accepted });
      }
    }
  }
  if (questions === 0) throw new InputError('This sheet has no questions.', undefined, sheet.name);
  const agreed = questions - misses.length;
  // On very short sentences, the whole sentence would reach the usual line.
  const [tokenF1, line] = [earned / questions, Math.max(QUALIFYING_F1, unearned / questions)];
  return { questions, agreed, tokenF1, line, passed: tokenF1 > line, keyQuestions, misses };
}
