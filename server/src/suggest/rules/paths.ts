import type { Parse, ParsedSentence } from '../../language/model';
import { childrenOf } from '../../language/tree';

const NAMED_BY_PREPOSITION = /^(?:obl|nmod|acl|advcl)$/;
const LONGEST_PATH = 4;

/** A token's relation, with its preposition where that tells more: `obl:to`. */
function labelOf({ words, parse }: ParsedSentence, token: number): string {
  const relation = parse.relations[token];
  const marker =
    words[childrenOf(parse, token).find((child) => /^(?:case|mark)$/.test(parse.relations[child])) ?? -1]?.key ?? '';
  return NAMED_BY_PREPOSITION.test(relation) && /^[a-z]+$/.test(marker) ? `${relation}:${marker}` : relation;
}

const known = new WeakMap<Parse, (string | undefined)[][]>();

/** The way through the parse to each token, such as `↑nsubj ↓obl:to`, unless it is too long to be a rule's. */
export function pathsFrom(sentence: ParsedSentence, start: number): (string | undefined)[] {
  const { parse } = sentence;
  const own = known.get(parse) ?? [];
  known.set(parse, own);
  if (own[start]) return own[start];
  const steps = new Map([[start, [] as string[]]]);
  for (const [via, path] of steps) {
    const head = parse.heads[via];
    for (const token of path.length < LONGEST_PATH ? [head, ...childrenOf(parse, via)] : []) {
      if (token < 0 || steps.has(token)) continue;
      steps.set(token, [...path, token === head ? `↑${labelOf(sentence, via)}` : `↓${labelOf(sentence, token)}`]);
    }
  }
  return (own[start] = parse.heads.map((_, token) => (token === start ? '=' : steps.get(token)?.join(' '))));
}
