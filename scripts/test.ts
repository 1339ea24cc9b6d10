// Lints, packages and runs every suite: tsx scripts/test.ts [SUITE…]
import { spawnSync } from 'node:child_process';
import { ROOT } from './programs';

const SUITES: Record<string, string> = {
  lint: 'npm run --silent lint',
  unit: 'npx mocha "test/unit/**/*.test.ts" && npx vscode-tmgrammar-test test/unit/format/highlighting.qamr',
  cli: 'npx mocha "test/cli/*.test.ts"',
  protocol: 'npx mocha "test/protocol/*.test.ts"',
  host: 'npx tsx test/host/launch.ts',
  workbench: 'npx mocha --timeout 300000 --exit "test/workbench/*.test.ts"',
};

const passes = (command: string): boolean =>
  spawnSync(command, { cwd: ROOT, shell: true, stdio: 'inherit' }).status === 0;

if (!passes('npm run --silent package')) process.exit(1);
const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES);
const failed = asked.filter((suite) => {
  console.log(`\n== ${suite}`);
  return !(suite in SUITES && passes(SUITES[suite]));
});
if (failed.length > 0) console.log(`\nFailed: ${failed.join(', ')}`);
console.log(`suites: ${asked.length - failed.length} passed, ${failed.length} failed`);
process.exitCode = failed.length > 0 ? 1 : 0;
