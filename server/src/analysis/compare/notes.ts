// What a comparison's figures mean, so that the panel and `qamr compare` say the same.

export const RECALL_NOTE =
  "A relation is a predicate and one of its arguments. It is found if a pair's question has the predicate and its answer overlaps the argument. Recall is the share found.";

export const CURVE_NOTE = 'The recall to expect if only that many writers had worked on each group of target words.';

export const SCORES_NOTE =
  "Precision is the share of your graphs that the reference has too, and recall the share of the reference's that yours have. F1 is their harmonic mean.";

export const MEASURE_NOTES: Record<string, string | undefined> = {
  'Concept agreement': 'Counts the words that are in both graphs.',
  'Unlabelled Smatch': 'Counts words, edges and the root, under the best matching of nodes.',
  'Relation agreement': 'Counts the edges that lead from the same word to the same word.',
};

export const MISSED_NOTE =
  'The reference has these and your file does not. Each leads from a predicate to its argument.';
