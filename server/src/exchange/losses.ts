import { isValid } from '../corpus/status';
import { total } from '../figures';
import { fieldOn } from '../format/metadata';
import { type Block, everyAnswer, type Pair } from '../format/model';
import { printTokens } from '../format/print';

type Counter = (block: Block, pairs: readonly Pair[]) => number;

const inPairs =
  (count: (pair: Pair) => number | boolean): Counter =>
  (_, pairs) =>
    total(pairs, (pair) => Number(count(pair)));

const commentsOf: Counter = ({ comments, closingComments, batches }, pairs) =>
  comments.filter((comment) => !fieldOn(comment)).length +
  closingComments.length +
  total([...batches, ...pairs], (part) => part.comments.length) +
  total(
    pairs,
    ({ judgements, ruling }) => total(judgements, (one) => one.comments.length) + (ruling?.comments.length ?? 0),
  );

/** What only some formats can hold: how to tell the user, and how to count it in a block. */
export const PARTS = {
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
  metadata: ['Lines of metadata, left out', ({ comments }) => comments.filter(fieldOn).length],
  metadataButDocument: [
    'Lines of metadata other than the document, left out',
    ({ comments }) => comments.filter((comment) => (fieldOn(comment)?.[0] ?? 'document') !== 'document').length,
  ],
  comments: ['Comments, left out', commentsOf],
} satisfies Record<string, [string, Counter]>;

export type Part = keyof typeof PARTS;

export const NOTES: Part[] = ['sheetKeys', 'allowed', 'comments'];
export const TEAM: Part[] = ['tokens', 'writers', 'judges', 'rejections', 'rulings', 'tags'];
