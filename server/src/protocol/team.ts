import type { Edit } from '../format/edits';
import type { TextFile } from '../job';
import type { Decision, Direction, ReviewStep } from '../team/adjudicate';
import type { Agreement } from '../team/agreement';
import type { Assignment } from '../team/assign';
import type { Marking } from '../team/judge';
import type { Listing, Subject } from '../team/listing';
import type { MergeResult } from '../team/merge';
import type { Test } from '../team/qualify';
import type { Validation } from '../team/validate';
import type { SideBySide } from '../team/writers';
import { job, request } from './request';

export const Assign = job<Assignment>('qamr/assign');
export const Validate = job<Validation>('qamr/validate');
export const Merge = job<{ files: TextFile[] }, MergeResult>('qamr/merge');
export const Split = job<{ files: TextFile[] }>('qamr/split');
/** The score as text. */
export const Qualify = job<Test, string>('qamr/qualify');

/** `line` counts from 0. */
export interface Cursor {
  uri: string;
  line: number;
}

export const RedundancyLinks = request<Cursor, string[]>('qamr/redundancyLinks');
export const Mark = request<Cursor & { link?: string }, Marking>('qamr/mark');

export const StepReview = request<Cursor & { direction: Direction }, ReviewStep | null>('qamr/stepReview');
export const Rule = request<Cursor & { judge: string; decision: Decision }, Edit>('qamr/rule');

/** `uri` is the file in view, if any. The figures are for it alone, or for the workspace. */
export interface TeamScope {
  uri: string;
  onlyThisFile: boolean;
}

export const ShowTeam = request<TeamScope, { agreement: Agreement; conflicts: number }>('qamr/showTeam');
export const ListPairs = request<TeamScope & { subject: Subject; limit: number }, Listing>('qamr/listPairs');

/** Null where there is no sentence. */
export const CompareWriters = request<Cursor & { writers: string[] }, SideBySide | null>('qamr/compareWriters');

/** What the panel's team tab is opened with, to show something other than the figures. */
export type TeamArgument =
  { view: 'review'; uri: string; step: ReviewStep; isPaused: boolean } | { view: 'writers'; writers: string[] };
