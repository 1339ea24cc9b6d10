import { tidySpaces } from '../text/fold';
import type { Pair } from '../format/model';

// What another format says of a question and this one has no place for is kept in a comment above the pair.

type ForeignField = 'question id' | 'label';

/** No comment for a value that an export would write anyway. */
export function fieldComments(field: ForeignField, value: string, usual: string): string[] {
  const tidy = tidySpaces(value);
  return tidy && tidy !== usual ? [`# ${field} = ${tidy}`] : [];
}

export function fieldOf({ comments }: Pair, field: ForeignField): string | undefined {
  const start = `# ${field} = `;
  return comments.find((comment) => comment.startsWith(start))?.slice(start.length);
}

/** The id of a block's question, which counts from 0, where it has none of its own. */
export function usualQuestionId(blockId: string, index: number): string {
  return `${blockId}#${index + 1}`;
}
