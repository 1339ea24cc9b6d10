import assert from 'node:assert/strict';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { nounClassesOf, partsOfSpeech } from '../../../server/src/english/lexicon';
import { parseSentence, parseWords } from '../../../server/src/language/model';
import { sentenceOf } from '../../../server/src/text/sentence';
import { childrenOf, depthOf, headOf, subtreeSpan } from '../../../server/src/language/tree';
import { scoreParser } from '../../../server/evaluation/parser-score';
import { readTreebank, withOurTokens } from '../../../server/evaluation/treebank';
import { dataFile, ROOT } from '../../support/files';

describe('the parser', () => {
  it('tags, attaches and labels a plain sentence', () => {
    assert.deepEqual(parseSentence(sentenceOf('The council closed the old bridge on Monday.')), {
      tags: ['DT', 'NN', 'VBD', 'DT', 'JJ', 'NN', 'IN', 'NNP', '.'],
      heads: [1, 2, -1, 5, 5, 2, 7, 2, 2],
      relations: ['det', 'nsubj', 'root', 'det', 'amod', 'obj', 'case', 'obl', 'punct'],
    });
  });

  it('reads curly quotes as straight ones', () => {
    const parse = (text: string) => parseSentence(sentenceOf(text));
    assert.deepEqual(parse('The mayor’s “new” ferry didn’t sail.'), parse(`The mayor's "new" ferry didn't sail.`));
  });

  it('keeps a tag that the caller knows', () => {
    assert.equal(parseWords(['the', 'ferry'], [undefined, 'VB']).tags[1], 'VB');
  });

  it('gives any words one projective tree', () => {
    const word = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('the', 'of', 'ran', ',', 'bridge', 'and'));
    fc.assert(
      fc.property(fc.array(word, { maxLength: 40 }), (words) => {
        const parse = parseWords(words);
        assert.equal(parse.heads.filter((head) => head < 0).length, Math.min(words.length, 1));
        const size = (token: number): number => childrenOf(parse, token).reduce((sum, child) => sum + size(child), 1);
        words.forEach((_, token) =>
          assert.equal(subtreeSpan(parse, token)[1] - subtreeSpan(parse, token)[0], size(token)),
        );
      }),
    );
  });

  it('parses far past the sentence limit, and a word as long as a line', () => {
    const words = ['a'.repeat(10_000), ...'of the bridge '.repeat(2_000).trim().split(' ')];
    assert.equal(parseWords(words).heads.filter((head) => head >= 0).length, words.length - 1);
  });

  it('reaches 84 UAS on the treebank with its own tags', function () {
    dataFile(this, 'ud-ewt');
    assert.ok(scoreParser(readTreebank('dev').map(withOurTokens)).UAS >= 84);
  });

  it('ships under 8 MB of models', () => {
    const folder = join(ROOT, 'server', 'models');
    assert.ok(readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0) < 8e6);
  });
});

describe('training trees', () => {
  it('join what our tokeniser keeps whole', () => {
    const { texts, tags, heads } = withOurTokens({
      text: 'stone-built piers - old',
      texts: ['stone', '-', 'built', 'piers', '-', 'old'],
      tags: ['NN', 'HYPH', 'VBN', 'NNS', ',', 'JJ'],
      heads: [2, 0, 3, -1, 5, 3],
      relations: ['compound', 'punct', 'amod', 'root', 'punct', 'amod'],
    });
    assert.deepEqual(
      [texts, tags, heads],
      [
        ['stone-built', 'piers', '-', 'old'],
        ['JJ', 'NNS', ',', 'JJ'],
        [1, -1, 3, 1],
      ],
    );
  });
});

describe('trees', () => {
  // The council closed the old bridge
  const tree = { heads: [1, 2, -1, 5, 5, 2] };

  it('give children, depths and spans', () => {
    assert.deepEqual([childrenOf(tree, 2), depthOf(tree, 4), subtreeSpan(tree, 5)], [[1, 5], 2, [3, 6]]);
  });

  it('give the head of a set', () => {
    assert.deepEqual(
      [[3, 4, 5], [1, 5], []].map((tokens) => headOf(tree, tokens)),
      [5, 5, -1],
    );
  });
});

describe('the lexicon', () => {
  it('knows nouns through their plurals', () => {
    assert.deepEqual(nounClassesOf('cities'), ['noun.location', 'noun.group']);
    assert.deepEqual(nounClassesOf('xyzzies'), []);
  });

  it('gives inflections of one kind the same parts of speech', () => {
    assert.equal(partsOfSpeech('occurred'), partsOfSpeech('verifying') & ~0b1111);
    assert.notEqual(partsOfSpeech('occurred'), 0);
  });
});
