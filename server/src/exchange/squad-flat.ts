import { placeOf } from '../format/metadata';
import type { Converter } from './conversion';
import { questionsOf, SQUAD_LACKS } from './squad';

/** A line for each question, as in Hugging Face's SQuAD. `squad.ts` reads it back. */
export const converter: Converter = {
  async *write(blocks, changes) {
    const usedIds = new Set<string>();
    for await (const block of blocks) {
      const title = placeOf(block).document || block.id;
      const rows = questionsOf(block, usedIds, changes).map(({ id, question, answers }) => ({
        id,
        title,
        context: block.sentence.text,
        question,
        answers: { text: answers.map(({ text }) => text), answer_start: answers.map((one) => one.answer_start) },
      }));
      yield rows.map((row) => `${JSON.stringify(row)}\n`).join('');
    }
  },
  features: () => ({
    id: 'string',
    title: 'string',
    context: 'string',
    question: 'string',
    answers: { text: ['string'], answer_start: ['int32'] },
  }),
  lacks: ['bareSentences', 'metadataButDocument', ...SQUAD_LACKS],
};
