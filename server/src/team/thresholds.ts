/** Section 2's quality control: a writer may not fall below the one line, and a validator must stay above the other. */
export const VALIDITY_LINE = 0.75;
export const AGREEMENT_LINE = 0.7;

/**
 * The mean token F1 that a newcomer must exceed. In the released corpus, 122 of the 131 validators with 20 judgements
 * or more do, and answering with the whole sentence would take none of them there.
 */
export const QUALIFYING_F1 = 0.5;
