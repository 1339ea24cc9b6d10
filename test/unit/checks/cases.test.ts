import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from '../../../server/src/format/decode';
import { ROOT } from '../../support/files';
import { diagnose } from './support';

/** Changes each pair line. In these files, one has " - " right after its question mark. */
const eachPair = (change: (question: string, answer: string, at: number) => string) => (text: string) =>
  text.replace(/^([^#\n].*?\?) - (.*)$/gm, (_, question: string, answer: string, at: number) =>
    change(question, answer, at),
  );
const separator = (between: string) => eachPair((question, answer) => question + between + answer);
const prefixed = (prefix: string) => eachPair((question, answer) => `${prefix}${question} - ${answer}`);
const eachAnswer = (change: (answer: string) => string) =>
  eachPair((question, answer) => `${question} - ${answer.split(' / ').map(change).join(' / ')}`);

const WAYS_TO_SAVE: Record<string, (text: string) => string> = {
  clean: (text) => text,
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'a BOM': (text) => `\uFEFF${text}`,
  'an en dash': separator(' – '),
  'an em dash': separator(' — '),
  'a tab': separator('\t'),
  'no spaces around the separator': separator('-'),
  'curly quotes': (text) => text.replaceAll("'", '’'),
  'straight quotes': (text) => text.replaceAll('’', "'"),
  'curly quotes in pairs only': eachPair((question, answer) => `${question} - ${answer}`.replaceAll("'", '’')),
  'decomposed accents': (text) => text.normalize('NFD'),
  'decomposed accents in answers only': eachAnswer((answer) => answer.normalize('NFD')),
  'non-breaking spaces': (text) => text.replace(/^[^#].*/gm, (line) => line.replaceAll(' ', '\u00A0')),
  'doubled spaces': (text) => text.replace(/^[^#\n].*/gm, (line) => line.replaceAll(' ', '  ')),
  'answers in capitals': eachAnswer((answer) => answer.toUpperCase()),
  'answers with a full stop': eachPair((question, answer) => `${question} - ${answer}.`),
  'answers in quotes': eachAnswer((answer) => `"${answer}"`),
  'indented pairs': prefixed('    '),
  'bulleted pairs': prefixed('• '),
  'pairs in a Markdown list': prefixed('- '),
  'numbered pairs': eachPair((question, answer, at) => `${at}. ${question} - ${answer}`),
  'a blank line after the sentence': (text) => text.replace(/^((?:In May|Why did|Zoë|Marta Okafor,).*)$/gm, '$1\n'),
  'no blank line between blocks': (text) => text.replaceAll('\n\n', '\n'),
};

function expected(text: string) {
  return text.split(/\r?\n/).flatMap((line, at) => (line.startsWith('# expect: ') ? [[at + 1, line.slice(10)]] : []));
}

for (const name of ['checks', 'appointment']) {
  describe(`the cases in ${name}.qamr`, () => {
    for (const [way, save] of Object.entries(WAYS_TO_SAVE)) {
      it(`give the errors and warnings that their comments say, saved with ${way}`, () => {
        const text = decode(
          name,
          new TextEncoder().encode(save(readFileSync(join(ROOT, `test/cases/${name}.qamr`), 'utf8'))),
        );
        const serious = diagnose(text).filter(({ severity }) => severity === 'error' || severity === 'warning');
        assert.deepEqual(
          serious.map(({ line, code }) => [line, code]),
          expected(text),
        );
        assert.equal(expected(text).length, name === 'checks' ? 13 : 0);
      });
    }
  });
}
