import { statusOf } from '../../corpus/status';
import { alignmentOf } from '../../format/alignment';
import { answerOf } from '../../format/answers';
import { replace } from '../../format/edits';
import { isPlaced } from '../../format/model';
import { fitOf, LEAST_FIT } from '../../language/answer-fit';
import { overlap } from '../../text/tokens';
import { isContent } from '../../text/words';
import { type Check, quoted } from '../check';

export const answerDoesNotFit: Check = {
  code: 'answer-does-not-fit',
  severity: 'warning',
  async findMeaning({ block: { sentence }, questions }, report, model) {
    for (const { pair, words, kind } of questions) {
      // People who have judged a pair outrank the model.
      const confirmed = pair.judgements.flatMap((judgement) => judgement.answers.flatMap(({ tokens }) => tokens));
      const answers = pair.answers.filter(
        (answer) => isPlaced(answer) && !answer.ambiguous && !overlap(answer.tokens, confirmed),
      );
      const isRuled = pair.ruling && statusOf(pair) !== 'disputed';
      const named = alignmentOf(sentence, pair).tokens;
      // Any other kind of question has its own error, as has one that the reader has no word to go by.
      const isAnchored = named.some((token) => token >= 0 && isContent(sentence.words[token]));
      if (kind !== 'wh' || !isAnchored || answers.length === 0 || isRuled) continue;
      const scores = await model.scoreSpans(sentence.words, words);
      for (const answer of answers) {
        if (fitOf(sentence, scores, named, answer.tokens) >= LEAST_FIT) continue;
        report(
          answer,
          `${quoted(answer.source)} is in the sentence, but does not seem to answer this question. Change the answer or the question.`,
        );
      }
    }
  },
  async pairFixes({ block, finding, suggester }, pair) {
    const given = pair.answers.find(({ start }) => start === finding.start);
    const sources = (await suggester.answers(pair.question)).map((tokens) => answerOf(block.sentence, tokens).source);
    const fresh = sources.filter((source) => !pair.answers.some((answer) => answer.source === source));
    return given
      ? fresh.map((source) => ({ title: `Change to ${quoted(source)}`, edits: [replace(given, source)] }))
      : [];
  },
};
