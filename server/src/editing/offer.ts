export type OfferKind = 'opening' | 'sentence-words' | 'word' | 'answer' | 'suggested-answer' | 'keyword';

/** A completion. It replaces the line from the column `start` to the cursor, or to `end`. */
export interface Offer {
  kind: OfferKind;
  label: string;
  text: string;
  start: number;
  end?: number;
  /** The words around an answer, which tell one occurrence from another. */
  detail?: string;
  /** More is likely to follow, so the list opens again. */
  continues?: boolean;
}

/** More than anyone scrolls through, and few enough to send on each keystroke. */
export const MOST_OFFERS = 30;
