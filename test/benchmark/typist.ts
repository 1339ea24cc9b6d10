// A simulated typist enters the corpus's pairs through completion. docs/benchmark.md gives the method.
// tsx test/benchmark/typist.ts [MODELS]   MODELS is a folder of answer models that never saw the typed sentences.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import type { CompletionList, TextEdit } from 'vscode-languageserver';
import { pairsOf } from '../../server/src/format/model';
import { printBlocks, printPairLine, printQuestion } from '../../server/src/format/print';
import { ROOT, scratch } from '../support/files';
import { type Client, startClient } from '../support/lsp';
import { corpusBlocks } from './corpus';

const HELD_OUT_EVERY = 5;
const ITEMS_READ = 10;
const LIST_OPENS_AFTER = /[\p{L}\p{N}? !:.[]$/u;

/** Types one line, and returns the keys pressed for its question and for its answer. */
async function typeLine(client: Client, uri: string, line: number, question: string, whole: string) {
  const keys = { question: 0, answer: 0 };
  let text = '';
  let listIsOpen = false;
  while (text !== whole) {
    const asking = !text.startsWith(question);
    // The question mark takes back the space that completion leaves.
    const isOnTheWay = (result: string) =>
      whole.startsWith(result) || (result.endsWith(' ') && whole.startsWith(`${result.trimEnd()}?`));
    const typed = whole.startsWith(text) ? whole.slice(0, text.length + 1) : `${text.trimEnd()}?`;
    let best = { result: typed, cost: 1, saving: 0, reopens: LIST_OPENS_AFTER.test(typed) };
    if (listIsOpen) {
      const position = { line, character: text.length };
      const { items } = await client.send<CompletionList>('textDocument/completion', {
        textDocument: { uri },
        position,
      });
      items.slice(0, ITEMS_READ).forEach(({ textEdit, command }, rank) => {
        const { range, newText } = textEdit as TextEdit;
        const result = text.slice(0, range.start.character) + newText;
        const cost = rank + 1;
        const saving =
          Math.min(result.length, whole.startsWith(result) ? Infinity : result.length - 1) - text.length - cost;
        if (isOnTheWay(result) && saving > best.saving) best = { result, cost, saving, reopens: command !== undefined };
      });
    }
    client.edit(uri, { line, character: 0 }, { line, character: text.length }, best.result);
    keys[asking ? 'question' : 'answer'] += best.cost;
    [text, listIsOpen] = [best.result, best.reopens];
  }
  return keys;
}

async function simulate(models: string | undefined) {
  const blocks = corpusBlocks('filtered');
  const heldOut = new Set(corpusBlocks('full').flatMap(({ id }, at) => (at % HELD_OUT_EVERY === 0 ? [id] : [])));
  const copy = scratch();
  for (const folder of ['dist', 'server/models']) cpSync(join(ROOT, folder), join(copy, folder), { recursive: true });
  if (models) cpSync(models, join(copy, 'server/models'), { recursive: true });
  const client = await startClient({
    folders: [scratch({ 'done.qamr': printBlocks(blocks.filter(({ id }) => !heldOut.has(id))) })],
    server: [join(copy, 'dist/qamr.js'), 'lsp', '--stdio'],
    initializationOptions: { clientCommands: true, suggestions: { enabled: models !== undefined } },
  });

  const total = { pairs: 0, answerKeys: 0, answerCharacters: 0, pairKeys: 0, pairCharacters: 0 };
  const uri = client.open('typing.qamr', '');
  for (const block of blocks.filter(({ id }) => heldOut.has(id))) {
    // One writer's work on each group of targets, as an expert would annotate a sentence once.
    const batches = new Map(block.batches.map((batch) => [String(batch.targets.map(({ tokens }) => tokens)), batch]));
    const head = printBlocks([{ ...block, batches: [] }]);
    client.edit(uri, { line: 0, character: 0 }, { line: 1e6, character: 0 }, head);
    let line = head.split('\n').length - 1;
    for (const { question, answers } of pairsOf({ batches: [...batches.values()] })) {
      const whole = printPairLine(question, answers);
      const keys = await typeLine(client, uri, line, printQuestion(question), whole);
      client.edit(uri, { line, character: whole.length }, { line: line++, character: whole.length }, '\n');
      total.pairs++;
      total.answerKeys += keys.answer;
      total.answerCharacters += whole.length - printQuestion(question).length;
      total.pairKeys += keys.question + keys.answer;
      total.pairCharacters += whole.length;
    }
  }
  client.stop();
  const share = (keys: number, characters: number) => `${((100 * keys) / characters).toFixed(1)}%`;
  console.log(
    `${total.pairs} pairs, suggestions ${models ? 'on' : 'off'}: answers ${share(total.answerKeys, total.answerCharacters)},`,
    `whole pairs ${share(total.pairKeys, total.pairCharacters)} of the keys`,
  );
}

void simulate(process.argv[2]);
