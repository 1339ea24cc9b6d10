import type { ParsedSentence } from '../../language/model';
import { pathsFrom } from './paths';
import { backOffPattern, type Reading } from './patterns';

/** Where the answer to a question of this pattern may be: at the node where all the paths meet. */
export interface Rule {
  pattern: string;
  /** One for each constituent of the pattern, in order, joined by `PATH_SEPARATOR`. */
  paths: string;
  correct: number;
  tried: number;
}

export const PATH_SEPARATOR = ', ';

/** By pattern, and then by paths. */
export type Rules = Map<string, Map<string, Rule>>;

/** Adds a rule, or its counts to those of the same rule. */
export function addRule(rules: Rules, { pattern, paths, correct, tried }: Rule): void {
  let ofPattern = rules.get(pattern);
  if (!ofPattern) rules.set(pattern, (ofPattern = new Map<string, Rule>()));
  const old = ofPattern.get(paths);
  ofPattern.set(paths, { pattern, paths, correct: correct + (old?.correct ?? 0), tried: tried + (old?.tried ?? 0) });
}

export function listRules(rules: Rules): Rule[] {
  return [...rules.values()].flatMap((ofPattern) => [...ofPattern.values()]);
}

/** Precision, lowered for a rule that was seldom tried: 2 of 2 is weaker evidence than 40 of 50. */
export function confidenceOf(rule: Rule | undefined): number {
  return rule ? rule.correct / (rule.tried + 2) : 0;
}

/** A pattern that a question has, and the tokens that its paths start from. */
export interface Frame {
  pattern: string;
  starts: number[];
}

/** The whole pattern, and then the back-off pattern of each constituent. None if no word is aligned. */
export function framesOf(reading: Reading): Frame[] {
  const { pattern, constituents } = reading;
  if (constituents.length === 0) return [];
  return [
    { pattern, starts: constituents.map(({ token }) => token) },
    ...constituents.map((one) => ({ pattern: backOffPattern(reading, one), starts: [one.token] })),
  ];
}

/** For each token, the paths that meet there, unless one is too long to be a rule's. */
export function meetingPaths(sentence: ParsedSentence, { starts }: Frame): (string | undefined)[] {
  const fromStarts = starts.map((start) => pathsFrom(sentence, start));
  return sentence.words.map((_, token) =>
    fromStarts.every((paths) => paths[token])
      ? fromStarts.map((paths) => paths[token]).join(PATH_SEPARATOR)
      : undefined,
  );
}

/** For each token, the rule of this frame whose paths meet there. Empty if no rule has the pattern. */
export function applyRules(rules: Rules, sentence: ParsedSentence, frame: Frame): (Rule | undefined)[] {
  const ofPattern = rules.get(frame.pattern);
  if (!ofPattern) return [];
  return meetingPaths(sentence, frame).map((paths) => (paths === undefined ? undefined : ofPattern.get(paths)));
}
