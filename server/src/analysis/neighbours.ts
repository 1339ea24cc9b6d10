import type { Document, Entry } from '../format/document';
import { metadataOf, placeOf } from '../format/metadata';

/** What surrounds a sentence. It holds only text of the document, so a validator may see it. */
export interface Neighbours {
  /** Empty where the sentence names none. The neighbours are then those of its file. */
  document: string;
  position: number;
  before?: string;
  sentence: string;
  after?: string;
}

/**
 * The sentences before and after the one at a line. A sample stores them with it. Otherwise they are looked for in
 * its file and then in `others`, since a task file or a sheet holds only part of a document.
 */
export async function neighboursAt(
  own: Document,
  line: number,
  others: () => AsyncIterable<Document>,
): Promise<Neighbours | null> {
  const index = own.indexAt(line);
  const { block } = own.entries[index];
  const { id, sentence } = block;
  if (!sentence.text) return null;
  /** Only the blocks that mention `word` are parsed. */
  const find = async (word: string, fits: (other: Entry['block']) => boolean): Promise<Entry['block'] | undefined> => {
    const inFile = ({ entries }: Document): Entry | undefined =>
      entries.find((entry) => entry.lines.some((text) => text[0] === '#' && text.includes(word)) && fits(entry.block));
    let found = inFile(own);
    if (!found) for await (const other of others()) if ((found = inFile(other))) break;
    return found?.block;
  };
  // A sheet has no metadata, but the corpus's copy of its sentence does.
  const described =
    placeOf(block).document || id === undefined
      ? block
      : ((await find(
          id,
          (other) => other.id === id && other.sentence.text === sentence.text && !!placeOf(other).document,
        )) ?? block);
  const { document, position } = placeOf(described);
  const textAt = async (key: string, step: number): Promise<string | undefined> => {
    const stored = metadataOf(described).get(key);
    if (stored !== undefined) return stored;
    if (position === 0 || !document) {
      const next = (own.entries[index + step] as Entry | undefined)?.block;
      return next && placeOf(next).document === document ? next.sentence.text || undefined : undefined;
    }
    if (position + step === 0) return undefined;
    const isNext = (other: Entry['block']): boolean =>
      placeOf(other).document === document && placeOf(other).position === position + step;
    return (await find(document, isNext))?.sentence.text;
  };
  return {
    document,
    position,
    before: await textAt('before', -1),
    sentence: sentence.text,
    after: await textAt('after', 1),
  };
}
