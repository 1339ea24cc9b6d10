import type { Count } from '../analysis/statistics';
import type { Highlights } from '../editing/uses';
import type { Range } from '../format/syntax';
import type { Figure } from '../graph/layout/model';
import type { UnplacedPair } from '../graph/model';

// In this file, lines count from the start of the file.

export interface WordDetail {
  range: Range;
  /** The token that a new pair should be about. */
  token: number;
  /** Only a node has one. */
  predicateScore?: number;
  isUncovered: boolean;
}

export interface PairDetail {
  /** The pair's own line. */
  range: Range;
  /** The last of its property and judgement lines. */
  lastLine: number;
  /** Where its question's words and its answer stand in the sentence. */
  highlights: Highlights;
  text: string;
  isDraft: boolean;
}

export type PanelChart = 'externalPhrases' | 'questionWords';

export interface Charts<Bar = Count> extends Record<PanelChart, Bar[]> {
  pairs: number;
  /** The questions that have an external phrase. */
  externalQuestions: number;
}

/** All that the panel shows of one block. */
export interface SentenceView {
  id?: string;
  /** The sentence's own line. */
  line: number;
  /** A validation sheet shows its sentence and nothing else. */
  isSheet: boolean;
  figure: Figure;
  /** One for each of `figure.words`. */
  words: WordDetail[];
  /** For each of `figure.edges`, the indices of the pairs that state it. The label's own pair is first. */
  edgePairs: number[][];
  pairs: PairDetail[];
  /** The answered pairs that are on no edge, by their index in `pairs`. */
  unplaced: UnplacedPair[];
  charts: Charts<Count & { lines: number[] }>;
}

export interface SentenceReply {
  view?: SentenceView;
  /** Why there is no view, if the block could not be read. */
  problem?: string;
}
