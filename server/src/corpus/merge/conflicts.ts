import { type Block, type Pair, pairsOf } from '../../format/model';
import type { FileLine } from '../files';
import { CONFLICT, isConflictNote } from '../notes';

export interface Conflict extends FileLine {
  message: string;
  /** The corpus has a `# conflict:` note for it. */
  isNoted?: boolean;
}

/** The open conflicts of a block whose sentence is `at` a line. */
export function conflictsIn(block: Block, at: FileLine, lineOf: (pair: Pair) => FileLine): Conflict[] {
  const describe = (what: string, note: string): string =>
    `${what} has two versions: ${note.slice(CONFLICT.length)}. Keep the right one in the corpus, and delete the "# conflict:" line.`;
  return [
    ...block.comments.filter(isConflictNote).map((note) => ({ ...at, message: describe('This sentence', note) })),
    ...pairsOf(block).flatMap((pair) =>
      pair.comments
        .filter(isConflictNote)
        .map((note) => ({ ...lineOf(pair), message: describe(`"${pair.question}"`, note) })),
    ),
  ].map((conflict) => ({ ...conflict, isNoted: true }));
}
