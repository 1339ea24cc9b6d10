import type { BarName, Examples } from '../analysis/examples';
import type { Statistics } from '../analysis/statistics';
import type { Selection } from '../analysis/survey';
import type { ExportInput } from '../exchange/export';
import type { ImportInput } from '../exchange/import';
import type { Edit } from '../format/edits';
import { job, request } from './request';

export { EXPORT_FORMATS, FORMATS, IMPORT_FORMATS } from '../exchange/formats';

export const Import = job<ImportInput>('qamr/import');
export const Export = job<ExportInput>('qamr/export');

/** The edit that puts text into a file as sentences, at the block boundary that `line` leads to. */
export const PasteSentences = job<{ uri: string; line: number; text: string }, Edit | null>('qamr/pasteSentences');

export interface CorpusScope extends Selection {
  /** The file in view, or '' if there is none. */
  uri: string;
  /** Every file of the workspace in its place, but for validation sheets. */
  workspace?: boolean;
}

export interface CorpusView {
  /** Each chart has only its first `bars`, and the `open` one. */
  statistics: Statistics;
  /** Whoever could be selected. */
  writers: string[];
  files: number;
  /** Blocks with a line that could not be read. What could be read of them is counted. */
  faultyBlocks: number;
}

export const CorpusStatistics = request<CorpusScope & { bars: number; open?: BarName }, CorpusView>(
  'qamr/corpusStatistics',
);

/** Lines count from 0. */
export interface Place {
  uri: string;
  line: number;
}

export const BarExamples = request<CorpusScope & BarName & { limit: number }, Examples<Place>>('qamr/barExamples');

export const Report = job<CorpusScope & { title: string }>('qamr/report');

/** Null where there is no pair. `offered` has the project's tags, then the others that the file uses. */
export const PairTags = request<Place, { question: string; tags: string[]; offered: string[] } | null>('qamr/pairTags');

export const TagPair = request<Place & { tags: string[] }, Edit[]>('qamr/tagPair');
