// Scores `qamr ask` on the TREC questions: `dev` by default, or `train`. Nothing is trained on them.
import { csvRows } from '../src/exchange/csv-rows';
import { type Figures, percentOf, readData, service } from './files';
import { normalWords } from './squad';

const MOST_EXTRA_WORDS = 4;

function isRight(guess: string | undefined, golds: readonly string[]): boolean {
  const words = normalWords(guess ?? '');
  return golds
    .map(normalWords)
    .some(
      (gold) =>
        gold.length > 0 && gold.every((word) => words.includes(word)) && words.length <= gold.length + MOST_EXTRA_WORDS,
    );
}

export async function evaluate(split = 'dev'): Promise<Figures> {
  const golds = new Map<string, string[]>();
  for (const { cells } of csvRows(readData(`trec/${split}.qasp.csv`).text)) {
    golds.set(cells[2].trim(), [...(golds.get(cells[2].trim()) ?? []), cells[4]]);
  }
  const asked = await service.ask({
    questions: [...golds.keys()],
    files: [readData(`trec/${split}.sentences.txt`)],
    top: 1,
  });
  const results = asked.map(({ question, answers: [first] }) => ({
    right: isRight(first?.text, golds.get(question) ?? []),
    hasRule: !!first?.rule,
  }));
  return {
    questions: results.length,
    'first answer right': percentOf(results.map(({ right }) => right)),
    'right, where a rule reaches it': percentOf(results.filter(({ hasRule }) => hasRule).map(({ right }) => right)),
  };
}
