// Scores the checks that need the model, on the held-out articles.
import { checkBlock, checkMeaning } from '../src/checks';
import { statusOf } from '../src/corpus/status';
import { answerTokens, isPlaced } from '../src/format/model';
import type { WrittenBlock, WrittenPair } from '../src/format/syntax';
import { collect, mapAhead } from '../src/job';
import { DEFAULT_SETTINGS } from '../src/settings';
import { overlap } from '../src/text/tokens';
import { type Figures, isHeldOut, model, percentOf, readSplit } from './files';

/** Each batch is checked alone, since a validator saw one batch and could link questions only within it. */
async function flagged(block: WrittenBlock, pairs: WrittenPair[], code: string): Promise<boolean[]> {
  const checks = { 'answer-does-not-fit': 'off', 'redundant-question': 'off', [code]: 'warning' } as const;
  const findings = await checkMeaning(
    { ...block, batches: [{ ...block.batches[0], pairs }], pairs },
    { ...DEFAULT_SETTINGS, checks },
    model,
  );
  return pairs.map(({ line }) => findings.some((finding) => finding.line === line));
}

/** Each pair with the answer of the next pair of its sentence that shares no word with anyone's answer to it. */
function swapped(pairs: readonly WrittenPair[]): WrittenPair[] {
  return pairs.flatMap((pair, at) => {
    const given = [pair, ...pair.judgements].flatMap(({ answers }) => answers.flatMap(({ tokens }) => tokens));
    const other = [...pairs.slice(at + 1), ...pairs.slice(0, at)].find((one) => !overlap(answerTokens(one), given));
    return other
      ? { ...pair, answers: other.answers.filter(isPlaced).map((answer) => ({ ...answer, line: pair.line })) }
      : [];
  });
}

/** As its writer sees it. A validator's agreement would silence the check. */
const unjudged = (pair: WrittenPair): WrittenPair => ({ ...pair, judgements: [] });

export async function evaluate(): Promise<Figures> {
  const fits = await collect(
    mapAhead((await readSplit('filtered')).filter(isHeldOut), async (block) => ({
      pairs: block.pairs,
      own: await flagged(block, block.pairs.map(unjudged), 'answer-does-not-fit'),
      swapped: await flagged(block, swapped(block.pairs).map(unjudged), 'answer-does-not-fit'),
    })),
  );
  const batches = (await readSplit('full'))
    .filter(isHeldOut)
    .flatMap((block) => block.batches.map((batch) => ({ block, batch })));
  const repeats = await collect(
    mapAhead(batches, async ({ block, batch }) => {
      const { pairs } = batch;
      const byWords = checkBlock({ ...block, batches: [batch], pairs }, DEFAULT_SETTINGS).filter(({ code }) =>
        /^(?:redundant|duplicate)-/.test(code),
      );
      const byModel = await flagged(block, pairs, 'redundant-question');
      return pairs.map((pair, at) => ({
        votes: pair.judgements.filter(({ verdict }) => verdict === 'redundant').length,
        byWords: byWords.some(({ line }) => line === pair.line),
        byModel: byModel[at],
      }));
    }),
  );
  const pairs = repeats.flat();
  const both = pairs.filter(({ votes }) => votes === 2);
  return {
    'swapped answers flagged': percentOf(fits.flatMap((one) => one.swapped)),
    'filtered pairs flagged as not fitting': percentOf(fits.flatMap(({ own }) => own)),
    'pairs that all three agree on flagged as not fitting': percentOf(
      fits.flatMap((one) => one.own.filter((_, at) => statusOf(one.pairs[at]) === 'accepted')),
    ),
    'pairs that both validators call redundant': both.length,
    'of those, found by the words': percentOf(both.map(({ byWords }) => byWords)),
    'of those, found with paraphrases': percentOf(both.map(({ byWords, byModel }) => byWords || byModel)),
    'paraphrases flagged': pairs.filter(({ byModel }) => byModel).length,
    'of those, called redundant by a validator': percentOf(
      pairs.filter(({ byModel }) => byModel).map(({ votes }) => votes > 0),
    ),
    'unrejected pairs flagged as paraphrases': percentOf(
      pairs.filter(({ votes }) => votes === 0).map(({ byModel }) => byModel),
    ),
  };
}
