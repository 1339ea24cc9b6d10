import type { Check } from '../check';

export const questionTooLong: Check = {
  code: 'question-too-long',
  severity: 'off',
  find({ questions, settings: { maxQuestionLength } }, report) {
    for (const { pair } of questions) {
      if (pair.question.length <= maxQuestionLength) continue;
      const { length } = [...pair.question.normalize('NFC')];
      if (length > maxQuestionLength)
        report(pair, `This question has ${length} characters. Shorten it to ${maxQuestionLength}.`);
    }
  },
};
