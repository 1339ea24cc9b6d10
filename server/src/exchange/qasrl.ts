import * as v from 'valibot';
import { indicesOf } from '../text/tokens';
import { LIMITS } from '../format/limits';
import { jsonLines, readJson, SOME_TEXT, WHOLE_NUMBER } from './json';
import { type Arc, refuseLongSentence, refuseStrayArcs, type SrlSentence } from './srl';

const index = v.pipe(WHOLE_NUMBER, v.maxValue(LIMITS.sentenceTokens, 'is past the end of any sentence'));
const tokens = v.array(SOME_TEXT);

const BANK_SENTENCE = v.object({
  sentenceId: v.string(),
  sentenceTokens: tokens,
  verbEntries: v.record(
    v.string(),
    v.object({
      verbIndex: index,
      questionLabels: v.record(
        v.string(),
        v.object({
          answerJudgments: v.array(
            v.object({ isValid: v.boolean(), spans: v.nullish(v.array(v.tuple([index, index])), []) }),
          ),
        }),
      ),
    }),
  ),
});

const ARC_SENTENCE = v.object({
  id: v.optional(v.string()),
  tokens,
  arcs: v.array(v.object({ predicate: index, argument: v.array(index), role: v.string() })),
});

export function qasrlArc(predicate: number, argument: readonly number[], role: string): Arc {
  return { resource: 'QA-SRL', predicate, argument: [...new Set(argument)].sort((a, b) => a - b), role };
}

function readSentences<Schema extends v.GenericSchema>(
  text: string,
  schema: Schema,
  sentenceOf: (value: v.InferOutput<Schema>) => SrlSentence,
): SrlSentence[] {
  return jsonLines(text).map(({ json, line }) => {
    const sentence = sentenceOf(readJson(json, schema, line));
    refuseLongSentence(sentence.tokens.length, line);
    refuseStrayArcs(sentence, line);
    return sentence;
  });
}

/** QA-SRL Bank 2. A question counts if most of its judges answered it, and its argument is all that they chose. */
export function readQasrlBank(text: string): SrlSentence[] {
  return readSentences(text, BANK_SENTENCE, (value) => {
    const arcs = Object.values(value.verbEntries).flatMap(({ verbIndex, questionLabels }) =>
      Object.entries(questionLabels).flatMap(([role, { answerJudgments }]): Arc[] => {
        const valid = answerJudgments.filter(({ isValid }) => isValid);
        if (2 * valid.length <= answerJudgments.length) return [];
        const answered = valid.flatMap(({ spans }) => spans.flatMap(indicesOf));
        return [qasrlArc(verbIndex, answered, role)];
      }),
    );
    return { id: value.sentenceId, tokens: value.sentenceTokens, arcs };
  });
}

/** A line for each sentence: `{id, tokens, arcs: [{predicate, argument, role}]}`. No filter applies to these. */
export function readArcs(text: string): SrlSentence[] {
  return readSentences(text, ARC_SENTENCE, (value) => ({
    ...value,
    arcs: value.arcs.map(({ predicate, argument, role }) => qasrlArc(predicate, argument, role)),
  }));
}
