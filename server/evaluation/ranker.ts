// Cross-validates the rules and the ranker by sentence, scoring as SQuAD does against the best of three human answers.
import type { Sentence } from '../src/text/sentence';
import { indicesOf } from '../src/text/tokens';
import { type Clues, cluesOf } from '../src/suggest/clues';
import { ruleVotes } from '../src/suggest/head-choice';
import { decodeNetwork, encodeNetwork } from '../src/suggest/network';
import { type Ranker, rankSpans } from '../src/suggest/ranker';
import { triplesOf } from '../src/suggest/rules/triples';
import { readCorpus, trainRanker } from '../training/ranker-training';
import { f1, isExact, normalWords } from './squad';

const FOLDS = 5;

/** The subtrees of the nodes that have votes, best first. */
function subtreesBy(votes: readonly number[], { traits }: Clues): number[][] {
  return [...votes.keys()]
    .filter((node) => votes[node] > 0)
    .sort((a, b) => votes[b] - votes[a])
    .map((node) => indicesOf([traits[node].start, traits[node].end]));
}

const METHODS: Record<string, (ranker: Ranker, clues: Clues) => number[][]> = {
  'whole rules': ({ rules }, clues) => subtreesBy(ruleVotes(clues, rules).whole, clues),
  'rules with back-off': ({ rules }, clues) => {
    const { whole, single } = ruleVotes(clues, rules);
    return subtreesBy(
      whole.map((vote, node) => vote + single[node]),
      clues,
    );
  },
  ranker: (ranker, clues) => rankSpans(ranker, clues).map(({ span }) => indicesOf(span)),
};

function scoresOf(sentence: Sentence, guesses: number[][], answers: (readonly number[])[]): number[] {
  const normal = (tokens: readonly number[]): string[] =>
    normalWords(tokens.map((token) => sentence.tokens[token].text).join(' '));
  const golds = answers.map(normal);
  const top = guesses.slice(0, 3).map(normal);
  const exact = top.map((guess) => golds.some((gold) => isExact(guess, gold)));
  return [
    exact.at(0) ?? 0,
    Math.max(...golds.map((gold) => f1(top.at(0) ?? [], gold))),
    exact.includes(true),
    top.length > 0,
  ].map(Number);
}

async function crossValidate(): Promise<void> {
  const [full, filtered] = [readCorpus('full'), readCorpus('filtered')];
  // Sentences of one article share names and phrases, so an article stays in one fold.
  const articleOf = ({ id = '' }: { id?: string }): string => id.split(':').slice(0, 3).join(':');
  const articles = [...new Set(full.map(articleOf))];
  const sums = new Map(Object.keys(METHODS).map((name) => [name, [0, 0, 0, 0]]));
  let questions = 0;
  for (let fold = 0; fold < FOLDS; fold++) {
    const isHeld = (block: { id?: string }): boolean => articles.indexOf(articleOf(block)) % FOLDS === fold;
    const { rules, heads, spans } = await trainRanker(full.filter((block) => !isHeld(block)));
    const stored = { rules, heads: decodeNetwork(encodeNetwork(heads)), spans: decodeNetwork(encodeNetwork(spans)) };
    for (const { sentence, question, answers } of filtered.filter(isHeld).flatMap(triplesOf)) {
      const clues = cluesOf(sentence, question);
      questions++;
      for (const [name, sum] of sums) {
        scoresOf(sentence, METHODS[name](stored, clues), answers).forEach((score, at) => (sum[at] += score));
      }
    }
    console.error(`fold ${fold + 1} of ${FOLDS}: ${questions} questions so far`);
  }
  const rows = [...sums].map(([method, sum]) => {
    const [exact, F1, topThree, answered] = sum.map((total) => ((100 * total) / questions).toFixed(1));
    return { method, exact, F1, topThree, answered };
  });
  console.table(rows);
}

void crossValidate();
