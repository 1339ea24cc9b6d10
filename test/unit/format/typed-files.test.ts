import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fixesFor } from '../../../server/src/checks/fixes/fixes';
import { checkBlock } from '../../../server/src/checks/index';
import { decode } from '../../../server/src/format/decode';
import { Document } from '../../../server/src/format/document';
import { applyEdits } from '../../../server/src/format/edits';
import { LIMITS } from '../../../server/src/format/limits';
import { parseSettings } from '../../../server/src/service/project-file';
import { DEFAULT_SETTINGS } from '../../../server/src/settings';
import { blockOf, formatText } from '../../support/blocks';
import { ROOT } from '../../support/files';
import { model } from '../../support/service';

const caseFile = (name: string) => readFileSync(join(ROOT, 'test/cases/files', `${name}.qamr`), 'utf8');

/** Applies the first fix of the first error until none is left. */
async function mended(text: string, messages: string[] = []): Promise<{ text: string; messages: string[] }> {
  const document = new Document(text);
  for (const entry of document.entries) {
    const error = checkBlock(entry.block, DEFAULT_SETTINGS).find(({ severity }) => severity === 'error');
    if (!error) continue;
    const [fix] = await fixesFor(document, entry, error, DEFAULT_SETTINGS, model);
    return mended(applyEdits(text, fix.edits), [...messages, `${error.code}: ${error.message}`]);
  }
  return { text, messages };
}

const CLEAN = 'The miller sold the wheel.\nWho sold the wheel? - The miller\nWhat was sold? - the wheel\n';

describe('files from Word and mail', () => {
  it("reads Word's bullets", () => assert.equal(formatText(caseFile('word-bullets')), CLEAN));

  for (const [name, text, expected] of [
    ['Q and A', caseFile('q-and-a'), CLEAN],
    ['Q and A with a full stop', 'Rex ran.\nQ1: Who ran?\nA1: Rex.\n', 'Rex ran.\nWho ran? - Rex.\n'],
    ['soft line breaks', caseFile('soft-line-breaks'), CLEAN],
    ['a wrapped sentence', caseFile('wrapped-sentence'), caseFile('wrapped-sentence').replace('\n', ' ')],
    ['a wrapped answer', caseFile('wrapped-answer'), caseFile('wrapped-answer').replace('in\n', 'in ')],
    [
      'a wrapped last answer',
      'Rex ran to Old Town.\nWhere? - to Old\nTown.\n',
      'Rex ran to Old Town.\nWhere? - to Old Town.\n',
    ],
    ['a wrapped question', CLEAN.replace('Who sold the', 'Who sold\nthe'), CLEAN],
  ]) {
    it(`reports and mends ${name}, which formatting leaves alone`, async () => {
      const result = await mended(text);
      assert.equal(result.text, expected);
      assert.ok(result.messages.every((message) => message.startsWith('syntax')));
      assert.equal(formatText(text), text);
    });
  }

  it('still reads a soft break in a sentence as a space, and a labelled question with its answer', () => {
    const block = blockOf('Rex\vran.', 'Q: Who ran? - Rex');
    assert.deepEqual([block.problems, block.sentence.text, block.pairs[0].answers[0].tokens], [[], 'Rex ran.', [0]]);
  });

  it('names and removes a hidden character', async () => {
    const { text, messages } = await mended(caseFile('soft-hyphen'));
    assert.match(messages[0], /soft hyphen \(U\+00AD\)/);
    assert.equal(text, caseFile('soft-hyphen').replace('\u00AD', ''));
  });

  it('splits a token for an answer, and keeps the meaning of the other answers', async () => {
    const file = caseFile('part-of-a-word');
    assert.equal((await mended(file)).text, `# tokens = The IL-6 - dependent response faded .\n${file}`);
    const { text } = await mended('Ice-free bays are free.\nWhat are bays? - free\nWhat do bays lack? - Ice\n');
    assert.match(text, /^# tokens = Ice - free .*are bays\? - free\[2\]\n/s);
  });

  it('names another encoding', () => {
    const refuses = (bytes: Uint8Array, message: RegExp) => assert.throws(() => decode('a', bytes), { message });
    refuses(Buffer.from('\uFEFFRex ran.', 'utf16le'), /UTF-16/);
    refuses(Buffer.from('Rex ran.', 'utf16le'), /UTF-16/);
    refuses(Buffer.from('Rex ran.\nZoë ran.', 'latin1'), /Windows-1252.*line 2/);
    refuses(Buffer.from('PK\x03\x04\xff', 'latin1'), /Word, Excel/);
  });
});

describe('limits', () => {
  it('refuses too many judgements on a pair', () => {
    const judged = (count: number) => blockOf('Rex ran.', 'Who ran? - Rex', ...Array<string>(count).fill('> ben: Rex'));
    assert.deepEqual(judged(LIMITS.pairJudgements).problems, []);
    assert.match(judged(LIMITS.pairJudgements + 1).problems[0].message, /more than 200 judgements/);
  });

  it('refuses deep nesting in qamr.json', () =>
    assert.rejects(parseSettings(`{\n"tags": ${'['.repeat(200_000)}`), /line 2: .* more than 20 levels/));
});
