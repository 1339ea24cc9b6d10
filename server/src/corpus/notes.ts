import { isDraftLine } from '../format/draft-line';
import type { Commented } from '../format/model';

// A merge keeps what it must remember in comments, which every release reads and no check trips over.

/** Two versions that a person must choose between. It names no file, so that merging again adds no other. */
export const CONFLICT = '# conflict: ';
/** A line of a pair or judgement that a newer version has taken the place of. */
export const DISPLACED = '# displaced: ';
/** What the last merge saw of a batch. See `merge/record.ts`. */
export const RECORD = '# merged: ';

export const isConflictNote = (comment: string): boolean => comment.startsWith(CONFLICT);

/** It is the merge's own or a draft, and no part of the annotation. */
export function isBookkeeping(comment: string): boolean {
  return comment.startsWith(RECORD) || comment.startsWith(DISPLACED) || isDraftLine(comment);
}

/** A project whose judgements have all been displaced is still one that judges. */
export function recallsJudgement(comment: string): boolean {
  return comment.startsWith(`${DISPLACED}  > `) || (comment.startsWith(RECORD) && comment.includes(' j'));
}

export function hasConflict({ comments }: Commented): boolean {
  return comments.length > 0 && comments.some(isConflictNote);
}

export function noteConflict(comments: string[], text: string): void {
  if (!comments.includes(CONFLICT + text)) comments.push(CONFLICT + text);
}
