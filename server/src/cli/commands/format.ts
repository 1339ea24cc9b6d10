import type { Command } from 'commander';
import { formatText } from '../../format/formatter';
import { writeText } from '../../node/disk';
import { expandPaths, readFile, tell } from '../io';

export function addFormatCommands(program: Command): void {
  program
    .command('format')
    .description('rewrite files in the clean layout, keeping comments and half-typed lines')
    .argument('<path...>', '.qamr files or folders; - prints standard input formatted')
    .action(async (paths: string[]) => {
      for (const path of await expandPaths(paths)) {
        const { text } = await readFile(path);
        const formatted = formatText(text);
        if (path === '-') process.stdout.write(formatted);
        else if (formatted !== text) {
          await writeText(path, formatted);
          tell(`Formatted ${path}`);
        }
      }
    });
}
