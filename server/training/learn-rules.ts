// Makes the shipped rules from the articles that the model trained on: npx tsx server/training/learn-rules.ts
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isHeldOut, readSplit, service } from '../evaluation/files';
import { printBlocks } from '../src/format/print';

/** A rule that one sentence alone gave is mostly noise. */
const LEAST_SENTENCES = 2;

async function learn(): Promise<void> {
  const text = printBlocks((await readSplit('full')).filter((block) => !isHeldOut(block)));
  const { output = '', messages } = await service.learnRules({
    files: [{ name: 'full.qamr', text }],
    leastSentences: LEAST_SENTENCES,
  });
  writeFileSync(join(__dirname, '..', 'models', 'rules.json'), `${JSON.stringify(output.split('\n'), null, 1)}\n`);
  console.log(messages.join('\n'));
}

void learn();
