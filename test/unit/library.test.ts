import assert from 'node:assert/strict';
import fc from 'fast-check';
import { InputError, parse, print, type SentenceRecord } from '../../server/src/node/library';
import { anyFile, anyText } from '../support/arbitraries';

/** The sentences of a text, once the lines that cannot be read are taken out. */
function readable(text: string) {
  const lines = text.split(/\r?\n/);
  for (;;) {
    try {
      return parse(lines.join('\n'));
    } catch (error) {
      assert.ok(error instanceof InputError && error.line !== undefined, String(error));
      lines.splice(error.line - 1, 1);
    }
  }
}

/** An answer that is not in the sentence is given as it was written, so printing may add an escape to it. */
function unescaped(sentences: SentenceRecord[]) {
  return JSON.parse(JSON.stringify(sentences), (_, value) =>
    value?.tokens?.length === 0 && 'text' in value ? { ...value, text: value.text.replaceAll('\\', '') } : value,
  );
}

describe('parse and print', () => {
  it('give back the same sentences, for any text that can be read', () => {
    fc.assert(
      fc.property(anyFile.map(readable), (sentences) =>
        assert.deepEqual(unescaped(parse(print(sentences))), unescaped(sentences)),
      ),
    );
  });

  it("keep a script's own words, whatever marks of the format they hold", () => {
    fc.assert(
      fc.property(anyText, anyText, (sentence, words) => {
        const question = `What ${words}?`;
        const read = parse(print([{ sentence, pairs: [{ question, answers: [{ tokens: [0] }] }] }]));
        assert.deepEqual(
          read.map((each) => [each.sentence, each.pairs.map((pair) => [pair.question, pair.answers[0].tokens])]),
          [[sentence, [[question, [0]]]]],
        );
      }),
    );
  });

  it('name the line that cannot be read', () => {
    assert.throws(() => parse('Ana left.\n\nBen left.\n:unknown'), { line: 4 });
  });
});
