import { Document, type Entry } from '../format/document';
import { isDraftLine } from '../format/draft-line';
import { InputError } from '../format/input-error';
import { kindOf, nameOn } from '../format/lines';
import { parseBlock } from '../format/parse';
import type { WrittenBlock } from '../format/syntax';
import type { Checkpoint } from '../job';
import { recallsJudgement, RECORD } from './notes';
import type { People } from './people';
import { personKey } from './people';
import { TEST_PREFIX, wordingOf } from './sheet-keys';

/** A stored file's text, or an open file as the editor has it. */
export type SourceFile = { name: string } & ({ text: string } | { document: Document });

/**
 * `work` is one person's writing, a `sheet` holds judgements, and a `merge` is a corpus made of both. An `outline`
 * gives only an order, and a qualification `test` counts for nothing.
 */
export type FileKind = 'work' | 'sheet' | 'merge' | 'outline' | 'test';

export const OUTLINE_FILE = 'outline.qamr';

/** `line` counts from 0. */
export interface FileLine {
  file: string;
  line: number;
}

/** A sentence's block as one file has it. Its line is the block's first. */
export interface BlockCopy extends FileLine {
  kind: FileKind;
  id?: string;
  wording: string;
  /** It has a batch that names a writer or a sheet. */
  isTeamWork: boolean;
  /** Metadata and all that a merge remembers are comments. */
  hasComments: boolean;
  /** Parses it. Nothing keeps the result, so a corpus takes about as much memory as its text. */
  read(): WrittenBlock;
}

export interface IndexedFile {
  name: string;
  kind: FileKind;
  copies: BlockCopy[];
  eol: string;
  hasJudgements: boolean;
  drafts: number;
  /** The names on its `@` lines, each person once. */
  writers: string[];
  /** It has comments, or lines that cannot be read, that belong to no sentence. */
  strayBlocks: (FileLine & { block: WrittenBlock })[];
}

/** Throws at the first line of a block that cannot be read. */
export function refuseFaulty({ problems }: WrittenBlock, { file, line }: { file?: string; line: number }): void {
  if (problems.length > 0) throw new InputError(problems[0].message, line + problems[0].line + 1, file);
}

/** What identity needs of a block. It has no wording if it has no sentence. */
export type Head = Partial<Pick<BlockCopy, 'id' | 'wording'>>;

function headOf({ id, sentence }: WrittenBlock): Head {
  return sentence.text ? { id: id?.normalize(), wording: wordingOf(sentence) } : {};
}

/** Parses only the lines down to the sentence, and those once, though every task file and sheet repeats them. */
function readHead({ lines }: Entry, heads: Map<string, Head>): Head {
  const own = lines.slice(0, lines.findIndex((line) => kindOf(line.trim()) === 'text') + 1 || undefined);
  const key = own.join('\n');
  let head = heads.get(key);
  if (!head) heads.set(key, (head = headOf(parseBlock(own))));
  return head;
}

function readerOf({ lines, doubt }: Entry): () => WrittenBlock {
  const text = lines.join('\n');
  return () => parseBlock(text.split('\n'), doubt);
}

/** Reads of a file only what tells its kind, its people and its sentences. Strict, it refuses stray faults. */
export async function indexFile(
  source: SourceFile,
  people: People,
  heads: Map<string, Head>,
  checkpoint: Checkpoint,
  isStrict: boolean,
): Promise<IndexedFile> {
  const isOpen = 'document' in source;
  // Typing goes on during the pauses, and changes `entries` in place.
  const document = isOpen ? source.document : new Document(source.text);
  const entries = [...document.entries];
  const file: IndexedFile = {
    name: source.name,
    kind: 'work',
    copies: [],
    eol: document.eol,
    hasJudgements: false,
    drafts: 0,
    writers: [],
    strayBlocks: [],
  };
  const names = new Map<string, number>();
  const writers = new Map<string, string>();
  let isMerge = false;
  for (const [done, entry] of entries.entries()) {
    const pause = checkpoint(done, entries.length);
    if (pause) await pause;
    const { id, wording } = isOpen ? headOf(entry.block) : readHead(entry, heads);
    const at = { file: source.name, line: entry.firstLine };
    if (wording === undefined) {
      if (isStrict) refuseFaulty(entry.block, at);
      if (entry.lines.some((line) => line.trim())) file.strayBlocks.push({ ...at, block: entry.block });
      continue;
    }
    let [kind, isTeamWork, hasWriter]: [FileKind, boolean, boolean] = ['work', false, false];
    let hasComments = false;
    const own: string[] = [];
    for (const written of entry.lines) {
      const line = written.trimStart();
      if (line[0] !== '>' && line[0] !== '@' && line[0] !== '#') continue;
      const lineKind = kindOf(line.trimEnd());
      if (lineKind === 'comment') {
        hasComments = true;
        isMerge ||= line.startsWith(RECORD);
        if (isDraftLine(line)) file.drafts++;
        file.hasJudgements ||= recallsJudgement(line);
      }
      if (lineKind === 'sheet') kind = line.includes(TEST_PREFIX) ? 'test' : 'sheet';
      const name = lineKind === 'writer' || lineKind === 'judgement' ? nameOn(line) : '';
      if (name) own.push(name);
      if (lineKind === 'writer') hasWriter = true;
      if (lineKind === 'writer' && name) writers.set(personKey(name), name);
      if (lineKind === 'judgement' && kind !== 'test' && line[1] !== '>') file.hasJudgements = true;
      if (lineKind === 'judgement' && kind === 'work' && line[1] !== '>') isMerge = true;
      isTeamWork ||= name !== '';
    }
    if (kind !== 'test') for (const name of own) names.set(name, (names.get(name) ?? 0) + 1);
    const read = isOpen ? (): WrittenBlock => entry.block : readerOf(entry);
    file.copies.push({
      ...at,
      kind: hasWriter ? 'work' : kind,
      id,
      wording,
      isTeamWork,
      hasComments,
      read,
    });
  }

  file.writers = [...writers.values()];
  // Version 1.0 recorded nothing, so its merges are known by their judgements or by having several writers.
  const isOutline = !isMerge && source.name.replace(/^.*[/\\]/, '') === OUTLINE_FILE;
  const kindOfWork = isOutline ? 'outline' : isMerge || writers.size > 1 ? 'merge' : 'work';
  for (const copy of file.copies) if (copy.kind === 'work') copy.kind = kindOfWork;
  file.kind = file.copies.some(({ kind }) => kind === kindOfWork) ? kindOfWork : (file.copies.at(0)?.kind ?? 'work');
  // An earlier merge has settled how names are spelt.
  for (const [name, count] of names) people.add(name, file.kind === 'merge' ? count * 2 ** 20 : count);
  return file;
}
