import type { Sentence } from '../src/english/sentence';
import { headOf } from '../src/english/tree';
import { readTsv } from '../src/exchange/tsv';
import type { Block } from '../src/format/model';
import { unpaced } from '../src/job';
import { cluesOf } from '../src/suggest/clues';
import { headChoice } from '../src/suggest/head-choice';
import type { Ranker } from '../src/suggest/ranker';
import { learnRules, trialsOf } from '../src/suggest/rule-learning';
import { spanChoice, spansAround } from '../src/suggest/span-choice';
import { triplesOf } from '../src/suggest/triples';
import { readData } from './files';
import { type Example, exampleOf, trainNetwork } from './network-training';

const LEAST_SENTENCES_OF_A_RULE = 2;
const RULE_FOLDS = 5;

export function readCorpus(name: 'full' | 'filtered'): Block[] {
  return readTsv(readData(`qamr/${name}.tsv`), readData('qamr/sentences.tsv'));
}

/** The answer without punctuation at its ends, which no suggestion has. */
function trimmed({ words }: Sentence, answer: readonly number[]): readonly number[] {
  const isWord = (token: number): boolean => words[token].wordClass !== 'punctuation';
  return answer.some(isWord) ? answer.slice(answer.findIndex(isWord), answer.findLastIndex(isWord) + 1) : answer;
}

export async function trainRanker(blocks: readonly Block[]): Promise<Ranker> {
  const trials = await trialsOf(blocks.flatMap(triplesOf), unpaced);
  const numbers = new Map(blocks.map(({ sentence }, at) => [sentence, at]));
  const numberOf = (sentence: Sentence): number => numbers.get(sentence) ?? 0;
  const heads: Example[] = [];
  const spans: Example[] = [];
  for (let fold = 0; fold < RULE_FOLDS; fold++) {
    // The network must learn how far to trust rules on sentences that they were not made from.
    const isHeld = (sentence: Sentence): boolean => numberOf(sentence) % RULE_FOLDS === fold;
    const others = trials.filter(({ triple, sentence }) => !isHeld(sentence) && !isHeld(triple.sentence));
    const rules = await learnRules(others, LEAST_SENTENCES_OF_A_RULE, unpaced);
    for (const { sentence, question, answers } of blocks.filter((block) => isHeld(block.sentence)).flatMap(triplesOf)) {
      const clues = cluesOf(sentence, question);
      const given = answers.map((answer) => trimmed(sentence, answer));
      const tops = given.map((answer) => headOf(clues.parse, answer));
      const votes = sentence.words.map((_, token) => tops.filter((top) => top === token).length);
      heads.push(exampleOf(headChoice(clues, rules, [...votes.keys()]), votes, numberOf(sentence)));
      for (const head of new Set(tops)) {
        const around = spansAround(clues, head);
        const own = given.filter((_, at) => tops[at] === head);
        const chosen = around.map(
          ([start, end]) => own.filter((one) => one[0] === start && one.at(-1) === end - 1).length,
        );
        if (around.length > 1 && chosen.some(Boolean)) {
          spans.push(exampleOf(spanChoice(clues, head, around), chosen, numberOf(sentence)));
        }
      }
    }
  }
  const rules = await learnRules(trials, LEAST_SENTENCES_OF_A_RULE, unpaced);
  return { rules, heads: trainNetwork(heads), spans: trainNetwork(spans) };
}
