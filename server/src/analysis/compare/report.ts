import { percent } from '../../figures';
import { CURVE_NOTE, MEASURE_NOTES, RECALL_NOTE, SCORES_NOTE } from './notes';
import { type Comparison, type MissedRelation, type Recall } from './model';

const ROLES_SHOWN = 12;

/** The first column is set left and the others right. */
export function table(rows: readonly (readonly string[])[]): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows.map(
    (row) => `  ${row.map((cell, at) => (at ? cell.padStart(widths[at]) : cell.padEnd(widths[at]))).join('  ')}`,
  );
}

function recallLines({ resource, relations, found, recall, filteredOut, curve, roles }: Recall): string[] {
  const filtered = filteredOut > 0 ? ` (the paper's filters left out ${filteredOut} more)` : '';
  const writers = [
    ['Writers', ...curve.map((_, at) => String(at + 1))],
    ['Recall', ...curve.map((share) => percent(share))],
  ];
  const byRole = roles
    .slice(0, ROLES_SHOWN)
    .map((role) => [role.role, String(role.relations), percent(role.found / role.relations)]);
  return [
    '',
    `${resource}: recall ${percent(recall)}, ${found} of ${relations} relations${filtered}`,
    ...(curve.length > 1 ? ['', ...table(writers)] : []),
    '',
    ...table([['Role', 'Relations', 'Recall'], ...byRole]),
  ];
}

function missedLine(file: string, { line, predicate, role, argument }: MissedRelation): string {
  return `${file}:${line}: ${predicate} > ${argument}${role ? ` (${role})` : ''}`;
}

/** A comparison as text. Given the compared file's name, it lists the missed relations at their lines. */
export function printComparison(comparison: Comparison, missedIn?: string): string {
  const { reference, sentences, referenceSentences, recalls, agreements, missed } = comparison;
  const scores = agreements.map(({ measure, precision, recall, f1 }) => [
    measure,
    ...[precision, recall, f1].map((share) => percent(share)),
  ]);
  const notes = [
    ...(recalls.length > 0 ? [RECALL_NOTE] : []),
    ...(recalls.some(({ curve }) => curve.length > 1) ? [`Writers: ${CURVE_NOTE}`] : []),
    ...(agreements.length > 0 ? [SCORES_NOTE] : []),
    ...agreements.map(({ measure }) => `${measure}: ${MEASURE_NOTES[measure]}`),
  ];
  const lines = [
    `${reference}: compared on ${sentences} of its ${referenceSentences} sentences`,
    ...recalls.flatMap(recallLines),
    ...(scores.length > 0 ? ['', ...table([['', 'Precision', 'Recall', 'F1'], ...scores])] : []),
    '',
    ...notes,
    '',
    `Missed relations: ${missed.length}${missedIn === undefined && missed.length > 0 ? ' (--missed lists them)' : ''}`,
    ...(missedIn === undefined ? [] : missed.map((relation) => missedLine(missedIn, relation))),
  ];
  return `${lines.join('\n')}\n`;
}
