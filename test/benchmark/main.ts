// Prints the tables of docs/benchmark.md: npm run benchmark [PART…]
import { execSync } from 'node:child_process';
import { commandLine, largeCorpus, library } from './command-line';
import { realEditor } from './editor';
import { model, packageSize } from './model';
import { besideJsonServer, memoryOverEdits, requests, saving } from './protocol';

const PARTS: Record<string, () => Promise<void> | void> = {
  json: besideJsonServer,
  requests,
  save: saving,
  memory: memoryOverEdits,
  cli: commandLine,
  library,
  scale: largeCorpus,
  model,
  package: packageSize,
  editor: realEditor,
};

async function main(asked: string[]) {
  const unknown = asked.find((name) => !(name in PARTS));
  if (unknown) throw new Error(`There is no part "${unknown}". Use some of: ${Object.keys(PARTS).join(', ')}.`);
  execSync('node scripts/build.mjs cli server wordnet model library extension webview', { stdio: 'inherit' });
  for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) await PARTS[name]();
}

main(process.argv.slice(2)).catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});
