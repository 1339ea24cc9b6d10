// Scores the checks that need no model against the corpus's validators.
import { checkBlock } from '../src/checks/index';
import { answerTokens, type Pair, type Verdict } from '../src/format/model';
import { pairAt, type WrittenBatch, type WrittenBlock, type WrittenPair } from '../src/format/syntax';
import { DEFAULT_SETTINGS } from '../src/settings';
import { overlap } from '../src/text/tokens';
import { isContent, wordsOf } from '../src/text/words';
import { type Figures, percentOf, readSplit } from './files';

interface Checked {
  pair: WrittenPair;
  codes: Set<string>;
  hasError: boolean;
  /** Its batch's earlier pairs. */
  earlier: Pair[];
  /** The earlier pair that a finding says it repeats. */
  repeated?: Pair;
}

const VALIDITY_CODES = [
  'yes-no-question',
  'either-or-question',
  'no-sentence-word',
  'no-question-word',
  'question-about-wording',
  'question-word-not-first',
  'missing-question-mark',
];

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

/** Precision counts a pair that either validator gave the verdict. Recall is of the pairs that both did. */
function score(name: string, all: readonly Checked[], verdict: Verdict, flags: (each: Checked) => boolean): Figures {
  const votes = ({ pair }: Checked): number => pair.judgements.filter((each) => each.verdict === verdict).length;
  return {
    [`${name}: precision`]: percentOf(all.filter(flags).map((each) => votes(each) > 0)),
    [`${name}: recall`]: percentOf(all.filter((each) => votes(each) === 2).map(flags)),
  };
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

function hasSameStems({ pair, earlier }: Checked): boolean {
  return earlier.some((other) => overlap(answerTokens(pair), answerTokens(other)) && stemKey(pair) === stemKey(other));
}

export async function evaluate(): Promise<Figures> {
  const accepted = checkAll(await readSplit('filtered'));
  const blocks = await readSplit('full');
  const all = checkAll(blocks);
  // The rules of `sameMeaning` were chosen on the other half.
  const half = checkAll(blocks.filter((_, at) => at % 2 === 1));
  const figures = {
    'accepted pairs with an error': percentOf(accepted.map(({ hasError }) => hasError)),
    'accepted pairs with no-sentence-word': percentOf(accepted.map(({ codes }) => codes.has('no-sentence-word'))),
    ...score('repeats, same stems as a baseline', half, 'redundant', hasSameStems),
    ...score('repeats, both checks', half, 'redundant', ({ repeated }) => repeated !== undefined),
  };
  return VALIDITY_CODES.reduce(
    (sum, code) => ({ ...sum, ...score(code, all, 'invalid', ({ codes }) => codes.has(code)) }),
    figures,
  );
}
