import { occurrences, type Sentence } from '../../text/sentence';
import { type Token, tokenize } from '../../text/tokens';
import { wordOf } from '../../text/words';
import { answerOf, partsOf } from '../../format/answers';
import { replace } from '../../format/edits';
import { isPlaced } from '../../format/model';
import type { WrittenAnswer } from '../../format/syntax';
import { type Check, quoted, type Report } from '../check';
import { nearestSpans } from '../fixes/nearest-spans';
import { hiddenCharacter, removeCharacter, retokenize, splitFor } from '../fixes/token-edits';
import { doubtfulAnswerAt } from '../checked-block';

/** How far the reader's opinion may reorder spans that are about as close. */
const READER_WEIGHT = 0.15;

/** An answer's words, without its marks and punctuation. */
function typedWords(source: string): Token[] {
  const unmarked = source.replace(/\[ ?\d+ ?\]/g, (mark) => ' '.repeat(mark.length));
  return tokenize(unmarked).filter(({ text }) => wordOf(text).wordClass !== 'punctuation');
}

function explain(sentence: Sentence, keys: ReadonlySet<string>, answer: WrittenAnswer, report: Report): void {
  const { source, line, start } = answer;
  const hidden = hiddenCharacter(sentence, source);
  if (hidden) return report(answer, `${quoted(source)} differs from the sentence by ${hidden.name}. Remove it.`);
  const strangers = typedWords(source).filter(({ text }) => !keys.has(wordOf(text).key));
  if (strangers.length > 0) {
    const names = strangers.slice(0, 3).map(({ text }) => quoted(text));
    const subject =
      strangers.length > 1 ? `${names.join(', ')}${strangers.length > 3 ? '…' : ''} are` : `${names[0]} is`;
    const range = { line, start: start + strangers[0].start, end: start + strangers[strangers.length - 1].end };
    return report(range, `${subject} not in the sentence. Use its own words, whole.`);
  }
  for (const { text, occurrence } of partsOf(source)) {
    const count = occurrence === undefined ? 0 : occurrences(sentence, text).length;
    if (occurrence === 0)
      return report(answer, 'An edit to the sentence removed the words of this answer. Answer it again.');
    if (occurrence !== undefined && count > 0 && occurrence > count) {
      return report(
        answer,
        `${quoted(text)} occurs ${count === 1 ? 'once' : `${count} times`} in the sentence. Correct the mark [${occurrence}].`,
      );
    }
  }
  report(
    answer,
    `${quoted(source)} is not in the sentence as written. Keep the sentence's order, and mark each gap with "...".`,
  );
}

/** Where a second pair starts on the line of the first. Replacing the answer would lose it. */
const ANOTHER_PAIR = /(?<=\S)\s*(?=(?:Wh|How)[^?]*\?\s*[-–—])/;

export const answerNotInSentence: Check = {
  code: 'answer-not-in-sentence',
  severity: 'error',
  find({ block: { sentence }, doubtfulAnswers }, report) {
    let keys: Set<string> | undefined;
    for (const answer of doubtfulAnswers) {
      if (!isPlaced(answer))
        explain(sentence, (keys ??= new Set(sentence.words.map((word) => word.key))), answer, report);
    }
  },
  async fixes({ block, finding, suggester }) {
    const answer = doubtfulAnswerAt(block, finding);
    if (!answer) return [];
    const next = ANOTHER_PAIR.exec(answer.source);
    if (next) {
      const at = answer.start + next.index;
      return [
        { title: 'Split into two pairs', edits: [replace({ ...answer, start: at, end: at + next[0].length }, '\n')] },
      ];
    }
    const hidden = hiddenCharacter(block.sentence, answer.source);
    if (hidden) return [{ title: `Remove ${hidden.name}`, edits: removeCharacter(block, hidden.character) }];
    const split = splitFor(block.sentence, answer.source);
    const splitting = split
      ? [
          {
            title: `Split the word, so that ${quoted(answer.source)} can be an answer`,
            edits: retokenize(block, split),
          },
        ]
      : [];
    const near = nearestSpans(
      block.sentence,
      typedWords(answer.source).map(({ text }) => wordOf(text)),
    );
    // Only the writer's own answer takes suggester: a judgement is someone's independent opinion.
    const pair = block.pairs.find((each) => each.answers.includes(answer));
    const scores = pair
      ? await suggester.scores(
          pair.question,
          near.map(({ tokens }) => tokens),
        )
      : [];
    const ranked = near
      .map(({ tokens, closeness }, at) => ({ tokens, score: closeness + READER_WEIGHT * (scores[at] ?? 0) }))
      .sort((a, b) => b.score - a.score)
      .slice(0, 3)
      .map(({ tokens }) => tokens);
    const suggested = pair ? (await suggester.answers(pair.question)).slice(0, ranked.length > 0 ? 2 : undefined) : [];
    const changes = [...ranked, ...suggested].map((tokens) => {
      const { source } = answerOf(block.sentence, tokens);
      return { title: `Change to ${quoted(source)}`, edits: [replace(answer, source)] };
    });
    return [...splitting, ...changes];
  },
};
