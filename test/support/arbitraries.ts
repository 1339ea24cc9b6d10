import fc from 'fast-check';
import { tidySpaces } from '../../server/src/text/fold';
import { sentenceOf } from '../../server/src/text/sentence';
import { locateTokens } from '../../server/src/text/tokens';

/** Words, and everything that means something in the format. */
const PIECES = [
  ..."the The dog bit Who what it U.S. 1,000 7 1817 n't 's Zoë Zoe\u0308 👩‍🔬 ΟΔΟΣ שלום invalid".split(' '),
  ...'- -- – — / ... … . ? ! [2] [1] [ ] # @ @ana: > >> : :tags , " “ ” \' ’ \\ \\\\ * 1. (a) id = !invalid <<<<<<<'.split(
    ' ',
  ),
];

export const trickyText = fc
  .array(fc.tuple(fc.constantFrom(...PIECES), fc.constantFrom(' ', ' ', ' ', '')), { minLength: 1, maxLength: 9 })
  .map((pieces) => tidySpaces(pieces.flat().join('')));

export const anyText = fc
  .oneof({ weight: 5, arbitrary: trickyText }, fc.string({ unit: 'binary', minLength: 1 }).map(tidySpaces))
  .filter(Boolean);

/** Half have given tokens, which are finer than the tokeniser's. */
export const anySentence = fc
  .tuple(anyText, fc.boolean())
  .map(([text, given]) =>
    sentenceOf(text, given ? locateTokens(text, text.match(/[a-z]{1,2}|\S/giu) ?? []) : undefined),
  )
  .filter(({ tokens }) => tokens.length > 0);

const LINES = [
  '',
  '',
  'The dog bit the dog.',
  'A storm closed the bridge',
  'Why did the mayor go - twice?',
  'Who bit? - the dog[2]',
  'What closed? - the bridge',
  'Who went? - the mayor',
  '  1. Who bit?—"The dog".',
  'Who bit - dog',
  'What was bitten?',
  'Who b',
  '# a comment',
  '# id = a',
  '# tokens = The dog bit the dog .',
  '@ana: dog, bit',
  '@? k1',
  '  > ben: the dog',
  '> chi: !redundant Who bit?',
  '>> lead: !invalid',
  ':tags CO',
];

export const anyLine = fc.oneof({ weight: 6, arbitrary: fc.constantFrom(...LINES) }, trickyText);

/** Text that is close enough to the format to reach all of the parser. */
export const anyFile = fc
  .tuple(fc.array(anyLine, { maxLength: 25, size: 'max' }), fc.constantFrom('\n', '\r\n'))
  .map(([lines, eol]) => lines.join(eol));
