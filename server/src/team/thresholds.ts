/** Section 2's quality control: a writer may not fall below the one line, and a validator must stay above the other. */
export const VALIDITY_LINE = 0.75;
export const AGREEMENT_LINE = 0.7;
