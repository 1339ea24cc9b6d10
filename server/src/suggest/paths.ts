import { hashText, mix } from '../english/hashing';
import type { Parse } from '../english/parser';
import type { Word } from '../english/words';
import { childrenOf } from '../english/tree';

/** The way through a parse from one token to another. */
export interface Path {
  /** Such as `↑nsubj ↓obl:to`. The path from a token to itself is `=`. */
  text: string;
  hash: number;
  /** Of its ups and downs alone. */
  shape: number;
  steps: number;
  firstStep: number;
  lastStep: number;
  /** The token before the last. */
  via: number;
}

const NAMED_BY_PREPOSITION = /^(?:obl|nmod|acl|advcl)$/;
const NO_STEPS: Path = { text: '=', hash: 0, shape: 0, steps: 0, firstStep: 0, lastStep: 0, via: -1 };

/** The paths of one sentence, each found when first asked for. */
class Paths {
  /** Each token's relation, with its preposition where that tells more: `obl:to`. */
  readonly labels: string[];
  /** Each token's preposition or subordinating word, or -1. */
  readonly markers: number[];
  private readonly labelHashes: number[];
  private readonly known: (Path[] | undefined)[] = [];

  constructor(
    words: readonly Word[],
    private readonly parse: Parse,
  ) {
    const { relations } = parse;
    this.markers = words.map(
      (_, token) => childrenOf(parse, token).find((child) => /^(?:case|mark)$/.test(relations[child])) ?? -1,
    );
    this.labels = relations.map((relation, token) => {
      const marker = words[this.markers[token]]?.key ?? '';
      return NAMED_BY_PREPOSITION.test(relation) && /^[a-z]+$/.test(marker) ? `${relation}:${marker}` : relation;
    });
    this.labelHashes = this.labels.map(hashText);
  }

  /** The path to each token. */
  from(start: number): Path[] {
    return (this.known[start] ??= this.walk(start));
  }

  private walk(start: number): Path[] {
    const paths = new Array<Path>(this.labels.length);
    paths[start] = NO_STEPS;
    const reached = [start];
    for (const via of reached) {
      const head = this.parse.heads[via];
      const { text, hash, shape, steps, firstStep } = paths[via];
      for (const token of [head, ...childrenOf(this.parse, via)]) {
        if (token < 0 || paths[token]) continue;
        const [arrow, direction, below] = token === head ? ['↑', 1, via] : ['↓', 2, token];
        const lastStep = mix(direction, this.labelHashes[below]);
        paths[token] = {
          text: `${steps > 0 ? `${text} ` : ''}${arrow}${this.labels[below]}`,
          hash: mix(hash, lastStep),
          shape: mix(shape, direction),
          steps: steps + 1,
          firstStep: steps > 0 ? firstStep : lastStep,
          lastStep,
          via,
        };
        reached.push(token);
      }
    }
    return paths;
  }
}

const pathsOfParse = new WeakMap<Parse, Paths>();

export function pathsOf(words: readonly Word[], parse: Parse): Paths {
  let paths = pathsOfParse.get(parse);
  if (!paths) pathsOfParse.set(parse, (paths = new Paths(words, parse)));
  return paths;
}
