import { linkedPair, linkTo, questionKey } from '../format/links';
import type { Commented, Judgement, Pair } from '../format/model';
import { printJudgement } from '../format/print';
import { meaningOf } from './identity';
import { unite } from './order';
import type { Place } from './sources';

export interface Conflict extends Place {
  message: string;
}

/** What a merge cannot attach stays in the corpus as a comment. It names no file, so merging again adds no other. */
export function noteOf(text: string): string {
  return `# conflict: ${text}`;
}

export function keepNote(comments: string[], note: string): void {
  if (!comments.includes(note)) comments.push(note);
}

/** A judgement whose redundancy link, read among the pairs `from`, names the same pair among those of `into`. */
export function relinked<P extends Pair>(
  judgement: Judgement,
  from: readonly P[],
  into: readonly Pair[],
  matches: ReadonlyMap<P, Pair>,
): Judgement {
  const named = judgement.link === undefined ? undefined : linkedPair(from, judgement.link);
  const match = named && matches.get(named);
  return match ? { ...judgement, link: linkTo(into, match) } : judgement;
}

function saysTheSame(a: Judgement, b: Judgement): boolean {
  const linkOf = ({ link = '' }: Judgement): string => questionKey(link.replace(/\[1\]$/, ''));
  return a.verdict === b.verdict && meaningOf(a.answers) === meaningOf(b.answers) && linkOf(a) === linkOf(b);
}

/** Two versions of one judgement or ruling. If both are filled in and differ, the second becomes a note on the pair. */
export function reconcile(
  pair: Commented,
  [preferred, other]: [Judgement, Judgement],
  role: 'judgement' | 'ruling',
  report: (message: string) => void,
): Judgement {
  const kept = preferred.verdict === 'pending' && other.verdict !== 'pending' ? other : preferred;
  if (other.verdict !== 'pending' && !saysTheSame(kept, other)) {
    const [stands, noted] = [kept, other].map((judgement) => printJudgement(judgement, role).trim());
    keepNote(pair.comments, noteOf(`another version has ${noted}`));
    report(`This ${role} has two versions. "${stands}" stands, and "${noted}" is kept as a comment.`);
  }
  return { ...kept, comments: unite([preferred.comments, other.comments]) };
}
