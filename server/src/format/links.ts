import { fold } from '../text/fold';
import { addEscapes, maskEscapes, removeEscapes } from './escapes';
import type { Pair } from './model';

// A `!redundant` verdict names another question of the batch by its words, which survive reordering and merging.
// Where the batch asks the same words more than once, `[2]` picks the second.

const keys = new Map<string, string>();
/** More than the questions of one sentence, which a merge or a check asks for over and over. */
const REMEMBERED_KEYS = 5000;

/** Equal for the same question, whatever its case, spacing or final question mark. */
export function questionKey(question: string): string {
  let key = keys.get(question);
  if (key === undefined) {
    if (keys.size >= REMEMBERED_KEYS) keys.clear();
    keys.set(question, (key = fold(question).replace(/ |[ ?]+$/g, '')));
  }
  return key;
}

function namesakes<P extends Pair>(pairs: readonly P[], question: string): P[] {
  const key = questionKey(question);
  return pairs.filter((pair) => questionKey(pair.question) === key);
}

export function linkTo(batchPairs: readonly Pair[], pair: Pair): string {
  const same = namesakes(batchPairs, pair.question);
  return addEscapes(pair.question, /\[(?=\d+\]$)/g) + (same.length > 1 ? `[${same.indexOf(pair) + 1}]` : '');
}

export function linkedPair<P extends Pair>(batchPairs: readonly P[], link: string): P | undefined {
  const mark = /\[(\d+)\]$/.exec(maskEscapes(link));
  return namesakes(batchPairs, removeEscapes(link.slice(0, mark?.index)))[mark ? Number(mark[1]) - 1 : 0];
}
