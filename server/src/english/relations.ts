import { bestClass, Features, type Weights } from './hashing';
import type { TaggedWords } from './transitions';
import { childrenOf } from './tree';

/** Universal Dependencies relations. `root` is last, since it is never chosen. */
export const RELATIONS = (
  'dep nsubj nsubj:pass obj iobj csubj ccomp xcomp obl obl:agent obl:unmarked vocative expl advcl advmod discourse aux aux:pass ' +
  'cop mark nmod nmod:poss nmod:unmarked nmod:desc appos nummod acl acl:relcl amod det case conj cc fixed flat compound ' +
  'compound:prt list parataxis punct root'
).split(' ');

const features = new Features();

export function relationFeatures({ spellings, tags }: TaggedWords, tree: { heads: number[] }, token: number): Features {
  const w = (at = -1): number => spellings[at]?.word ?? 0;
  const t = (at = -1): number => tags[at] ?? -1;
  const head = tree.heads[token];
  const own = childrenOf(tree, token);
  const siblings = childrenOf(tree, head);
  const place = siblings.indexOf(token);
  const [before, after] = [siblings[place - 1], siblings[place + 1]];
  const side = Math.sign(token - head);
  const both = (t(token) * 64 + t(head)) * side;
  const f = features.clear().add(side).add(both).add(w(token), side).add(t(token), side).add(t(head), side);
  f.add(w(token), both).add(w(head), t(token), side).add(w(token), w(head)).add(spellings[token].suffixes[2], side);
  f.add(both, Math.min(Math.abs(token - head), 5)).add(both, t(tree.heads[head]));
  f.add(w(own[0]), side).add(w(own[0]), both).add(t(own[0]), t(own[1]), side).add(w(own[1]), side).add(t(own[0]), both);
  f.add(t(own.at(-1)), t(token))
    .add(w(own[0]), w(head))
    .add(t(own[0]), t(head), side)
    .add(t(own[2]), t(head), side);
  f.add(both, t(before)).add(both, t(after)).add(both, w(after)).add(both, w(before));
  f.add(both, w(siblings[place + 2])).add(both, w(siblings.findLast((sibling) => sibling < head)));
  return f.add(t(token - 1), t(token), t(token + 1)).add(spellings[token].shape, spellings[head].shape, side);
}

export function labelArcs(weights: Weights, words: TaggedWords, heads: number[]): string[] {
  const tree = { heads };
  return heads.map((head, token) =>
    head < 0 ? 'root' : RELATIONS[bestClass(weights, relationFeatures(words, tree, token), RELATIONS.length - 1)],
  );
}
