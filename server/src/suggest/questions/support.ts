import type { Sentence } from '../../english/sentence';
import type { Settings } from '../../settings';
import { suggestAnswers } from '../answers';
import { readQuestion } from '../patterns';
import { rulesFor } from '../rule-file';
import { applyRules, confidenceOf, framesOf } from '../rules';

/** A question, and the word that should head its answer. */
interface Asked {
  question: string;
  head: number;
}

/** The rules run backwards: the precision of the best rule that gives this question's pattern for the paths to the head. */
function rulePrecision(sentence: Sentence, { question, head }: Asked, settings: Settings): number {
  const frames = framesOf(readQuestion(sentence, question));
  return Math.max(0, ...frames.map((frame) => confidenceOf(applyRules(rulesFor(settings), sentence, frame)[head])));
}

/** The chance that someone who reads the question comes back to the head. */
function roundTrip(sentence: Sentence, { question, head }: Asked, settings: Settings): number {
  return suggestAnswers(sentence, question, settings).reduce(
    (sum, { tokens, score }) => sum + (tokens.includes(head) ? score : 0),
    0,
  );
}

const RULE_WEIGHT = 0.3;

/** How far what was learned from people's pairs bears a pair out, from 0 to 1. */
export function supportFor(sentence: Sentence, asked: Asked, settings: Settings): number {
  return (
    RULE_WEIGHT * rulePrecision(sentence, asked, settings) + (1 - RULE_WEIGHT) * roundTrip(sentence, asked, settings)
  );
}
