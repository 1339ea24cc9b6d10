import { tidySpaces } from '../text/fold';
import { type Sentence, sentenceOf } from '../text/sentence';
import { locateTokens } from '../text/tokens';
import { type Metadata, withMetadata, withPlace } from '../format/metadata';
import { type Block, newBlock } from '../format/model';
import type { Changes, Converter, FoundBlock, ImportedFile } from './conversion';
import { FIRST_WORD, type TokenTable, tokenTables } from './token-tables';

// Universal Dependencies' CoNLL-U, for its sentences, ids, documents and tokens.

const [FORM, MISC] = [1, 9];
const STRUCTURE = /^(?:sent_id|text|newdoc(?: id)?|newpar(?: id)?|global\..*)$/;
/** The GUM treebank gives a document's fields once, above its first sentence. */
const OF_DOCUMENT = 'meta::';

/** A written word is cut into the treebank's words only if they spell it, as "do" and "n't" do. */
function sentenceIn({ fields, words, ranges }: TokenTable, changes: Changes): Sentence {
  const tokens: string[] = [];
  let spelt = '';
  for (let at = 0; at < words.length;) {
    const { cells } = ranges.find((range) => parseInt(range.cells[0]) === at + 1) ?? words[at];
    const end = Math.max(at + 1, Number(cells[0].split('-').at(-1)));
    const form = tidySpaces(cells[FORM]);
    const parts = words.slice(at, end).map((word) => tidySpaces(word.cells[FORM]));
    if (parts.join('') !== form) changes.note('Written words that their parts do not spell, kept as one token');
    tokens.push(...(parts.join('') === form ? parts : [form]));
    spelt += cells[MISC].includes('SpaceAfter=No') ? form : `${form} `;
    at = end;
  }
  const given = tidySpaces(fields.get('text') ?? '');
  const located = locateTokens(given, tokens);
  if (located) return sentenceOf(given, located);
  if (given) changes.note('Sentences whose "# text" differs from their words, spelt from the words');
  return sentenceOf(spelt, locateTokens(tidySpaces(spelt), tokens));
}

function findConllu({ text, document: ofFile }: ImportedFile, changes: Changes): FoundBlock[] {
  let [document, documents, position] = [ofFile, 0, 0];
  let shared: Metadata = {};
  return tokenTables(text).map((table) => {
    const { fields, line, words } = table;
    if (fields.has('newdoc') || fields.has('newdoc id')) {
      documents++;
      [document, position, shared] = [tidySpaces(fields.get('newdoc id') ?? '') || `${ofFile}-${documents}`, 0, {}];
    }
    const own: Metadata = {};
    for (const [key, value] of fields) {
      if (key.startsWith(OF_DOCUMENT)) shared[key.slice(OF_DOCUMENT.length)] = value;
      else if (STRUCTURE.test(key)) continue;
      else if (value) own[key] = value;
      else changes.note('Comments that are not "key = value", left out');
    }
    const [place, metadata] = [
      { document, position: ++position },
      { ...shared, ...own },
    ];
    const build = (): Block => {
      const annotated = words.filter(({ cells }) => cells.slice(FORM + 1, MISC).some((cell) => cell !== '_'));
      changes.note('Words whose lemma, tags and dependencies were left out', annotated.length);
      const id = tidySpaces(fields.get('sent_id') ?? '') || `${place.document || 's'}-${place.position}`;
      return withMetadata(withPlace(newBlock(sentenceIn(table, changes), { id }), place), metadata);
    };
    return { line, build };
  });
}

export const converter: Converter = {
  read: findConllu,
  recognises: ({ name, text }) =>
    /\.conllu$/i.test(name) || (FIRST_WORD.test(text) && /^2\t/m.test(text) && !text.includes('?\t')),
};
