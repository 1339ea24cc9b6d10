import { tidySpaces } from '../text/fold';
import type { Block } from './model';

// What is known of a sentence besides its annotation. It is stored in `# key = value` comments above the sentence, so
// every release keeps it, and a validation sheet, which takes no comments, never shows it.

export type Metadata = Record<string, string>;

const FIELD = /^#\s+([\p{L}_][\p{L}\p{N}_.-]*)\s*=\s*(\S.*)$/u;

/** The keys that say where a sentence stands. `before` and `after` hold its neighbours' text. */
export const PLACE_KEYS = ['document', 'position', 'before', 'after'];

export function fieldOn(comment: string): [key: string, value: string] | undefined {
  const found = FIELD.exec(comment);
  return found ? [found[1], tidySpaces(found[2])] : undefined;
}

/** Where a key is repeated, the last line counts. */
export function metadataOf({ comments }: Pick<Block, 'comments'>): Map<string, string> {
  return new Map(comments.map(fieldOn).filter((field) => field !== undefined));
}

/** Another format's name for a field, as a key that reads back. `id` and `tokens` are the format's own. */
export function keyFor(name: string): string {
  return name
    .trim()
    .replace(/[^\p{L}\p{N}_.-]+/gu, '_')
    .replace(/^(?=[\p{N}.-]|(?:id|tokens)?$)/u, '_');
}

/** Sets fields, and leaves the other comments as they are. An empty value sets nothing. */
export function withMetadata(block: Block, fields: Metadata): Block {
  let { comments } = block;
  for (const [name, given] of Object.entries(fields)) {
    const [key, value] = [keyFor(name), tidySpaces(given)];
    if (!value || metadataOf({ comments }).get(key) === value) continue;
    comments = [...comments.filter((comment) => fieldOn(comment)?.[0] !== key), `# ${key} = ${value}`];
  }
  return { ...block, comments };
}

export interface PlaceInDocument {
  /** Empty if unknown. */
  document: string;
  /** Counts from 1, and is 0 if unknown. */
  position: number;
}

/** An id such as `harbour-3` in the document `harbour` gives the position, and saves a line. */
export function placeOf(block: Pick<Block, 'id' | 'comments'>): PlaceInDocument {
  const fields = metadataOf(block);
  const document = fields.get('document') ?? '';
  const inId = document && block.id?.startsWith(document) ? block.id.slice(document.length) : '';
  const position = /^\d{1,9}$/.exec(fields.get('position') ?? '') ?? /(?<=^[-:._])\d{1,9}$/.exec(inId);
  return { document, position: Number(position?.[0] ?? 0) };
}

export function withPlace(block: Block, { document, position }: PlaceInDocument): Block {
  const named = withMetadata(block, { document });
  return position === 0 || placeOf(named).position === position
    ? named
    : withMetadata(named, { position: String(position) });
}
