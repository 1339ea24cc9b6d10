import { execFileSync } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import { join } from 'node:path';
import type { CodeAction, Position, TextEdit } from 'vscode-languageserver';
import { ROOT, scratch } from '../support/files';
import { type Client, startClient } from '../support/lsp';
import { inputsNamed } from './corpus';
import { percentile, rounded, spread, Table, timed } from './measure';

const JSON_SERVER = [
  join(ROOT, 'node_modules/vscode-langservers-extracted/bin/vscode-json-language-server'),
  '--stdio',
];
const STARTS = 5;
const PLACES = 40;
const EDITS_FOR_MEMORY = 10_000;

/** The question marks of a file's questions. */
export function questionEnds(text: string): Position[] {
  return text
    .split('\n')
    .flatMap((content, line) =>
      /^\s*(?:"question": ")?Wh.*\?/.test(content) ? [{ line, character: content.indexOf('?') }] : [],
    );
}

function keystroke(client: Client, uri: string, at: Position, key = 's') {
  client.edit(uri, at, { ...at, character: at.character + (key ? 0 : 1) }, key);
  return client.diagnostics(uri);
}

export function megabytes({ child }: Client) {
  return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)], { encoding: 'utf8' })) / 1024;
}

async function session(language: 'qamr' | 'json', text: string) {
  let client!: Client;
  const start = await timed(
    async () => (client = await startClient({ server: language === 'json' ? JSON_SERVER : undefined })),
  );
  let uri!: string;
  const open = await timed(() => client.diagnostics((uri = client.open(`corpus.${language}`, text, language))));
  const keys: number[] = [];
  for (const place of spread(questionEnds(text), PLACES)) keys.push(await timed(() => keystroke(client, uri, place)));
  const memory = megabytes(client);
  client.stop();
  return {
    start,
    open,
    keystroke: percentile(keys, 0.5),
    'keystroke, 95th percentile': percentile(keys, 0.95),
    'memory, MB': memory,
  };
}

export async function besideJsonServer() {
  const table = new Table('ms: ours / JSON server');
  for (const input of inputsNamed('one sentence', 'filtered', 'filtered × 10')) {
    const runs = { qamr: [], json: [] } as Record<'qamr' | 'json', Record<string, number>[]>;
    // They take turns, so that both meet the same load.
    for (let run = 0; run < (input.json.length > 1e7 ? 1 : STARTS); run++) {
      for (const language of ['qamr', 'json'] as const) runs[language].push(await session(language, input[language]));
    }
    for (const row of Object.keys(runs.qamr[0])) {
      const medians = [runs.qamr, runs.json].map((all) =>
        rounded(
          percentile(
            all.map((run) => run[row]),
            0.5,
          ),
        ),
      );
      table.set(row, input.name, medians.join(' / '));
    }
  }
  table.print();
}

type Ask = (uri: string, at: Position) => [method: string, params: object];

const standard =
  (method: string, more: object = {}, shift = -2): Ask =>
  (uri, { line, character }) => {
    const position = { line, character: character + shift };
    return [
      `textDocument/${method}`,
      { textDocument: { uri }, position, range: { start: position, end: position }, ...more },
    ];
  };

const REQUESTS: Record<string, Ask> = {
  'completion in a question': standard('completion'),
  'completion of an answer': standard('completion', {}, 5),
  'ghost text': standard('inlineCompletion', { context: {} }, 5),
  'quick fixes': standard('codeAction', { context: { diagnostics: [] } }),
  hover: standard('hover'),
  definition: standard('definition', {}, 6),
  references: standard('references', { context: { includeDeclaration: true } }, 6),
  'highlights and progress': (uri, position) => ['qamr/atCursor', { uri, position }],
  'semantic colours, 60 lines': (uri, { line }) => [
    'textDocument/semanticTokens/range',
    { textDocument: { uri }, range: { start: { line, character: 0 }, end: { line: line + 60, character: 0 } } },
  ],
  outline: standard('documentSymbol'),
  folding: standard('foldingRange'),
  'coverage lines': standard('codeLens'),
  'one coverage line': (uri, start) => ['codeLens/resolve', { range: { start, end: start }, data: uri }],
  'workspace search': (_, { line }) => [
    'workspace/symbol',
    { query: ['the president', 'wikinews:7', 'water'][line % 3] },
  ],
  'next unfinished': (uri, position) => ['qamr/nextUnfinished', { uri, position }],
  'move an answer': (uri, position) => ['qamr/moveAnswer', { uri, position, move: 'growRight' }],
  'suggest pairs for a word': (uri, { line }) => ['qamr/newPairs', { uri, line, focus: { token: 3 }, suggest: true }],
  'graph for the panel': (uri, { line }) => ['qamr/viewSentence', { uri, line }],
  'charts for the file': (uri) => ['qamr/chartFile', { uri }],
};

/** Each request follows a keystroke in its block, so no result comes from a cache. */
export async function requests() {
  const table = new Table('ms at the 95th percentile');
  for (const { name, qamr } of inputsNamed('filtered', 'filtered × 10')) {
    const client = await startClient({ folders: [scratch()] });
    const uri = client.open('corpus.qamr', qamr);
    const places = spread(questionEnds(qamr), PLACES);
    const retype = async (place: Position) => {
      await keystroke(client, uri, place);
      await keystroke(client, uri, place, '');
    };
    await client.diagnostics(uri);

    const counting = client.send('qamr/corpusStatistics', { uri, bars: 20 });
    const during: number[] = [];
    for (const place of places.slice(0, 20)) during.push((await timed(() => retype(place))) / 2);
    await counting;
    table.set('keystroke during corpus statistics', name, percentile(during, 0.95));

    for (const [row, ask] of Object.entries(REQUESTS)) {
      // The first use of a feature loads its models.
      await client.send(...ask(uri, places[0]));
      const times: number[] = [];
      for (const place of places) {
        await retype(place);
        times.push(await timed(() => client.send(...ask(uri, place))));
      }
      table.set(row, name, percentile(times, 0.95));
    }
    table.set('memory after all of these, MB', name, megabytes(client));
    client.stop();
  }
  table.print();
}

/** About as fast as anyone types. */
const MILLISECONDS_A_KEY = 80;

/** Formatting and fix-all. An edit to the same file would end them, so the typing is in another. */
export async function saving() {
  const table = new Table('ms');
  for (const { name, qamr } of inputsNamed('filtered', 'filtered × 10')) {
    const client = await startClient({ initializationOptions: { suggestions: { enabled: false } } });
    const uri = client.open('corpus.qamr', qamr);
    const other = client.open('other.qamr', 'The bridge closed.\nWhat closed? - The bridge\n');
    await Promise.all([uri, other].map((file) => client.diagnostics(file)));
    const [place] = questionEnds(qamr);
    const fixAll = standard('codeAction', { context: { diagnostics: [], only: ['source.fixAll'] } });
    for (const [row, ask] of Object.entries({ format: standard('formatting'), 'fix all': fixAll })) {
      let edits: TextEdit[] = [];
      const save = async () => {
        const found = await client.send<(TextEdit | CodeAction)[]>(...ask(uri, place));
        edits = found.flatMap((one) => ('range' in one ? one : (one.edit?.changes?.[uri] ?? [])));
      };
      let isDone = false;
      const first = timed(save).finally(() => (isDone = true));
      const waits: number[] = [];
      do {
        waits.push(
          await timed(() => keystroke(client, other, { line: 1, character: 11 }, waits.length % 2 ? '' : 's')),
        );
        await setTimeout(MILLISECONDS_A_KEY);
      } while (!isDone);
      table.set(`${row}, the first time, beside typing`, name, await first);
      table.set(`${row}, the longest wait of a keystroke`, name, Math.max(...waits));
      for (const { range, newText } of edits.reverse()) client.edit(uri, range.start, range.end, newText);
      await save();
      await keystroke(client, uri, place);
      table.set(`${row}, after an edit`, name, await timed(save));
    }
    client.stop();
  }
  table.print();
}

export async function memoryOverEdits() {
  const [{ name, qamr }] = inputsNamed('full');
  const client = await startClient();
  const uri = client.open('corpus.qamr', qamr);
  const marks = [0.2, 0.4, 0.6, 0.8, 1].map((share) => share * EDITS_FOR_MEMORY);
  const table = new Table('MB after so many edits');
  for (const [at, place] of spread(questionEnds(qamr), EDITS_FOR_MEMORY / 2).entries()) {
    await keystroke(client, uri, place);
    await keystroke(client, uri, place, '');
    if (marks.includes(2 * at + 2)) table.set(name, rounded(2 * at + 2), megabytes(client));
  }
  client.stop();
  table.print();
}
