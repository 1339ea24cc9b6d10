import type { Comparison } from '../analysis/compare/model';
import { request } from './request';

export { GRAPH_FORMATS, type GraphFormat } from '../graph/formats';

/** What the panel's compare tab is opened with. Every file is named by its URI. */
export interface ComparisonsShown {
  uri: string;
  comparisons: Comparison[];
}

/** The line, from 0, that the sentence with this id is on now. Null if there is no longer such a sentence. */
export const SentenceLine = request<{ uri: string; id: string }, number | null>('qamr/sentenceLine');
