import type { BarName, Examples } from '../analysis/examples';
import type { Selection } from '../analysis/survey';
import type { Format, formatsFor } from '../exchange/formats';
import type { Edit } from '../format/edits';
import type { JobResult, TextFile } from '../job';
import type { Neighbours } from '../analysis/neighbours';
import type { CorpusView } from '../service/statistics';
import { type JobParams, request } from './request';

export const Formats = request<{ direction: 'import' | 'export' }, ReturnType<typeof formatsFor>>('qamr/formats');

/** The extensions of the files that an import takes from a folder. */
export const ImportedExtensions = request<{ from?: Format }, string[]>('qamr/importedExtensions');

/** For each file, given the start of its text, the format that it shows. It is null where there is doubt. */
export const DetectFormats = request<{ files: TextFile[] }, (Format | null)[]>('qamr/detectFormats');

export const ShowNeighbours = request<UriLine, Neighbours | null>('qamr/neighbours');

/** The edit that puts text into a file as sentences, at the block boundary that `line` leads to. */
export const PasteSentences = request<JobParams<UriLine & { text: string }>, Edit | null>('qamr/pasteSentences');

export interface CorpusScope extends Selection {
  /** The file in view, or '' if there is none. */
  uri: string;
  /** Every file of the workspace in its place, but for validation sheets. */
  workspace?: boolean;
}

export const CorpusStatistics = request<CorpusScope & { bars: number; open?: BarName }, CorpusView>(
  'qamr/corpusStatistics',
);

/** Lines count from 0. */
export interface UriLine {
  uri: string;
  line: number;
}

export const BarExamples = request<CorpusScope & BarName & { limit: number }, Examples>('qamr/examplesInView');

export const Report = request<JobParams<CorpusScope & { title: string }>, JobResult>('qamr/reportInView');

/** Null where there is no pair. `offered` has the project's tags, then the others that the file uses. */
export const PairTags = request<UriLine, { question: string; tags: string[]; offered: string[] } | null>(
  'qamr/pairTags',
);

export const TagPair = request<UriLine & { tags: string[] }, Edit[]>('qamr/tagPair');
