import { tokenize } from '../../text/tokens';
import { distance } from 'fastest-levenshtein';

const LONGEST_COMPARED = 40;

function areSwapped(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return a.length === b.length && a.slice(0, at) + a[at + 1] + a[at] + a.slice(at + 2) === b;
}

/** The typoDistance of the finger between two folded words, or Infinity if one is no typo of the other. */
export function typoDistance(typed: string, meant: string): number {
  const length = Math.max(typed.length, meant.length);
  if (length < 3 || length > LONGEST_COMPARED || Math.abs(typed.length - meant.length) > 2) return Infinity;
  const count = areSwapped(typed, meant) ? 1 : distance(typed, meant);
  return count <= (length > 5 ? 2 : 1) ? count : Infinity;
}

/** A question with one of its words replaced. */
export function withWord(question: string, at: number, text: string): string {
  const { start, end } = tokenize(question)[at];
  return question.slice(0, start) + text + question.slice(end);
}
