import { withoutSheets } from '../analysis/statistics';
import { counted, total } from '../figures';
import type { Entry } from '../format/document';
import { type Block, isValid, type Pair, pairsOf } from '../format/model';
import { printBlocks, printTokens } from '../format/print';
import { type JobResult, type Pace, readBlocks, type TextFile, uniqueIds } from '../job';
import { Changes, type NamedBlock, type Writer } from './conversion';
import { everyAnswer } from './foreign-answers';
import type { ExportFormat } from './formats';
import { writeJsonLines } from './jsonl';
import { writeQasp } from './qasp';
import { writeReadable } from './readable';
import { writeSentenceTable } from './sentence-table';
import { writeSpreadsheet } from './spreadsheet';
import { writeSquad } from './squad';
import { adjudicatedBlock, filteredBlock } from './subsets';
import { writeTsv } from './tsv';

export interface ExportInput {
  files: TextFile[];
  to: ExportFormat;
  /** Only the pairs that pass the paper's filter. */
  filtered?: boolean;
  /** Only the accepted pairs, with the rulings applied. */
  adjudicated?: boolean;
}

type Counter = (block: Block, pairs: readonly Pair[]) => number;

const inPairs =
  (count: (pair: Pair) => number | boolean): Counter =>
  (_, pairs) =>
    total(pairs, (pair) => Number(count(pair)));

const commentsOf: Counter = ({ comments, closingComments, batches }, pairs) =>
  comments.length +
  closingComments.length +
  total([...batches, ...pairs], (part) => part.comments.length) +
  total(
    pairs,
    ({ judgements, ruling }) => total(judgements, (one) => one.comments.length) + (ruling?.comments.length ?? 0),
  );

/** What only some formats can hold: how to tell the user, and how to count it in a block. */
const PARTS = {
  pairs: ['Pairs, left out', (_, pairs) => pairs.length],
  bareSentences: ['Sentences with no pairs, left out', (_, pairs) => Number(pairs.length === 0)],
  tokens: ['Given tokenisations, left out', ({ sentence }) => printTokens(sentence).length],
  writers: [
    'Batches, written without their writer and target words',
    ({ batches }) => batches.filter(({ writer, targets }) => writer ?? targets.length > 0).length,
  ],
  openTasks: [
    'Tasks with no pairs, left out',
    ({ batches }) => batches.filter(({ pairs }) => pairs.length === 0).length,
  ],
  judges: ['Judgements, written without their validator and verdict', inPairs(({ judgements }) => judgements.length)],
  rejections: [
    'Pairs that a validator rejected, written like the rest (the filter leaves them out)',
    inPairs((pair) => !isValid(pair)),
  ],
  rulings: ['Rulings, left out (the adjudicated set applies them)', inPairs(({ ruling }) => ruling !== undefined)],
  numbers: ['Pair numbers, left out', inPairs(({ number }) => number !== undefined)],
  sheetKeys: [
    'Keys of validation sheets, left out',
    ({ batches }) => batches.filter(({ sheetKey }) => sheetKey).length,
  ],
  ambiguity: [
    'Ambiguous answers, written as their first occurrence',
    inPairs((pair) => everyAnswer(pair).filter(({ ambiguous }) => ambiguous).length),
  ],
  tags: ['Tags, left out', inPairs(({ tags }) => tags.length)],
  allowed: [
    'Switched-off checks, left out',
    (block, pairs) => total([block, ...pairs], ({ allowed }) => allowed.length),
  ],
  comments: ['Comments, left out', commentsOf],
} satisfies Record<string, [string, Counter]>;

type Part = keyof typeof PARTS;

const NOTES: Part[] = ['sheetKeys', 'allowed', 'comments'];
const TEAM: Part[] = ['tokens', 'writers', 'judges', 'rejections', 'rulings', 'tags'];

function* writeQamr(blocks: readonly NamedBlock[]): Iterable<string> {
  for (const [at, block] of blocks.entries()) yield (at > 0 ? '\n' : '') + printBlocks([block]);
}

const WRITERS: Record<ExportFormat, { write: Writer; lacks: Part[] }> = {
  tsv: { write: writeTsv, lacks: ['bareSentences', 'openTasks', 'rulings', 'ambiguity', 'tags', ...NOTES] },
  sentences: { write: writeSentenceTable, lacks: ['pairs'] },
  readable: { write: writeReadable, lacks: [...TEAM, ...NOTES] },
  squad: { write: writeSquad, lacks: [...TEAM, 'ambiguity', ...NOTES] },
  qasp: { write: writeQasp, lacks: ['bareSentences', ...TEAM, 'ambiguity', ...NOTES] },
  jsonl: { write: writeJsonLines, lacks: [] },
  csv: { write: writeSpreadsheet, lacks: ['tokens', 'numbers', ...NOTES] },
  qamr: { write: writeQamr, lacks: [] },
};

/** Writes `.qamr` files as one foreign file. Throws an InputError at the first line that cannot be read. */
export async function runExport({ files, to, filtered, adjudicated }: ExportInput, pace: Pace): Promise<JobResult> {
  const read: Entry[] = [];
  for (const [at, file] of files.entries()) {
    const entries = await readBlocks(file, (done, all) => pace(at + done / all, 2 * files.length));
    for (const entry of entries) read.push(entry);
  }
  const changes = new Changes();
  const given: Block[] = withoutSheets(read).map(({ block }) => block);
  changes.note('Sentences of validation sheets, left out', read.length - given.length);
  const { write, lacks } = WRITERS[to];
  const ids = uniqueIds(given);
  const blocks = given.map((block, at): NamedBlock => {
    if (block.id !== undefined && block.id !== ids[at]) changes.note('Ids that were already taken, given a number');
    const decided = adjudicated ? adjudicatedBlock(block) : block;
    return { ...(filtered ? filteredBlock(decided) : decided), id: ids[at] };
  });

  const pieces: string[] = [];
  for (const piece of write(blocks, changes)) {
    await pace(blocks.length + pieces.push(piece), 2 * blocks.length + 2);
  }
  for (const part of lacks) {
    const [what, count]: [string, Counter] = PARTS[part];
    changes.note(
      what,
      total(blocks, (block) => count(block, pairsOf(block))),
    );
  }
  const [before, after] = [given, blocks].map((list) => total<Block>(list, (block) => pairsOf(block).length));
  const pairs =
    after === before ? counted(after, 'pair') : `${after.toLocaleString('en')} of ${counted(before, 'pair')}`;
  const summary = `Exported ${counted(blocks.length, 'sentence')}${to === 'sentences' ? '' : ` and ${pairs}`}.`;
  return { output: pieces.join(''), messages: [summary, ...changes.messages()] };
}
