import { percent } from '../figures';
import type { AgreementClass } from '../corpus/opinions';
import type { Dispute } from '../corpus/status';

// The words and numbers that the terminal and the panel share.

export const CLASS_LABELS: Record<AgreementClass, string> = {
  invalid: 'Invalid',
  redundant: 'Redundant',
  allAgree: 'All agree',
  twoAgree: 'Two agree',
  noneAgree: 'None agree',
};

/** A disagreement is named by its class. */
export const DISPUTE_LABELS: Record<Dispute, string> = {
  disagreement: '',
  conflict: 'A merge found two versions',
  reopened: 'The answer has changed since the ruling',
  'answer-not-in-sentence': 'The answer is not in the sentence',
};

export const CLASSES = Object.keys(CLASS_LABELS) as AgreementClass[];

export const NO_FIGURE = '–';

export function shareText(share: number | null): string {
  return share === null ? NO_FIGURE : percent(share);
}

export function countText(count: number): string {
  return count.toLocaleString('en');
}

export function dollars(cents: number): string {
  return (cents / 100).toLocaleString('en', { style: 'currency', currency: 'USD' });
}
