import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fromCondaForge } from '../../scripts/programs';
import { QAMR } from '../support/cli';
import { ROOT, scratch } from '../support/files';

describe('Neovim', () => {
  it("gets diagnostics, a fix, marks on saving and completion with the manual's set-up", function () {
    this.timeout(600_000);
    const [, setUp] = /```lua\n([^]*?)```/.exec(readFileSync(join(ROOT, 'docs/reference/editing.md'), 'utf8'))!;
    const cwd = scratch({
      'init.lua': setUp,
      'a.qamr': 'The council closed the bridge.\nDid the council close the bridge?\n',
    });
    symlinkSync(QAMR, join(cwd, 'qamr'));
    const args = ['--clean', '-n', '--headless', '-u', 'init.lua', '-l', join(__dirname, 'neovim.lua')];
    const env = { ...process.env, PATH: cwd + delimiter + process.env.PATH, XDG_STATE_HOME: cwd };
    const { stdout, stderr } = spawnSync(join(fromCondaForge('nvim'), 'bin/nvim'), args, {
      cwd,
      env,
      encoding: 'utf8',
    });
    assert.equal(stdout, 'What was closed? - the bridge', stderr);
  });
});
