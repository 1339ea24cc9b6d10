import { isSamePerson } from '../corpus/people';
import { isValid, passesFilter } from '../corpus/status';
import { addCount } from '../figures';
import { metadataOf } from '../format/metadata';
import { answerTokens, type Block, type Pair, pairsOf } from '../format/model';
import { coverageOf } from '../corpus/coverage';
import { externalPhrases } from './external-phrases';
import { questionPhrase } from './question-phrases';

// What one block adds to the statistics. An edit makes a new block, so only that one is surveyed again.

/** Which pairs count. All of them, by default. */
export interface Selection {
  writer?: string;
  /** Only those that pass the paper's filter. */
  filtered?: boolean;
  /** Only those of the sentences that have this metadata. */
  where?: [key: string, value: string];
}

export const PAIR_CHARTS = ['questionWords', 'questionPhrases', 'externalPhrases', 'answerLengths', 'tags'] as const;
export type PairChart = (typeof PAIR_CHARTS)[number];

/** A bar that a pair counts towards, and the words of its question that put it there. */
export interface BarEntry {
  chart: PairChart;
  key: string;
  typesAnswer?: boolean;
  firstWord?: number;
  endWord?: number;
}

export interface Survey {
  pairs: Pair[];
  validPairs: number;
  filteredPairs: number;
  /** The questions that have an external phrase. */
  externalQuestions: number;
  /** For each of the selected batches that has a writer: the writer, and its target words as one string. */
  work: { writer: string; group: string }[];
  counts: Record<PairChart, Map<string, number>>;
  /** For each external phrase, its uses that type the answer. */
  typingUses: Map<string, number>;
  contentWords: number;
  uncovered: number[];
}

export function barEntriesOf({ sentence }: Block, pair: Pair): BarEntry[] {
  const { word, phrase, firstWord, endWord } = questionPhrase(pair.question);
  const entries: BarEntry[] = [
    { chart: 'questionWords', key: word, firstWord, endWord },
    { chart: 'questionPhrases', key: phrase, firstWord, endWord },
  ];
  for (const { phrase: key, typesAnswer, firstWord, endWord } of externalPhrases(sentence, pair)) {
    entries.push({ chart: 'externalPhrases', key, typesAnswer, firstWord, endWord });
  }
  const { length } = answerTokens(pair);
  if (length > 0) entries.push({ chart: 'answerLengths', key: String(length) });
  pair.tags.forEach((key, at) => pair.tags.indexOf(key) === at && entries.push({ chart: 'tags', key }));
  return entries;
}

export function noCounts(): Survey['counts'] {
  return Object.fromEntries(PAIR_CHARTS.map((chart) => [chart, new Map()])) as Survey['counts'];
}

function survey(block: Block, { writer, filtered }: Selection): Survey | undefined {
  const own = block.batches.filter((batch) => writer === undefined || isSamePerson(batch.writer, writer));
  if (!block.sentence.text || (writer !== undefined && own.length === 0)) return undefined;
  const batches = filtered ? own.map((batch) => ({ ...batch, pairs: batch.pairs.filter(passesFilter) })) : own;
  const pairs = pairsOf({ batches });
  const counts = noCounts();
  const typingUses = new Map<string, number>();
  let externalQuestions = 0;
  for (const pair of pairs) {
    const entries = barEntriesOf(block, pair);
    if (entries.some(({ chart }) => chart === 'externalPhrases')) externalQuestions++;
    for (const { chart, key, typesAnswer } of entries) {
      addCount(counts[chart], key);
      if (typesAnswer) addCount(typingUses, key);
    }
  }
  const { content, uncovered } = coverageOf({ ...block, batches });
  return {
    pairs,
    validPairs: pairs.filter(isValid).length,
    filteredPairs: pairs.filter(passesFilter).length,
    externalQuestions,
    work: batches.flatMap(({ writer, targets }) =>
      writer === undefined ? [] : { writer, group: targets.map(({ source }) => source).join('\n') },
    ),
    counts,
    typingUses,
    contentWords: content.length,
    uncovered,
  };
}

const surveys = new WeakMap<Block, Map<string, Survey | undefined>>();

/** Nothing for a block that has no sentence, other metadata, or no work by the selected writer. */
export function surveyOf(block: Block, selection: Selection): Survey | undefined {
  const { where } = selection;
  if (where && metadataOf(block).get(where[0]) !== where[1]) return undefined;
  let known = surveys.get(block);
  if (!known) surveys.set(block, (known = new Map<string, Survey | undefined>()));
  const key = `${selection.filtered ? 'filtered' : 'all'}${selection.writer === undefined ? '' : ` ${selection.writer}`}`;
  if (!known.has(key)) known.set(key, survey(block, selection));
  return known.get(key);
}
