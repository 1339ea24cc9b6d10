import { execFileSync, spawnSync } from 'node:child_process';
import { closeSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { QAMR } from '../support/cli';
import { ROOT, scratch } from '../support/files';
import { inputsNamed } from './corpus';
import { percentile, Table } from './measure';

/** In order: later commands read what earlier ones wrote. */
const COMMANDS = {
  check: 'check c.qamr',
  format: 'format c.qamr',
  stats: 'stats c.qamr',
  'export --to tsv': 'export c.qamr --to tsv -o c.tsv',
  'export --to sentences': 'export c.qamr --to sentences -o s.tsv',
  'import --from tsv': 'import c.tsv --from tsv --sentences s.tsv',
  'export --to squad': 'export c.qamr --to squad -o c.json',
  'import --from squad': 'import c.json --from squad',
  'export --to jsonl': 'export c.qamr --to jsonl -o c.jsonl',
  'import --from jsonl': 'import c.jsonl --from jsonl',
  'graph --method paper': 'graph c.qamr --method paper',
  agreement: 'agreement c.qamr',
  split: 'split c.qamr -o parts',
  merge: 'merge parts',
};
const RUNS = 3;
const LARGE_COMMANDS = ['stats', 'export --to tsv', 'export --to jsonl', 'agreement', 'merge'];
const LARGE_FILES = 60;
const HEAP_MEGABYTES = 1024;

/** Runs Node, and gives the seconds that it took. What it prints goes to a file, as a user would send it. */
export function secondsOf(args: string[], cwd: string) {
  const output = openSync(join(cwd, 'output.txt'), 'w');
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, { cwd, stdio: ['ignore', output, 'pipe'] });
  const seconds = (performance.now() - start) / 1000;
  closeSync(output);
  if (status !== 0 && !(status === 1 && args.includes('check')))
    throw new Error(`${args.join(' ')}: ${String(stderr)}`);
  return seconds;
}

/** `QAMR_BASELINE` may name another build's `qamr.js`. The two take turns, so that both meet the same load. */
export function commandLine() {
  const programs = [QAMR, process.env.QAMR_BASELINE ?? []].flat();
  const table = new Table(programs.length > 1 ? 'seconds: this build / baseline' : 'seconds');
  for (const { name, qamr } of inputsNamed('one sentence', 'full')) {
    const runs = Array.from({ length: RUNS }, () => programs.map(() => scratch({ 'c.qamr': qamr })));
    for (const [row, command] of Object.entries(COMMANDS)) {
      const times = runs.map((folders) =>
        folders.map((cwd, at) => secondsOf([programs[at], ...command.split(' ')], cwd)),
      );
      const medians = programs.map((_, at) =>
        percentile(
          times.map((run) => run[at]),
          0.5,
        ).toFixed(2),
      );
      table.set(`\`${row}\``, name, medians.join(' / '));
    }
  }
  table.print();
}

/** Each is the first call in a new process, as a script's would be. */
export function library() {
  const table = new Table('ms');
  for (const { name, qamr } of inputsNamed('one sentence', 'full')) {
    const cwd = scratch({ 'c.qamr': qamr });
    for (const call of ['parse', 'check']) {
      const script = `const library = require(process.argv[1]), text = fs.readFileSync('c.qamr', 'utf8'), start = performance.now();
        Promise.resolve(library.${call}(text)).then(() => console.log(String(performance.now() - start)));`;
      const run = () => Number(execFileSync(process.execPath, ['-e', script, join(ROOT, 'dist/library.js')], { cwd }));
      table.set(`\`${call}\``, name, percentile(Array.from({ length: RUNS }, run), 0.5));
    }
  }
  table.print();
}

/** The full split sixty times over, under new ids. A command that outgrows the heap fails. */
export function largeCorpus() {
  const table = new Table(`1.65 million pairs, ${HEAP_MEGABYTES} MB heap`);
  const [{ qamr }] = inputsNamed('full');
  const cwd = scratch();
  const names = Array.from({ length: LARGE_FILES }, (_, copy) => `${copy}.qamr`);
  for (const name of names) writeFileSync(join(cwd, name), qamr.replace(/^# id = .*/gm, `$&:${name}`));
  for (const command of LARGE_COMMANDS) {
    const args = [`--max-old-space-size=${HEAP_MEGABYTES}`, QAMR, ...command.split(' '), ...names];
    table.set(`\`${command}\``, 'seconds', secondsOf(args, cwd));
  }
  rmSync(cwd, { recursive: true });
  table.print();
}
