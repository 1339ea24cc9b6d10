import { groupBy } from '../figures';
import { InputError } from '../format/input-error';
import { questionKey } from '../format/links';
import { type Block, type Pair, pairsOf } from '../format/model';
import { printVerdict } from '../format/print';
import type { Corpus } from '../corpus/corpus';
import { refuseFaulty } from '../corpus/files';
import { byQuestion } from '../corpus/merge/batch';
import { asIntended } from '../corpus/merge/judgements';
import { digestsOf, readSheetKey, wordingOf } from '../corpus/sheet-keys';
import { type Checkpoint, collect } from '../job';
import { agree, isFilled, type Opinion } from '../corpus/opinions';
import { AGREEMENT_LINE } from './thresholds';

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
  agreed: number;
  /** `agreed` is above the line that validators must stay above. */
  passed: boolean;
  /** More than `questions` if the sheet has only a part of the key. */
  keyQuestions: number;
  misses: Miss[];
}

/** A ruling, or else what anyone said. The writer's answer counts unless every validator rejected the question. */
function keyOpinions(pair: Pair): Opinion[] {
  if (isFilled(pair.ruling)) return [pair.ruling];
  const made = pair.judgements.filter(isFilled);
  const stands = pair.answers.length > 0 && (made.length === 0 || made.some(({ verdict }) => verdict === 'answered'));
  return stands ? [{ verdict: 'answered', answers: pair.answers }, ...made] : made;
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

/** Scores a sheet against a key. A question left unjudged counts as a miss. */
export async function scoreSheet(sheets: Corpus, key: Corpus, checkpoint: Checkpoint): Promise<Score> {
  const keyBlocks = (await collect(key.sentences(checkpoint))).map(({ block }) => block);
  const [sheet] = sheets.files;
  const ofWording = groupBy(keyBlocks, ({ sentence }) => wordingOf(sentence));
  const misses: Miss[] = [];
  let questions = 0;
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
        if (given && expected.some((opinion) => agree(given, opinion))) continue;
        const accepted = [...new Set(expected.map(printVerdict))];
        misses.push({ line, question: pair.question, given: given ? printVerdict(given) : '', expected: accepted });
      }
    }
  }
  if (questions === 0) throw new InputError('This sheet has no questions.', undefined, sheet.name);
  const agreed = questions - misses.length;
  const keyQuestions = keyBlocks.flatMap(pairsOf).length;
  return { questions, agreed, passed: agreed / questions > AGREEMENT_LINE, keyQuestions, misses };
}
