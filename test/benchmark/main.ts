// Prints the tables of docs/benchmark.md: npm run benchmark [PART…]
import { execSync } from 'node:child_process';
import { commandLine } from './command-line';
import { benchmarkInputs, type Input, pairsOnlyInput } from './corpus';
import { realEditor } from './editor';
import { besideJsonServer, memoryOverEdits, requests } from './protocol';

const PARTS: Record<string, (inputs: Input[]) => Promise<void>> = {
  json: (inputs) => besideJsonServer([...inputs, pairsOnlyInput()]),
  requests,
  memory: (inputs) => memoryOverEdits(inputs.at(-2)!),
  cli: commandLine,
  editor: realEditor,
};

async function main(asked: string[]) {
  execSync('npm run --silent build', { stdio: 'inherit' });
  const inputs = benchmarkInputs();
  for (const [name, run] of Object.entries(PARTS)) if (asked.length === 0 || asked.includes(name)) await run(inputs);
}

main(process.argv.slice(2)).catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});
