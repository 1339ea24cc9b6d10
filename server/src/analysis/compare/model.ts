export const REFERENCE_FORMATS = ['conll', 'conll2009', 'conllu', 'qasrl', 'qasrl-gs', 'arcs', 'amr', 'qamr'] as const;
export type ReferenceFormat = (typeof REFERENCE_FORMATS)[number];

/** How many of an SRL resource's relations the pairs cover. Shares run from 0 to 1. */
export interface Recall {
  resource: string;
  relations: number;
  found: number;
  recall: number;
  /** The relations that the paper's filters left out. */
  filteredOut: number;
  /** The recall to expect from 1, 2, … writers for each group of target words. */
  curve: number[];
  /** Most frequent first. */
  roles: { role: string; relations: number; found: number }[];
}

/** Precision is over the file's graphs, and recall over the reference's. */
export interface Agreement {
  measure: string;
  precision: number;
  recall: number;
  f1: number;
}

/** A relation of the reference that the file lacks. */
export interface MissedRelation {
  id: string;
  /** The sentence's line in the file, from 1. */
  line: number;
  sentence: string;
  predicate: string;
  /** Empty where relations are compared without their labels. */
  role: string;
  argument: string;
}

export interface Findings {
  recalls: Recall[];
  agreements: Agreement[];
  missed: MissedRelation[];
}

export interface Comparison extends Findings {
  reference: string;
  format: ReferenceFormat;
  /** Those in both files, which are all that is compared. */
  sentences: number;
  referenceSentences: number;
}

/** QA-SRL's roles are questions, which are counted by their first word. */
export function roleGroup(role: string): string {
  const [first, second] = role.trim().split(/\s/, 2);
  return second === undefined ? role : first.toLowerCase();
}
