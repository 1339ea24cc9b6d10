import type { Command } from 'commander';
import { Document } from '../../format/document';
import { applyEdits } from '../../format/edits';
import { formatEdits, obstacleIn } from '../../format/formatter';
import { writeText } from '../../node/disk';
import { expandPaths, readFile, tell } from '../io';
import { forEachFile, mayRewrite } from '../rewrite';

export function addFormatCommands(program: Command): void {
  program
    .command('format')
    .description('rewrite files in the clean layout, keeping comments and half-typed lines')
    .argument('<path...>', '.qamr files or folders; - prints standard input formatted')
    .action(async (paths: string[]) => {
      await forEachFile(await expandPaths(paths), async (path) => {
        const { name, text } = await readFile(path);
        const document = new Document(text);
        const isFree = mayRewrite(path, document);
        const formatted = applyEdits(text, formatEdits(document));
        for (const { block, firstLine } of isFree ? document.entries : []) {
          const obstacle = obstacleIn(block);
          if (obstacle)
            tell(`${name}:${firstLine + obstacle.line + 1}: This block is left as it is. ${obstacle.message}`);
        }
        if (path === '-') process.stdout.write(formatted);
        else if (formatted !== text) {
          await writeText(path, formatted, text);
          tell(`Formatted ${path}`);
        }
      });
    });
}
