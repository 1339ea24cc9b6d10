import { type Batch, type Block, newBatch, newBlock } from '../format/model';
import { printBlocks } from '../format/print';
import type { Corpus } from '../corpus/corpus';
import { OUTLINE_FILE } from '../corpus/files';
import type { SentenceCopies } from '../corpus/identity';
import type { Checkpoint, JobResult } from '../job';
import { conflictWarning } from './summary';
import { PersonalFiles } from './dealing';
import { judgesOf, Sheets } from './sheets';

function withoutJudgements(batch: Batch): Batch {
  return { ...batch, pairs: batch.pairs.map((pair) => ({ ...pair, judgements: [] })) };
}

/** What belongs to nobody: the sentence, its comments, the order of its batches, and pairs that name no writer. */
function outline(block: Block): Block {
  const batches = block.batches.map((batch) =>
    batch.writer === undefined ? withoutJudgements(batch) : newBatch({ writer: batch.writer, targets: batch.targets }),
  );
  return { ...block, batches };
}

/** The inverse of a merge: task files, filled sheets, and an outline that keeps the order. */
export async function splitCorpus(corpus: Corpus, checkpoint: Checkpoint): Promise<JobResult> {
  const outlines: string[] = [];
  let conflicts = 0;
  const tasks = new PersonalFiles();
  const sheets = new Sheets();
  const recording = ({ copies, sharesId }: SentenceCopies): boolean => sharesId || copies[0].hasComments;
  for await (const sentence of corpus.sentences(checkpoint, { recording })) {
    // What a merge displaced goes with its batch.
    const block = sentence.stored(false);
    conflicts += sentence.conflicts.length;
    outlines.push(printBlocks([outline(block)]));
    const start = newBlock(block.sentence, { id: block.id });
    for (const batch of block.batches) {
      if (batch.writer !== undefined) tasks.blockFor(batch.writer, start).batches.push(withoutJudgements(batch));
    }
    sheets.add(block, (batch) =>
      judgesOf(batch).map((judge, seat) => ({
        judge,
        seat,
        pairs: batch.pairs,
        linesFor: ({ judgements }) => judgements.filter((judgement) => judgement.judge === judge),
      })),
    );
  }
  const { eol } = corpus;
  const outlineFile = { name: OUTLINE_FILE, text: outlines.join('\n').replaceAll('\n', eol) };
  return {
    files: [outlineFile, ...tasks.print({ folder: 'tasks/', eol }), ...sheets.print({ folder: 'sheets/', eol })],
    messages: conflictWarning(conflicts),
  };
}
