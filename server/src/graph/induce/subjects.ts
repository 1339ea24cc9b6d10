import type { Parse } from '../../language/model';
import { childrenOf } from '../../language/tree';

/**
 * The subject of a predicate, its own or the one that it shares. A coordinated verb shares the first verb's, and an
 * infinitive takes the object of the verb above it ("persuaded her to sell") or else its subject ("tried to sell").
 */
export function subjectOf(parse: Parse, token: number): number | undefined {
  const { heads, relations, tags } = parse;
  const dependent = (head: number, relation: RegExp): number | undefined =>
    childrenOf(parse, head).find((child) => relation.test(relations[child]));
  const own = dependent(token, /^(?:[nc]subj|expl)/);
  if (own !== undefined || heads[token] < 0 || !tags[token].startsWith('VB')) return own;
  switch (relations[token]) {
    case 'xcomp':
      return dependent(heads[token], /^i?obj$/) ?? subjectOf(parse, heads[token]);
    case 'conj':
    case 'advcl':
      return subjectOf(parse, heads[token]);
    default:
      return undefined;
  }
}
