import { Document, type Entry } from '../format/document';
import { InputError } from '../format/input-error';
import { type Pace, readBlocks, type TextFile, uniqueIds } from '../job';

export interface BlockChoice {
  file: TextFile;
  /** Only the sentences with these ids. */
  ids?: string[];
  /** Only the sentence whose block holds this line, from 0. */
  line?: number;
}

/** The chosen blocks, with their ids for export. Only those need to be readable. */
export async function chosenBlocks(
  { file, ids, line }: BlockChoice,
  pace: Pace,
): Promise<{ id: string; entry: Entry }[]> {
  const document = ids || line !== undefined ? new Document(file.text) : undefined;
  const entries = document?.sentenceEntries() ?? (await readBlocks(file, pace));
  const refuseFaulty = ({ block, firstLine }: Entry): void => {
    const problem = block.problems.at(0);
    if (problem) throw new InputError(problem.message, firstLine + problem.line + 1, file.name);
  };
  const allIds = uniqueIds(entries.map(({ block }) => block));
  const unknown = ids?.find((id) => !allIds.includes(id));
  if (unknown !== undefined) {
    // The id may be in a block that could not be read.
    document?.entries.filter(({ block }) => !block.sentenceRange).forEach(refuseFaulty);
    throw new InputError(`No sentence has the id "${unknown}".`, undefined, file.name);
  }
  if (document && line !== undefined) refuseFaulty(document.entryAt(line));
  const atLine =
    line === undefined ? undefined : (entries.findLast(({ firstLine }) => firstLine <= line) ?? entries[0]);
  const chosen = entries
    .map((entry, at) => ({ id: allIds[at], entry }))
    .filter(({ id, entry }) => (!ids || ids.includes(id)) && (!atLine || entry === atLine));
  for (const { entry } of chosen) refuseFaulty(entry);
  return chosen;
}
