// Learns the shipped rules and ranker from the QAMR corpus. Run it after train-parser.ts, since both follow the parses.
import { parseArgs } from 'node:util';
import { encodeNetwork } from '../src/suggest/network';
import { printRules } from '../src/suggest/rule-file';
import { writeModel } from './files';
import { readCorpus, trainRanker } from './ranker-training';

// With `--hold-out-every N --out FOLDER`, it makes models that can be measured on sentences 0, N, 2N and so on.
const { 'hold-out-every': every, out } = parseArgs({
  options: { 'hold-out-every': { type: 'string' }, out: { type: 'string' } },
}).values;
if (every && !out) throw new Error('Name a folder with --out, so that the shipped models stay.');

const blocks = readCorpus('full').filter((_, at) => !every || at % Number(every) !== 0);
void trainRanker(blocks).then(({ rules, heads, spans }) => {
  writeModel('rules.txt', printRules(rules), out);
  writeModel('answer-heads.bin', encodeNetwork(heads), out);
  writeModel('answer-spans.bin', encodeNetwork(spans), out);
});
