// Scores the checks against the corpus's validators. Usage: QAMR_DATA=… npx tsx server/training/evaluate-checks.ts
import { checkBlock } from '../src/checks/index';
import { overlap } from '../src/text/tokens';
import { isContent, wordsOf } from '../src/text/words';
import { readTsv } from '../src/exchange/tsv';
import { Document } from '../src/format/document';
import { answerTokens, type Pair, type Verdict } from '../src/format/model';
import { printBlocks } from '../src/format/print';
import { pairAt, type WrittenBatch, type WrittenBlock, type WrittenPair } from '../src/format/syntax';
import { type Code, DEFAULT_SETTINGS } from '../src/settings';
import { readData } from './files';

interface Checked {
  pair: WrittenPair;
  codes: Set<Code>;
  hasError: boolean;
  /** Its batch's earlier pairs. */
  earlier: Pair[];
  /** The earlier pair that a finding says it repeats. */
  repeated?: Pair;
}

const VALIDITY_CODES: Code[] = [
  'yes-no-question',
  'either-or-question',
  'no-sentence-word',
  'no-question-word',
  'question-about-wording',
  'question-word-not-first',
  'missing-question-mark',
];
const TEXT_CODES: Code[] = ['answer-not-in-sentence', 'ambiguous-answer', 'missing-answer', 'bad-redundancy-link'];

function readSplit(name: string): WrittenBlock[] {
  const text = printBlocks(readTsv(readData(`qamr/${name}.tsv`), readData('qamr/sentences.tsv')));
  return new Document(text).sentenceEntries().map((entry) => entry.block);
}

/** Each batch is checked alone, since a validator saw one batch and could link questions only within it. */
function checkBatch(block: WrittenBlock, batch: WrittenBatch): Checked[] {
  const { pairs } = batch;
  const findings = checkBlock({ ...block, batches: [batch], pairs }, DEFAULT_SETTINGS);
  return pairs.map((pair, at) => {
    const own = findings.filter(({ line }) => pair.line <= line && line <= pair.lastLine);
    const related = own.find((finding) => finding.related)?.related;
    return {
      pair,
      codes: new Set(own.map(({ code }) => code)),
      hasError: own.some(({ severity }) => severity === 'error'),
      earlier: pairs.slice(0, at),
      repeated: related && pairAt(block, related.line),
    };
  });
}

function checkAll(blocks: readonly WrittenBlock[]): Checked[] {
  return blocks.flatMap((block) => block.batches.flatMap((batch) => checkBatch(block, batch)));
}

function percent(part: number, whole: number, digits = 1): string {
  return whole === 0 ? '–' : `${((100 * part) / whole).toFixed(digits)}%`;
}

/** Precision counts a pair that either validator gave the verdict. Recall is of the pairs that both did. */
function printScore(name: string, all: readonly Checked[], verdict: Verdict, flags: (each: Checked) => boolean): void {
  const votes = ({ pair }: Checked): number => pair.judgements.filter((each) => each.verdict === verdict).length;
  const flagged = all.filter(flags);
  const precision = percent(flagged.filter((each) => votes(each) > 0).length, flagged.length);
  const [found, wanted] = [flagged, all].map((list) => list.filter((each) => votes(each) === 2).length);
  console.log(`| ${name} | ${flagged.length} | ${precision} | ${percent(found, wanted)} (${found} of ${wanted}) |`);
}

function stemKey({ question }: Pair): string {
  return [
    ...new Set(
      wordsOf(question)
        .filter(isContent)
        .map((word) => word.stems[0]),
    ),
  ]
    .sort()
    .join(' ');
}

function answersOverlap(a: Pair, b: Pair): boolean {
  return overlap(answerTokens(a), answerTokens(b));
}

function printRedundancy(title: string, all: readonly Checked[]): void {
  console.log(`\nAgainst Redundant, ${title}: flagged, precision, recall`);
  const score = (name: string, flags: (each: Checked) => boolean): void => printScore(name, all, 'redundant', flags);
  score('same stems and an overlapping answer', ({ pair, earlier }) =>
    earlier.some((other) => answersOverlap(pair, other) && stemKey(pair) === stemKey(other)),
  );
  score('both checks', ({ repeated }) => repeated !== undefined);
  score('both checks, where answers overlap', ({ pair, repeated }) => !!repeated && answersOverlap(pair, repeated));
  for (const code of ['redundant-question', 'duplicate-question'] as const) score(code, ({ codes }) => codes.has(code));
}

function printShare(name: string, accepted: readonly Checked[], flags: (each: Checked) => boolean): void {
  const { length } = accepted.filter(flags);
  console.log(`${name}: ${length} of ${accepted.length} accepted pairs (${percent(length, accepted.length, 2)})`);
}

/** An id ends in the numbers of its paragraph and sentence. */
function articleOf({ id = '' }: WrittenBlock): string {
  return id.replace(/:\d+:\d+$/, '');
}

const filtered = readSplit('filtered');
printShare('an error', checkAll(filtered), ({ hasError }) => hasError);
const articles = [...new Set(filtered.map(articleOf))].sort();
for (const [half, name] of ['first', 'second'].entries()) {
  const accepted = checkAll(filtered.filter((block) => articles.indexOf(articleOf(block)) % 2 === half));
  printShare(`no-sentence-word, ${name} half of the articles`, accepted, ({ codes }) => codes.has('no-sentence-word'));
}

const blocks = readSplit('full');
const all = checkAll(blocks);
console.log('\nAgainst Invalid: flagged, precision, recall');
printScore('every pair', all, 'invalid', () => true);
for (const code of [...VALIDITY_CODES, ...TEXT_CODES]) printScore(code, all, 'invalid', ({ codes }) => codes.has(code));
printRedundancy('all sentences', all);
// The rules of `sameMeaning` were chosen on the other half.
printRedundancy('held-out sentences', checkAll(blocks.filter((_, at) => at % 2 === 1)));
