import { LRUCache } from 'lru-cache';
import { callOn, type LanguageModel, modelThrough } from './model';

/** Typing re-reads a block on every key, and asks the model the same things again. The sizes hold a few screens. */
export function remembering(model: LanguageModel): LanguageModel {
  const cache = (max: number): LRUCache<string, Promise<unknown>> => new LRUCache({ max });
  const results = { parse: cache(600), scoreSpans: cache(1500), labelRoles: cache(200), compare: cache(5000) };
  return modelThrough((call) => {
    const [method, ...given] = call;
    const key = given.map((one) => (typeof one === 'number' ? one : one.map(({ text }) => text).join(' '))).join('\n');
    let result = results[method].get(key);
    if (!result) results[method].set(key, (result = callOn(model, call)));
    return result;
  });
}
