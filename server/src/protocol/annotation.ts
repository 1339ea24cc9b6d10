import type { AnswerMove } from '../editing/answer-keys';
import type { DraftAction } from '../editing/drafts';
import type { NewPair } from '../editing/new-pair';
import type { Progress } from '../editing/summary';
import type { Edit, Position, TextRange } from '../format/edits';
import type { Focus } from '../suggest/pairs/suggest';
import { request } from './request';

export interface UriPosition {
  uri: string;
  position: Position;
}

/** What to show for the cursor's place. Asking also tells the server where the user is. */
export const AtCursor = request<
  UriPosition,
  {
    answers: TextRange[];
    questions: TextRange[];
    progress: Progress;
  } | null
>('qamr/atCursor');

export const MoveAnswer = request<UriPosition & { move: AnswerMove }, Edit | null>('qamr/moveAnswer');

/** The edits that keep a file's answers on their words. Other clients get them when they save. */
export const MarkEdits = request<{ uri: string }, Edit[]>('qamr/markEdits');

/** What our client adds to `textDocument/didChange`. */
export interface ChangeReason {
  /** The change is an undo or a redo. */
  isUndo?: boolean;
}

export const NextUnfinished = request<UriPosition, Position | null>('qamr/nextUnfinished');

/** Each of `own` lacks its question. Its answer is the selection, the focus, or a word that is left. */
export const NewPairs = request<
  { uri: string; line: number; selections?: TextRange[]; focus?: Focus; suggest: boolean },
  { own: NewPair[]; suggested: NewPair[] }
>('qamr/newPairs');

/** Tells the server which lines the user can see, so that it checks their meaning first. */
export const LinesInView = request<{ uri: string; first: number; last: number }, null>('qamr/linesInView');

/** Edits, and where the cursor goes once they are made. */
export interface CursorEdits {
  edits: Edit[];
  cursor: Position;
}

// The review's keys must be decided before the server could answer, so the client knows this much of the format.
export { isDraftLine } from '../format/draft-line';

/** Null if the sentence has no draft, old or new. */
export const DraftSentence = request<UriPosition, CursorEdits | null>('qamr/draftSentence');
export const ReviewDraft = request<UriPosition & { action: DraftAction }, CursorEdits | null>('qamr/reviewDraft');

/** Commands that the server runs, through `workspace/executeCommand`. */
export const APPLY_EDIT = 'qamr.server.applyEdit';
export const CHECK_WORKSPACE = 'qamr.server.checkWorkspace';
export const ACCEPT_MOVES = 'qamr.server.acceptMoves';

/** Commands that only our own client has. The server uses them if `Preferences.clientCommands` is set. */
export const PLACE_CURSOR = 'qamr.placeCursor';
export const SHOW_SENTENCE = 'qamr.showSentence';
