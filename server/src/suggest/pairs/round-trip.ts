import type { Sentence } from '../../text/sentence';
import { wordsOf } from '../../text/words';
import { agreementWith } from '../../language/answer-fit';
import type { LanguageModel } from '../../language/model';
import type { Candidate } from './candidate';

/** From 0 to 1: how nearly the reader answers a candidate's question as the grammar did. */
export async function roundTrip(model: LanguageModel, sentence: Sentence, candidate: Candidate): Promise<number> {
  const scores = await model.scoreSpans(sentence.words, wordsOf(candidate.question));
  // People often answer with less than the whole phrase, so finding its head counts as much as its extent.
  const findsHead = scores.spans.reduce(
    (sum, { span: [start, end], probability }) =>
      sum + (start <= candidate.argument && candidate.argument < end ? probability : 0),
    0,
  );
  return (findsHead + agreementWith(sentence, scores, candidate.tokens)) / 2;
}
