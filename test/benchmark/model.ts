import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { pairsOf } from '../../server/src/format/model';
import { printBlocks } from '../../server/src/format/print';
import { DraftSentence } from '../../server/src/protocol/annotation';
import { QAMR } from '../support/cli';
import { VSIX } from '../support/editor';
import { ROOT, scratch } from '../support/files';
import { startClient } from '../support/lsp';
import { secondsOf } from './command-line';
import { corpusBlocks } from './corpus';
import { percentile, spread, Table, timed } from './measure';
import { megabytes, questionEnds } from './protocol';

const QUESTIONS_TYPED = 100;
const SENTENCES_ANSWERED = 50;
const SENTENCES_DRAFTED = 20;

/** The work that needs the language model. */
export async function model() {
  const table = new Table('with the model');
  const set = (row: string, value: number) => table.set(row, 'measured', value);
  const blocks = corpusBlocks('filtered');
  const text = printBlocks(blocks);
  const lines = text.split('\n');

  const client = await startClient();
  const uri = client.open('corpus.qamr', text);
  await client.diagnostics(uri);
  const waits: number[] = [];
  for (const place of spread(questionEnds(text), QUESTIONS_TYPED + 1)) {
    const { line, character } = place;
    const position = { line, character: character + 1 };
    client.edit(uri, place, { line, character: lines[line].length }, '?');
    const offer = async () => {
      const { items } = await client.send('textDocument/completion', { textDocument: { uri }, position });
      if (items.length === 0) throw new Error(`No answer was offered for: ${lines[line]}`);
    };
    waits.push(await timed(offer));
  }
  set('the first answer, which loads the model, ms', waits.shift()!);
  set('an answer offered after `?`, 95th percentile, ms', percentile(waits, 0.95));

  const thirtyWords = blocks.filter(({ sentence }) => Math.abs(sentence.text.split(' ').length - 30) <= 1);
  const drafts: number[] = [];
  for (const block of thirtyWords.slice(0, SENTENCES_DRAFTED)) {
    const bare = client.open(`${drafts.length}.qamr`, printBlocks([{ ...block, batches: [] }]));
    drafts.push(await timed(() => client.request(DraftSentence, { uri: bare, position: { line: 1, character: 0 } })));
  }
  set('a 30-word sentence drafted, median, ms', percentile(drafts, 0.5));
  set('a 30-word sentence drafted, slowest, ms', Math.max(...drafts));
  set('server memory after these, MB', megabytes(client));
  client.stop();

  const answered = spread(blocks, SENTENCES_ANSWERED);
  const cwd = scratch({ 'c.qamr': text, 'open.qamr': printBlocks(answered).replace(/\? - .*/g, '?') });
  const seconds = secondsOf([QAMR, 'suggest', 'open.qamr', '--json'], cwd);
  set('`suggest`, questions a second', answered.flatMap(pairsOf).length / seconds);
  set(
    `refined graphs of ${blocks.length} sentences, s`,
    secondsOf([QAMR, 'graph', 'c.qamr', '--method', 'refined'], cwd),
  );
  table.print();
}

export function packageSize() {
  execSync('npm run --silent package', { cwd: ROOT, stdio: ['ignore', 'ignore', 'inherit'] });
  const table = new Table('package');
  table.set('`.vsix`', 'MB', statSync(VSIX).size / 1e6);
  table.print();
}
