import { overlap, sameTokens } from '../text/tokens';
import { type Answer, isPlaced, type Judgement, type Pair } from '../format/model';

/** Figure 2's classes. A pair is in the first that fits. */
export type AgreementClass = 'invalid' | 'redundant' | 'allAgree' | 'twoAgree' | 'noneAgree';

/** What a writer, a validator or an adjudicator says of a question. */
export type Opinion = Pick<Judgement, 'verdict' | 'answers'>;

export function isFilled(judgement: Judgement | undefined): judgement is Judgement {
  return judgement !== undefined && judgement.verdict !== 'pending';
}

export function isFullyJudged({ judgements }: Pair): boolean {
  return judgements.length > 0 && judgements.every(isFilled);
}

/** Each person's answer with its alternatives, the writer's first. */
export function answersGiven(pair: Pair): Answer[][] {
  return [pair, ...pair.judgements].map(({ answers }) => answers).filter((answers) => answers.length > 0);
}

/** Every two of the items, once. */
export function couples<Item>(items: readonly Item[]): [Item, Item][] {
  return items.flatMap((a, at) => items.slice(at + 1).map((b): [Item, Item] => [a, b]));
}

function tokenF1(a: readonly number[], b: readonly number[]): number {
  return (2 * a.filter((token) => b.includes(token)).length) / (a.length + b.length);
}

const MEASURES = { overlap, exact: sameTokens, tokenF1 };
export type Measure = keyof typeof MEASURES;

/** From 0 to 1, for the closest alternatives. Words that are not in the sentence agree with nothing. */
export function likeness(measure: Measure, a: readonly Answer[], b: readonly Answer[]): number {
  let best = 0;
  for (const own of a) {
    for (const other of b) {
      if (isPlaced(own) && isPlaced(other)) best = Math.max(best, Number(MEASURES[measure](own.tokens, other.tokens)));
    }
  }
  return best;
}

/** Both reject the question, for either reason, or their answers share a token. */
export function agree(a: Opinion, b: Opinion): boolean {
  if (a.verdict !== 'answered' || b.verdict !== 'answered') return a.verdict !== 'answered' && b.verdict !== 'answered';
  return likeness('overlap', a.answers, b.answers) > 0;
}

/** Nothing for a pair that no validator has rejected and that still waits for one. */
export function classOf(pair: Pair): AgreementClass | undefined {
  if (pair.judgements.some(({ verdict }) => verdict === 'invalid')) return 'invalid';
  if (pair.judgements.some(({ verdict }) => verdict === 'redundant')) return 'redundant';
  const agreeing = couples(answersGiven(pair)).map(([a, b]) => likeness('overlap', a, b) > 0);
  if (!isFullyJudged(pair) || agreeing.length === 0) return undefined;
  return agreeing.every(Boolean) ? 'allAgree' : agreeing.some(Boolean) ? 'twoAgree' : 'noneAgree';
}

/** Every validator has spoken, and someone differs. */
export function isDisagreement(pair: Pair): boolean {
  return isFullyJudged(pair) && (classOf(pair) ?? 'allAgree') !== 'allAgree';
}
