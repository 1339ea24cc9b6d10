// Scores suggested answers on the held-out articles, as SQuAD does, against the best of three people's answers.
import { collect, mapAhead } from '../src/job';
import { parsed } from '../src/language/model';
import { DEFAULT_SETTINGS } from '../src/settings';
import { rankAnswers, UNANSWERABLE } from '../src/suggest/answers/answers';
import { rulesFor } from '../src/suggest/rules/rule-file';
import { triplesOf } from '../src/suggest/rules/triples';
import { wordsOf } from '../src/text/words';
import { articleOf, type Figures, isHeldOut, model, percentOf, readSplit } from './files';
import { f1, isExact, normalWords } from './squad';

export async function evaluate(): Promise<Figures> {
  const blocks = (await readSplit('filtered')).filter(isHeldOut);
  const rules = await rulesFor(DEFAULT_SETTINGS);
  const scored = mapAhead(blocks, async (block) => {
    const sentence = await parsed(model, block.sentence);
    const normal = (tokens: readonly number[]): string[] =>
      normalWords(tokens.map((token) => sentence.tokens[token].text).join(' '));
    const own = triplesOf(block, sentence).map(async ({ question, answers }) => {
      const scores = await model.scoreSpans(sentence.words, wordsOf(question));
      const golds = answers.map(normal);
      const [ranked, alone] = [rules, new Map()].map((used: typeof rules) =>
        rankAnswers(sentence, question, scores, used)
          .slice(0, 3)
          .map(({ tokens }) => normal(tokens)),
      );
      const isRight = (guess: string[]): boolean => golds.some((gold) => isExact(guess, gold));
      return {
        exact: isRight(ranked[0]),
        F1: Math.max(...golds.map((gold) => f1(ranked[0], gold))),
        topThree: ranked.some(isRight),
        alone: isRight(alone[0]),
        denied: scores.unanswerable >= UNANSWERABLE,
      };
    });
    // Questions about another sentence of the same article stand for those that this one cannot answer.
    const other = blocks.find((one) => one !== block && articleOf(one) === articleOf(block));
    const foreign = (other?.pairs ?? [])
      .slice(0, 5)
      .map(({ question }) => model.scoreSpans(sentence.words, wordsOf(question)));
    return { own: await Promise.all(own), foreign: await Promise.all(foreign) };
  });
  const all = await collect(scored);
  const own = all.flatMap((one) => one.own);
  const share = (key: keyof (typeof own)[number]): number => percentOf(own.map((one) => one[key]));
  return {
    sentences: blocks.length,
    questions: own.length,
    exact: share('exact'),
    F1: share('F1'),
    'exact in top three': share('topThree'),
    'exact, without the rules': share('alone'),
    'said to have no answer': share('denied'),
    "another sentence's questions said to have no answer": percentOf(
      all.flatMap(({ foreign }) => foreign.map(({ unanswerable }) => unanswerable >= UNANSWERABLE)),
    ),
  };
}
