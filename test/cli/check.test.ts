import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { qamr } from '../support/cli';
import { dataFile, scratch } from '../support/files';

const CLEAN = 'Ana left.\nWho left? - Ana\n';
const FAULTY = 'Ana left early.\nDid Ana leave? - left\n';

describe('qamr check', () => {
  it('exits 0 without an error, and lists hints too', () => {
    const cwd = scratch({ 'a.qamr': 'Ana left early.\nWho left? - Ana\n' });
    assert.deepEqual(qamr(['check', 'a.qamr'], { cwd }), {
      status: 0,
      stdout: 'a.qamr:1:10: hint: "early" is in no pair. Ask a question about it. [uncovered-word]\n',
      stderr: '1 hint in 1 file.\n',
    });
  });

  it('exits 1 on an error, and prints JSON that counts from 1', () => {
    const cwd = scratch({ 'work/a.qamr': CLEAN, 'work/b.qamr': `# id = x\n${CLEAN}\n# id = x\n${FAULTY}` });
    const { status, stdout } = qamr(['check', 'work', '--json'], { cwd });
    const found = JSON.parse(stdout) as Record<string, unknown>[];
    const file = join('work', 'b.qamr');
    assert.equal(status, 1);
    assert.deepEqual(
      found.map((each) => [each.file, each.line, each.column, each.code, each.severity, each.relatedLine]),
      [
        [file, 5, 8, 'duplicate-id', 'error', 1],
        [file, 6, 10, 'uncovered-word', 'hint', undefined],
        [file, 7, 1, 'yes-no-question', 'error', undefined],
      ],
    );
  });

  it('reads standard input, and writes to a file', () => {
    const cwd = scratch();
    assert.equal(qamr(['check', '-', '--json', '-o', 'out.json'], { cwd, input: CLEAN }).stdout, '');
    assert.equal(readFileSync(join(cwd, 'out.json'), 'utf8'), '[]\n');
  });

  it('takes the nearest project file', () => {
    const cwd = scratch({ 'qamr.json': '{"checks": {"yes-no-question": "warning"}}', 'deep/a.qamr': FAULTY });
    const { status, stdout } = qamr(['check', 'deep/a.qamr'], { cwd });
    assert.equal(status, 0);
    assert.match(stdout, /:2:1: warning: .*\[yes-no-question\]/);
  });

  it('applies safe fixes until none is left, and reports the rest', () => {
    const cwd = scratch({
      'a.qamr': 'Ana left.\r\nWho left - Ana\r\nWho left? Ana\r\n# why\r\nDid Ana leave? - left\r\n',
    });
    const { status, stdout } = qamr(['check', '--fix', 'a.qamr'], { cwd });
    assert.equal(
      readFileSync(join(cwd, 'a.qamr'), 'utf8'),
      'Ana left.\r\nWho left? - Ana\r\n# why\r\nDid Ana leave? - left\r\n',
    );
    assert.equal(status, 1);
    assert.match(stdout, /^a.qamr:4:1: error: [^\n]*\n$/);
  });

  it('exits 2 with the cause when it cannot run', () => {
    const cwd = scratch({ 'latin.qamr': new Uint8Array([0x5a, 0x6f, 0xeb]) });
    for (const [args, cause] of [
      [['gone.qamr'], /^gone.qamr: There is no such file/],
      [['latin.qamr'], /^latin.qamr: This is not UTF-8/],
      [['-', '--fix'], /standard input/],
    ] as const) {
      const { status, stderr } = qamr(['check', ...args], { cwd, input: '' });
      assert.equal(status, 2);
      assert.match(stderr, cause);
    }
  });

  it("raises few alarms on the corpus's accepted pairs", function () {
    const cwd = scratch();
    const [pairs, sentences] = ['filtered', 'sentences'].map((name) => dataFile(this, `qamr/${name}.tsv`));
    assert.equal(qamr(['import', pairs, '--from', 'tsv', '--sentences', sentences, '-o', 'a.qamr'], { cwd }).status, 0);
    const found = JSON.parse(qamr(['check', 'a.qamr', '--json'], { cwd }).stdout) as {
      code: string;
      severity: string;
    }[];
    const share = (test: (each: (typeof found)[number]) => boolean) => found.filter(test).length / 18_908;
    assert.ok(share(({ severity }) => severity === 'error') <= 0.0005);
    const unanchored = share(({ code }) => code === 'no-sentence-word');
    assert.ok(unanchored > 0.005 && unanchored <= 0.02);
  });
});
