import assert from 'node:assert/strict';
import { baseOf, inflectionsOf, participleOf, pastOf, thirdPersonOf } from '../../../server/src/text/inflect';

describe('inflection', () => {
  const verbs = [
    'close closes closed closed',
    'stop stops stopped stopped',
    'occur occurs occurred occurred',
    'visit visits visited visited',
    'carry carries carried carried',
    'play plays played played',
    'teach teaches taught taught',
    'go goes went gone',
    'have has had had',
    'tear tears tore torn',
    'hope hopes hoped hoped',
    'panic panics panicked panicked',
    'found founds founded founded',
    'rebuild rebuilds rebuilt rebuilt',
    'undergo undergoes underwent undergone',
    'behave behaves behaved behaved',
    'co-write co-writes co-wrote co-written',
  ];
  for (const forms of verbs) {
    it(`goes to and from ${forms}`, () => {
      const [base, ...inflected] = forms.split(' ');
      assert.deepEqual([thirdPersonOf(base), pastOf(base), participleOf(base)], inflected);
      assert.deepEqual(inflected.map(baseOf), [base, base, base]);
    });
  }

  const others = {
    tore: 'tear tears torn tearing',
    dying: 'die dies died',
    council: 'councils',
    loaves: 'loaf',
    child: 'children',
    city: 'cities',
    analysis: 'analyses',
    advice: '',
    news: '',
    quickly: '',
    Okafor: '',
    constructor: '',
  };
  for (const [word, forms] of Object.entries(others)) {
    it(`gives "${word}" the other forms "${forms}"`, () => assert.equal(inflectionsOf(word).join(' '), forms));
  }
});
