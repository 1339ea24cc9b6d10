import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { qamr } from '../support/cli';
import { scratch } from '../support/files';
import type { Input } from './corpus';
import { Table, timed } from './measure';

/** In order: later commands read what earlier ones wrote. */
const COMMANDS = [
  'check c.qamr',
  'format copy.qamr',
  'stats c.qamr',
  'export c.qamr --to tsv -o c.tsv',
  'export c.qamr --to sentences -o s.tsv',
  'import c.tsv --from tsv --sentences s.tsv',
  'export c.qamr --to squad -o c.json',
  'import c.json --from squad',
  'export c.qamr --to jsonl -o c.jsonl',
  'import c.jsonl --from jsonl',
  'graph c.qamr --method paper',
  'graph c.qamr --method refined',
  'compare c.qamr copy.qamr',
  'agreement c.qamr',
  'split c.qamr -o parts',
  'merge parts',
  'suggest open.qamr --json',
  'ask Who? --corpus c.qamr',
];

export async function commandLine(inputs: Input[]) {
  const table = new Table(
    'seconds',
    inputs.map(({ name }) => name),
  );
  for (const { name, qamr: text } of inputs) {
    const cwd = scratch({ 'c.qamr': text, 'open.qamr': text.replace(/\? - .*/g, '?').replace(/^ +[>:].*\n/gm, '') });
    copyFileSync(join(cwd, 'c.qamr'), join(cwd, 'copy.qamr'));
    for (const command of COMMANDS) {
      const args = command.split(' ').map((arg) => (arg === 'Who?' ? 'Who won the election?' : arg));
      const milliseconds = await timed(() => {
        const { status, stderr } = qamr(args, { cwd });
        if (status !== 0 && !(status === 1 && args[0] === 'check')) throw new Error(`qamr ${command}: ${stderr}`);
      });
      const label = command.replace(/ (?:-o|--corpus|--sentences) \S+| \S+[.?]\w*(?= |$)| parts/g, '');
      table.set(`\`${label}\``, name, (milliseconds / 1000).toFixed(2));
    }
  }
  table.print();
}
