import { table } from '../analysis/compare/report';
import { ratio, total } from '../figures';
import type { Agreement } from './agreement';
import { CLASS_LABELS, CLASSES, countText, dollars, shareText } from './labels';
import type { Score } from './qualify';
import type { Standing } from './standings';
import { agreementFigures, costFigures, progressOf } from './summary';
import { AGREEMENT_LINE, VALIDITY_LINE } from './thresholds';

function peopleLines(people: readonly Standing[]): string[] {
  const marked = (share: number | null, isBelow: boolean): string => shareText(share) + (isBelow ? '!' : ' ');
  const rows = people.map((person) => [
    person.name,
    `${person.writtenBatches}/${person.batches}`,
    countText(person.pairs),
    marked(person.validity, person.belowValidityLine),
    `${person.judgements}/${person.judgements + person.pendingJudgements}`,
    marked(person.agreement, person.belowAgreementLine),
    dollars(person.writingCents + person.validatingCents),
  ]);
  return [
    `People (! marks validity below ${100 * VALIDITY_LINE}%, or agreement not above ${100 * AGREEMENT_LINE}%)`,
    ...table([['Name', 'Batches', 'Pairs', 'Validity ', 'Judged', 'Agreement ', 'Pay'], ...rows]),
  ];
}

export function printAgreement(agreement: Agreement): string {
  const { classes, people } = agreement;
  const classed = total(CLASSES, (name) => classes[name]);
  const progress = progressOf(agreement).map((row) => [row.label, countText(row.done), 'of', countText(row.total)]);
  const byClass = CLASSES.map((name) => [
    CLASS_LABELS[name],
    countText(classes[name]),
    shareText(ratio(classes[name], classed)),
  ]);
  const sections = [
    ['Progress', ...table(progress)],
    ['Judged pairs', ...table(byClass)],
    ['Agreement', ...table(agreementFigures(agreement))],
    ['Cost', ...table(costFigures(agreement))],
    ...(people.length > 0 ? [peopleLines(people)] : []),
  ];
  return sections.map((lines) => `${lines.join('\n')}\n`).join('\n');
}

export function printScore(score: Score, sheetName: string): string {
  const { questions, agreed, tokenF1, passed, keyQuestions, misses } = score;
  const lines = misses.map(
    ({ line, question, given, expected }) =>
      `${sheetName}:${line}: ${question}\n  given: ${given || 'nothing'}\n  key:   ${expected.join(' / ')}`,
  );
  const outcome =
    `${passed ? 'Passed' : 'Failed'}: ${agreed} of ${questions} agree with the key ` +
    `(token F1 ${shareText(tokenF1)}; the line is ${shareText(score.line)}).`;
  const scope = keyQuestions > questions ? ` The key has ${keyQuestions} questions.` : '';
  return `${[outcome + scope, ...lines].join('\n')}\n`;
}
