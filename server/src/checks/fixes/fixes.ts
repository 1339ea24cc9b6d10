import type { Document, Entry } from '../../format/document';
import { placeEdits } from '../../format/edits';
import { pairAt } from '../../format/syntax';
import type { LanguageModel } from '../../language/model';
import type { Settings } from '../../settings';
import type { FixContext } from '../check';
import type { Finding, Fix } from '../finding';
import { CHECKS } from '../index';
import { addToList } from './pair-edits';
import { BlockSuggester } from './suggester';
import { FixTrial } from './trial';

async function ownFixes(context: FixContext): Promise<Fix[]> {
  const { code, line } = context.finding;
  const check = CHECKS.find((each) => each.code === code);
  const pair = pairAt(context.block, line);
  return check?.plainFixes?.(context) ?? check?.fixes?.(context) ?? (pair && check?.pairFixes?.(context, pair)) ?? [];
}

function allowFixes({ block, finding: { code, line } }: FixContext): Fix[] {
  const pair = pairAt(block, line);
  const below = pair?.line ?? block.sentenceRange?.line;
  if (code === 'syntax' || below === undefined) return [];
  const title = `Allow ${code} for this ${pair ? 'pair' : 'sentence'}`;
  return [{ title, kind: 'allow', edits: [addToList(block, below, 'allow', [code])] }];
}

/**
 * The fixes for one of an entry's findings, in the file's positions: best first, and switching the check off last.
 * Each has been tried, and clears the finding without adding an error.
 */
export async function fixesFor(
  document: Document,
  entry: Entry,
  finding: Finding,
  settings: Settings,
  model: LanguageModel,
): Promise<Fix[]> {
  const { block, firstLine } = entry;
  const context = { document, entry, block, finding, suggester: new BlockSuggester(block, settings, model) };
  // The trial copies the text now, since typing goes on while the model works.
  const trial = new FixTrial(document, entry, settings);
  const distinct = new Map(
    [...(await ownFixes(context)), ...allowFixes(context)].map((fix) => [JSON.stringify(fix.edits), fix]),
  );
  return [...distinct.values()]
    .filter(({ edits }) => trial.works(edits, [finding]))
    .map(({ edits, cursor, ...rest }) => ({
      ...rest,
      edits: placeEdits(edits, firstLine, document.eol),
      cursor: cursor && { ...cursor, line: firstLine + cursor.line },
    }));
}
