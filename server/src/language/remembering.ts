import { LRUCache } from 'lru-cache';
import type { LanguageModel, Words } from './model';

function remembered<Result>(
  max: number,
  work: (...texts: Words[]) => Promise<Result>,
): (...texts: Words[]) => Promise<Result> {
  const results = new LRUCache<string, Promise<Result>>({ max });
  return (...texts) => {
    const key = texts.map((words) => words.map(({ text }) => text).join(' ')).join('\n');
    let result = results.get(key);
    if (!result) results.set(key, (result = work(...texts)));
    return result;
  };
}

/** Typing re-reads a block on every key, and asks the model the same things again. The sizes hold a few screens. */
export function remembering(model: LanguageModel): LanguageModel {
  return {
    parse: remembered(600, (sentence) => model.parse(sentence)),
    scoreSpans: remembered(1500, (sentence, question) => model.scoreSpans(sentence, question)),
    compare: remembered(5000, (question, other) => model.compare(question, other)),
  };
}
