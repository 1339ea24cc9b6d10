import assert from 'node:assert/strict';
import fc from 'fast-check';
import { splitSentences } from '../../../server/src/exchange/split-sentences';
import { anyText } from '../../support/arbitraries';

const split = (text: string) => splitSentences(text.split('\n')).map((sentence) => sentence.text);

describe('splitting text into sentences', () => {
  // Each | is a boundary.
  for (const text of [
    'It rained.| Did it stop?| No!| 12 boats sank.',
    'Dr. Ames met J. R. Cole at 5 p.m. on Jan. 3 for $4.50.| She left.',
    'He moved to the U.S.| The U.S. Navy hired him.',
    '"Why?" she asked.| "Because."| (Nobody knew.)| It ended.',
    'I thought ... Maria had gone.| See https://example.org/a.b for more.',
    'The span is old.[1][2]| It still stands.',
    'Okada et al. (2019) plot it in Fig. 3 and Suppl. Fig. S2.| Eq. 2 follows from Art. 9.| It ran on Jun. 5.',
    'It stopped within 30 min.| mRNA levels fell.| p53 stayed.| β-catenin rose.',
    'We left at 5 p.m.| Leaves were frozen at 4 °C.| Seeds came at 9 a.m. Monday.',
    'We fed the cat.| She ate a fig.| Nobody said no.| It took 30 s.| 12 boats left.',
    'Acme Inc. Chairman Ames sold Hale Ltd.| Payment is due.',
    '桥关了。|船来了。',
  ]) {
    it(text, () => assert.deepEqual(split(text.replaceAll('|', '')), text.split(/\| ?/)));
  }

  it('joins wrapped lines, and keeps headings and list items apart', () => {
    const text = [
      'Harbour news',
      'The council closed the bridge after a',
      'storm, and it wrote at once to Mayor',
      'Ames. She agreed.',
      '',
      '- Ferries run',
      '- Buses do not',
    ];
    assert.deepEqual(split(text.join('\n')), [
      'Harbour news',
      'The council closed the bridge after a storm, and it wrote at once to Mayor Ames.',
      'She agreed.',
      'Ferries run',
      'Buses do not',
    ]);
  });

  it('keeps a sentence a line', () => {
    assert.deepEqual(split('The bridge closed\nThe ferry ran.\niPhones were lost.'), [
      'The bridge closed',
      'The ferry ran.',
      'iPhones were lost.',
    ]);
  });

  it('loses no character', () => {
    fc.assert(
      fc.property(fc.array(anyText), (texts) => {
        const text = texts.map((line) => `a${line}`).join('\n');
        assert.equal(split(text).join('').replace(/\s/g, ''), text.replace(/\s/g, ''));
      }),
    );
  });
});
