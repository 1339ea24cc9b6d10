import type { Edit } from '../format/edits';
import type { Decision, Direction, ReviewStep } from '../team/adjudicate';
import type { Agreement } from '../team/agreement';
import type { Marking } from '../team/judge';
import type { Listing, PairsWanted } from '../team/listing';
import type { Step } from '../team/next-steps';
import type { SideBySide } from '../team/writers';
import { request } from './request';

/** `line` counts from 0. */
export interface Cursor {
  uri: string;
  line: number;
}

export const RedundancyLinks = request<Cursor, string[]>('qamr/redundancyLinks');
export const Mark = request<Cursor & { link?: string }, Marking>('qamr/mark');

export const StepReview = request<Cursor & { direction: Direction }, ReviewStep | null>('qamr/stepReview');
export const Rule = request<Cursor & { judge: string; decision: Decision }, Edit[]>('qamr/rule');

/** `uri` is the file in view, if any. The figures are for it alone, or for the workspace. */
export interface TeamScope {
  uri: string;
  onlyThisFile: boolean;
}

/** A notification from the server, once it knows that a stored file or a setting has changed. */
export const FILES_CHANGED = 'qamr/filesChanged';

export const ShowTeam = request<TeamScope, { agreement: Agreement; steps: Step[] }>('qamr/showTeam');
export const ListPairs = request<TeamScope & { subject: PairsWanted; limit: number }, Listing>('qamr/pairsInView');

/** Null where there is no sentence. */
export const CompareWriters = request<Cursor & { writers: string[] }, SideBySide | null>('qamr/writersInView');

/** What the panel's team tab is opened with, to show something other than the figures. */
export type TeamArgument =
  { view: 'review'; uri: string; step: ReviewStep; isPaused: boolean } | { view: 'writers'; writers: string[] };
