import { tidySpaces } from '../text/fold';
import { metadataOf } from '../format/metadata';
import type { Pair } from '../format/model';
import type { Blocks } from './conversion';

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

/** The keys that a corpus's sentences have, sorted. Every row of an export has them all, so that it has one type. */
export async function metadataKeys(blocks: Blocks): Promise<string[]> {
  const keys = new Set<string>();
  for await (const block of blocks) for (const key of metadataOf(block).keys()) keys.add(key);
  return [...keys].sort();
}

/** Without those that have columns of their own. */
export function otherKeys(keys: readonly string[]): string[] {
  return keys.filter((key) => key !== 'document' && key !== 'position');
}
