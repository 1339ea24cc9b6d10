// A simulated typist enters the corpus's pairs through completion, and reviews drafts: tsx test/benchmark/typist.ts
// docs/evaluation.md gives the method.
import type { CompletionList, TextEdit } from 'vscode-languageserver';
import { blocksOf, isHeldOut, readData, readSplit, service } from '../../server/evaluation/files';
import { draftsOf } from '../../server/src/format/drafts';
import { type Block, newBatch, type Pair, pairsOf } from '../../server/src/format/model';
import { printBlocks, printPairLine, printQuestion } from '../../server/src/format/print';
import { scratch } from '../support/files';
import { type Client, startClient } from '../support/lsp';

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

const withPairs = (block: Block, pairs: readonly Pair[]) =>
  printBlocks([
    {
      ...block,
      batches: [{ ...newBatch(), pairs: pairs.map((pair) => ({ ...pair, judgements: [], target: undefined })) }],
    },
  ]);

/** One writer's work on each group of targets, as an expert would annotate a sentence once. */
function oneWriters({ batches }: Block) {
  return pairsOf({
    batches: [...new Map(batches.map((batch) => [String(batch.targets.map(({ tokens }) => tokens)), batch])).values()],
  });
}

/** The keys and characters for typing these pairs under those that are there. */
async function typePairs(client: Client, block: Block, there: readonly Pair[], pairs: readonly Pair[]) {
  const total = { answerKeys: 0, answerCharacters: 0, keys: 0, characters: 0 };
  const head = withPairs(block, there);
  const uri = client.open('typing.qamr', head);
  let line = head.split('\n').length - 1;
  for (const { question, answers } of pairs) {
    const whole = printPairLine(question, answers);
    const keys = await typeLine(client, uri, line, printQuestion(question), whole);
    client.edit(uri, { line, character: whole.length }, { line: line++, character: whole.length }, '\n');
    total.answerKeys += keys.answer;
    total.answerCharacters += whole.length - printQuestion(question).length;
    total.keys += keys.question + keys.answer;
    total.characters += whole.length;
  }
  return total;
}

async function withCompletion(client: Client, blocks: readonly Block[]) {
  const totals: Awaited<ReturnType<typeof typePairs>>[] = [];
  for (const block of blocks) totals.push(await typePairs(client, block, [], oneWriters(block)));
  const sum = (key: keyof (typeof totals)[number]) => totals.reduce((all, one) => all + one[key], 0);
  const share = (keys: number, characters: number) => `${((100 * keys) / characters).toFixed(1)}%`;
  console.log(
    `${blocks.flatMap(oneWriters).length} pairs by completion: answers ${share(sum('answerKeys'), sum('answerCharacters'))},`,
    `whole pairs ${share(sum('keys'), sum('characters'))} of the keys`,
  );
}

async function withDrafts(client: Client, blocks: readonly Block[]) {
  const rows = readData('gold/qasrl-gs.jsonl').text.trim().split('\n');
  const golds = new Map(rows.map((row) => [JSON.parse(row).id, row]));
  const total = { sentences: 0, typed: 0, typedFound: 0, drafted: 0, draftedFound: 0 };
  for (const block of blocks.filter(({ id }) => golds.has(id) && JSON.parse(golds.get(id)!).arcs.length > 0)) {
    const found = async (pairs: readonly Pair[]) => {
      const file = { name: 'a.qamr', text: withPairs(block, pairs) };
      const [{ recalls }] = await service.compare({
        file,
        references: [{ name: 'gold.jsonl', text: golds.get(block.id)! }],
      });
      return recalls[0].found;
    };
    /** Those of the writer's pairs that each add a relation, until there are enough. */
    const needed = async (there: readonly Pair[], enough: number) => {
      const pairs: Pair[] = [];
      for (const pair of oneWriters(block)) {
        const before = await found([...there, ...pairs]);
        if (before < enough && (await found([...there, ...pairs, pair])) > before) pairs.push(pair);
      }
      return pairs;
    };
    const typed = await needed([], Infinity);
    const { output = '' } = await service.draft({ files: [{ name: 'a.qamr', text: withPairs(block, []) }] });
    const drafts = draftsOf(blocksOf(output)[0]);
    const added = await needed(drafts, await found(typed));
    total.sentences++;
    total.typed += (await typePairs(client, block, [], typed)).keys + typed.length;
    total.typedFound += await found(typed);
    // One key drafts, one settles each draft, and Enter ends each typed line.
    total.drafted += 1 + drafts.length + (await typePairs(client, block, drafts, added)).keys + added.length;
    total.draftedFound += await found([...drafts, ...added]);
  }
  console.log(
    `${total.sentences} sentences: ${total.typed} keys for ${total.typedFound} relations by completion,`,
    `${total.drafted} keys for ${total.draftedFound} with drafts`,
  );
}

async function simulate() {
  const blocks = await readSplit('filtered');
  const client = await startClient({
    folders: [scratch({ 'done.qamr': printBlocks(blocks.filter((block) => !isHeldOut(block))) })],
    initializationOptions: { clientCommands: true },
  });
  await withDrafts(client, blocks.filter(isHeldOut));
  await withCompletion(client, blocks.filter(isHeldOut));
  client.stop();
}

void simulate();
