import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { qamr } from '../support/cli';
import { scratch } from '../support/files';

const FIRE =
  'Firefighters rescued three children from a burning house in Bristol on Sunday night, but their mother was taken to hospital with serious burns.';
const WRITTEN = `# id = a\n${FIRE}\n@ann:\nWho rescued the children? - Firefighters\n\n# id = b\nAspirin prevents strokes.\n`;

describe('qamr draft', () => {
  let drafted: string;
  before(() => (drafted = qamr(['draft', '-'], { input: WRITTEN }).stdout));

  it('asks about each clause, and not for what is written', () => {
    assert.match(drafted, /^# draft: Who did firefighters rescue\? - three children$/m);
    assert.match(drafted, /^# draft: Who was taken to hospital\? - their mother$/m);
    assert.match(drafted, /^# draft: What prevents strokes\? - Aspirin$/m);
    assert.doesNotMatch(drafted, /draft: .* - Firefighters$/m);
  });

  it('changes nothing else', () => {
    assert.equal(drafted.replace(/^# draft: .*\n/gm, '').trimEnd(), WRITTEN.trimEnd());
  });

  it('adds nothing the second time, or once the drafts are accepted', () => {
    for (const input of [drafted, drafted.replaceAll('# draft: ', ''), drafted.replaceAll('draft: ', 'draft:\u00a0')]) {
      assert.equal(qamr(['draft', '-'], { input }).stdout, input);
    }
  });

  it('drafts pairs that draw no warning', () => {
    const { stdout } = qamr(['check', '-', '--meaning', '--json'], { input: drafted.replaceAll('# draft: ', '') });
    assert.doesNotMatch(stdout, /"severity": ?"(?:error|warning)"/);
    assert.match(stdout, /[[{]/);
  });

  for (const args of [
    ['stats', '--json'],
    ['check', '--json'],
    ['export', '--to', 'tsv'],
    ['export', '--to', 'squad'],
    ['graph', '--format', 'jsonl'],
  ]) {
    it(`keeps drafts out of ${args.join(' ')}`, () => {
      const [before, after] = [WRITTEN, drafted].map((text) => {
        const { stdout } = qamr([args[0], 'a.qamr', ...args.slice(1)], { cwd: scratch({ 'a.qamr': text }) });
        return stdout.replace(/"(?:line|endLine)": ?\d+/g, '');
      });
      assert.ok(before.length > 0);
      assert.equal(after, before);
    });
  }

  it('is scored by compare only in a file with no written pair', () => {
    const arcs = [{ predicate: 1, argument: [0], role: 'What prevents something?' }];
    const gold = JSON.stringify({ id: 'b', tokens: ['Aspirin', 'prevents', 'strokes', '.'], arcs });
    const found = (text: string) =>
      JSON.parse(
        qamr(['compare', 'a.qamr', 'gold.jsonl', '--json'], { cwd: scratch({ 'a.qamr': text, 'gold.jsonl': gold }) })
          .stdout,
      )[0].recalls[0].found;
    assert.deepEqual([found(drafted), found(drafted.slice(drafted.indexOf('# id = b')))], [0, 1]);
  });

  it('keeps drafts off a validation sheet', () => {
    const cwd = scratch({ 'a.qamr': drafted });
    qamr(['validate', 'a.qamr', '--validators', 'ben,cat', '-o', 'sheets'], { cwd });
    const sheet = readFileSync(join(cwd, 'sheets', 'ben.qamr'), 'utf8');
    assert.match(sheet, /Who rescued the children/);
    assert.doesNotMatch(sheet, /draft|taken to hospital\?/);
    assert.equal(qamr(['draft', '-'], { input: sheet }).stdout, sheet);
  });

  it('says that they are left out of task files', () => {
    const cwd = scratch({ 'a.qamr': drafted });
    assert.match(qamr(['assign', 'a.qamr', '--writers', 'ben', '-o', 'tasks'], { cwd }).stderr, /Drafts are left out/);
    assert.doesNotMatch(readFileSync(join(cwd, 'tasks', 'ben.qamr'), 'utf8'), /draft/);
  });

  it('keeps them through formatting, each under its own sentence', () => {
    const formatted = qamr(['format', '-'], { input: drafted }).stdout;
    assert.deepEqual(formatted.match(/^(?:# (?:id|draft)).*/gm), drafted.match(/^(?:# (?:id|draft)).*/gm));
  });

  it('prints a line of JSON for each sentence of a folder', () => {
    const cwd = scratch({ 'a.qamr': 'Aspirin prevents strokes.\r\n', 'b.qamr': '# id = b\nShares fell 4.2%.\n' });
    const [first, second] = qamr(['draft', '.', '--json'], { cwd })
      .stdout.trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    assert.deepEqual(first.pairs[0].answers, [{ text: 'Aspirin', tokens: [0] }]);
    assert.deepEqual([second.id, second.pairs[0].question], ['b', 'What fell 4.2%?']);
  });

  it('is off where the project has switched suggestions off', () => {
    const cwd = scratch({ 'a.qamr': WRITTEN, 'qamr.json': '{"suggestions": false}' });
    const { status, stdout, stderr } = qamr(['draft', 'a.qamr'], { cwd });
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(stderr, /switched off/);
  });
});
