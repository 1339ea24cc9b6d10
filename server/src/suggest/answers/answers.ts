import { headOf } from '../../language/tree';
import { type LanguageModel, type ParsedSentence, parsed, type SpanScores } from '../../language/model';
import type { Settings } from '../../settings';
import type { Sentence } from '../../text/sentence';
import { indicesOf } from '../../text/tokens';
import { wordsOf } from '../../text/words';
import { readQuestion } from '../rules/patterns';
import { rulesFor } from '../rules/rule-file';
import { applyRules, confidenceOf, framesOf, type Rule, type Rules } from '../rules/rules';

export interface SuggestedAnswer {
  tokens: number[];
  head: number;
  /** From 0 to 1: its share of the evidence, with or without an article. */
  score: number;
  /** The whole rule that reaches its head or, failing that, the best back-off rule. */
  rule?: Rule;
}

/** Above this, the reader holds that the sentence has no answer. It denies under 1% of the corpus's questions. */
export const UNANSWERABLE = 0.8;

/** Spans that differ only by articles, or by which occurrence they are, offer the same words. */
function wordingOf({ words }: Sentence, tokens: readonly number[]): string {
  return tokens.flatMap((token) => (/^(?:the|an?)$/.test(words[token].key) ? [] : words[token].key)).join(' ');
}

/** The reader's spans, best first, with the evidence of Kaisser's rules added. */
export function rankAnswers(
  sentence: ParsedSentence,
  question: string,
  { spans }: SpanScores,
  rules: Rules,
): SuggestedAnswer[] {
  const [whole = [], ...backOff] = framesOf(readQuestion(sentence, question)).map((frame) =>
    applyRules(rules, sentence, frame),
  );
  const scored = spans.map(({ span, probability }): SuggestedAnswer => {
    const tokens = indicesOf(span);
    const head = headOf(sentence.parse, tokens);
    const rule =
      whole[head] ?? backOff.map((reached) => reached[head]).sort((a, b) => confidenceOf(b) - confidenceOf(a))[0];
    // A rule that is always right doubles the reader's probability.
    return { tokens, head, rule, score: probability * (1 + confidenceOf(rule)) };
  });
  const total = scored.reduce((sum, { score }) => sum + score, 0);
  const byWording = new Map<string, SuggestedAnswer>();
  for (const answer of scored.sort((a, b) => b.score - a.score)) {
    const wording = wordingOf(sentence, answer.tokens);
    if (wording === '' && byWording.size > 0) continue;
    const likelier = byWording.get(wording);
    byWording.set(wording, {
      ...(likelier ?? answer),
      score: Math.min(1, (likelier?.score ?? 0) + answer.score / total),
    });
  }
  return [...byWording.values()].sort((a, b) => b.score - a.score);
}

/** Best first. The caller decides whether suggestions are allowed where it is. */
export async function suggestAnswers(
  model: LanguageModel,
  sentence: Sentence,
  question: string,
  settings: Settings,
): Promise<{ answers: SuggestedAnswer[]; unanswerable: number }> {
  const [own, scores] = await Promise.all([
    parsed(model, sentence),
    model.scoreSpans(sentence.words, wordsOf(question)),
  ]);
  return { answers: rankAnswers(own, question, scores, await rulesFor(settings)), unanswerable: scores.unanswerable };
}
