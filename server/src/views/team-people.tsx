import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { countText, dollars, NO_FIGURE, shareText } from '../team/labels';
import type { PairsWanted } from '../team/listing';
import type { Standing } from '../team/standings';
import { AGREEMENT_LINE, VALIDITY_LINE } from '../team/thresholds';
import type { Browsing } from './team-figures';

interface Column {
  title: string;
  explanation: string;
  /** Null where the column does not apply to the person. */
  value: (person: Standing) => number | null;
  text: (value: number, person: Standing) => string;
  leadsTo?: Exclude<PairsWanted['kind'], 'class'>;
  isBelowLine?: (person: Standing) => boolean;
}

const ofAll = (done: number, all: number): string => countText(done) + (done < all ? `/${countText(all)}` : '');

const COLUMNS: Column[] = [
  {
    title: 'Batches',
    explanation: 'Batches written, of those assigned',
    value: ({ batches, writtenBatches }) => (batches > 0 ? writtenBatches : null),
    text: (written, { batches }) => ofAll(written, batches),
  },
  {
    title: 'Pairs',
    explanation: 'Pairs written',
    value: ({ pairs }) => pairs || null,
    text: countText,
    leadsTo: 'written',
  },
  {
    title: 'Validity',
    explanation: `Judgements of their questions that are answers. The line is ${100 * VALIDITY_LINE}%`,
    value: ({ validity }) => validity,
    text: shareText,
    leadsTo: 'rejected',
    isBelowLine: ({ belowValidityLine }) => belowValidityLine,
  },
  {
    title: 'Judged',
    explanation: 'Questions judged, of those on their sheets',
    value: ({ judgements, pendingJudgements }) => (judgements + pendingJudgements > 0 ? judgements : null),
    text: (made, { pendingJudgements }) => ofAll(made, made + pendingJudgements),
    leadsTo: 'judged',
  },
  {
    title: 'Agreement',
    explanation: `How often they agree with the other validators. The line is ${100 * AGREEMENT_LINE}%`,
    value: ({ agreement }) => agreement,
    text: shareText,
    leadsTo: 'differing',
    isBelowLine: ({ belowAgreementLine }) => belowAgreementLine,
  },
  {
    title: 'Pay',
    explanation: 'For finished batches, at the rates in qamr.json',
    value: ({ writingCents, validatingCents }) => writingCents + validatingCents,
    text: dollars,
  },
];

const CAPTIONS = {
  written: 'Pairs by',
  rejected: 'Rejected questions by',
  judged: 'Questions judged by',
  differing: 'Where others differ from',
};

function Cell({ person, column, subject, onToggle }: Browsing & { person: Standing; column: Column }): JSX.Element {
  const { value, text, leadsTo: kind, isBelowLine } = column;
  const { name: key } = person;
  const own = value(person);
  if (own === null) return <td class="number muted">{NO_FIGURE}</td>;
  if (!kind) return <td class="number">{text(own, person)}</td>;
  return (
    <td class="number">
      {isBelowLine?.(person) && (
        <span
          class="codicon codicon-warning team-warning"
          role="img"
          aria-label="Below the line"
          title="Below the line"
        />
      )}
      <button
        type="button"
        class="link"
        title={`${CAPTIONS[kind]} ${key}`}
        aria-expanded={subject?.kind === kind && subject.key === key}
        onClick={() => onToggle({ kind, key })}
      >
        {text(own, person)}
      </button>
    </td>
  );
}

export function People({ people, ...browsing }: Browsing & { people: readonly Standing[] }): JSX.Element {
  const [order, setOrder] = useState<{ by?: Column; sign: number }>({ sign: 1 });
  const { by, sign } = order;
  const rank = (person: Standing): number => sign * (by?.value(person) ?? sign * Number.MAX_SAFE_INTEGER);
  const { subject, pairs } = browsing;
  const heading = (title: string, column?: Column): JSX.Element => (
    <th
      scope="col"
      class={column && 'number'}
      aria-sort={column !== by ? undefined : sign > 0 ? 'ascending' : 'descending'}
    >
      <button
        type="button"
        title={column?.explanation}
        onClick={() => setOrder({ by: column, sign: by && column === by ? -sign : 1 })}
      >
        {title}
      </button>
    </th>
  );
  return (
    <>
      <h2>People</h2>
      <table class="team-people">
        <thead>
          <tr>
            {heading('Name')}
            {COLUMNS.map((column) => heading(column.title, column))}
          </tr>
        </thead>
        {people
          .toSorted((a, b) => rank(a) - rank(b))
          .map((person) => (
            <tbody key={person.name}>
              <tr>
                <th scope="row">
                  <bdi>{person.name}</bdi>
                </th>
                {COLUMNS.map((column) => (
                  <Cell person={person} column={column} {...browsing} />
                ))}
              </tr>
              {subject && subject.kind !== 'class' && subject.key === person.name && (
                <tr class="team-detail">
                  <td colSpan={COLUMNS.length + 1}>
                    <h3>
                      {CAPTIONS[subject.kind]} {person.name}
                    </h3>
                    {pairs}
                  </td>
                </tr>
              )}
            </tbody>
          ))}
      </table>
    </>
  );
}
