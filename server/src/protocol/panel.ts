import type { Charts, SentenceReply } from '../service/sentence-view-model';
import { request } from './request';

export type * from '../service/sentence-view-model';

export const ViewSentence = request<{ uri: string; line: number }, SentenceReply>('qamr/viewSentence');

/** Apart from the above, so that a graph never waits for the whole file. */
export const ChartFile = request<{ uri: string }, Charts | null>('qamr/chartFile');
