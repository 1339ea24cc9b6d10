import type { Parse } from '../../language/model';
import { childrenOf, subtreeSpan } from '../../language/tree';
import type { Span } from '../../text/tokens';

/**
 * The first six are a word's own dependents. A `sharedSubject` is another verb's, `described` is the noun of a
 * participle or a relative clause, and `throughVerb` is what "made" gives "investments" in "China made investments".
 */
export type ArgumentKind =
  'core' | 'oblique' | 'adverbial' | 'clause' | 'conjunct' | 'modifier' | 'sharedSubject' | 'described' | 'throughVerb';

/** A phrase that the parse makes an argument of a word. */
export interface ParsedArgument {
  head: number;
  span: Span;
  kind: ArgumentKind;
}

const KINDS: [RegExp, ArgumentKind][] = [
  [/^(?:[nc]subj|i?obj|[cx]comp|obl:agent)/, 'core'],
  [/^(?:obl|nmod)/, 'oblique'],
  [/^adv(?:cl|mod)/, 'adverbial'],
  [/^acl/, 'clause'],
  [/^(?:conj|appos|flat)/, 'conjunct'],
];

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

/** The heads of a word's arguments that are not its dependents. */
function sharedArguments(parse: Parse, token: number): [head: number | undefined, ArgumentKind][] {
  const [parent, relation, tag] = [parse.heads[token], parse.relations[token], parse.tags[token]];
  if (tag.startsWith('VB')) {
    return /^(?:acl|amod)/.test(relation) ? [[parent, 'described']] : [[subjectOf(parse, token), 'sharedSubject']];
  }
  if (relation !== 'obj' || !/^NNS?$/.test(tag)) return [];
  const obliques = childrenOf(parse, parent).filter((child) => parse.relations[child].startsWith('obl'));
  return [subjectOf(parse, parent), ...obliques].map((head) => [head, 'throughVerb']);
}

export function parsedArguments(parse: Parse, token: number): ParsedArgument[] {
  const found = childrenOf(parse, token).map((head): ParsedArgument => ({
    head,
    span: [...subtreeSpan(parse, head)],
    kind: KINDS.find(([relation]) => relation.test(parse.relations[head]))?.[1] ?? 'modifier',
  }));
  const own = subtreeSpan(parse, token);
  for (const [head, kind] of sharedArguments(parse, token)) {
    if (head === undefined || parse.heads[head] === token) continue;
    // A noun's phrase holds the clause that describes it, which is no part of that clause's argument.
    const [start, end] = subtreeSpan(parse, head);
    found.push({ head, kind, span: head < token ? [start, Math.min(end, own[0])] : [Math.max(start, own[1]), end] });
  }
  return found;
}
