import assert from 'node:assert/strict';
import { printComparison } from '../../../server/src/analysis/compare/report';

describe('a printed comparison', () => {
  const report = printComparison({
    reference: 'gold',
    format: 'conll',
    sentences: 1,
    referenceSentences: 1,
    recalls: [
      {
        resource: 'PropBank',
        relations: 23,
        found: 20,
        recall: 20 / 23,
        filteredOut: 0,
        curve: [0.66, 0.797, 20 / 23],
        roles: [],
      },
    ],
    agreements: [{ measure: 'Concept agreement', precision: 0.5, recall: 1, f1: 2 / 3 }],
    missed: [],
  });

  it('gives every share one decimal', () => {
    assert.deepEqual(report.match(/[\d.]+%/g), ['87.0%', '66.0%', '79.7%', '87.0%', '50.0%', '100.0%', '66.7%']);
  });

  it('says what its figures mean', () => {
    for (const note of [/^A relation is/m, /^Writers: The recall/m, /^Precision is/m, /^Concept agreement: Counts/m])
      assert.match(report, note);
  });
});
