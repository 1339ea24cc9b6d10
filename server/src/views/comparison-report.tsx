import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  type Agreement,
  type Comparison,
  type MissedRelation,
  type Recall,
  roleGroup,
} from '../analysis/compare/model';
import { MEASURE_NOTES, MISSED_NOTE, RECALL_NOTE, SCORES_NOTE } from '../analysis/compare/notes';
import { percent } from '../figures';
import { BarChart } from './bar-chart';
import { RecallCurve } from './comparison-curve';
import { MissedList } from './comparison-missed';

// Styled by comparison.css.

const ROLES_SHOWN = 10;

function AgreementTable({ agreements }: { agreements: readonly Agreement[] }): JSX.Element {
  return (
    <table class="agreements">
      <caption class="bar-note">{SCORES_NOTE}</caption>
      <thead>
        <tr>
          <td />
          {['Precision', 'Recall', 'F1'].map((name) => (
            <th scope="col">{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {agreements.map(({ measure, precision, recall, f1 }) => (
          <tr>
            <th scope="row">
              {measure}
              <p class="bar-note">{MEASURE_NOTES[measure]}</p>
            </th>
            {[precision, recall, f1].map((share) => (
              <td>
                {percent(share)}
                <span class="share-track">
                  <span class="bar-fill" style={{ width: percent(share) }} />
                </span>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface RecallChartsProps {
  recall: Recall;
  role?: string;
  onChoose: (role: string) => void;
}

function RecallCharts({ recall, role, onChoose }: RecallChartsProps): JSX.Element {
  const { resource, found, relations, filteredOut, curve, roles } = recall;
  const bars = roles
    .map((tally) => ({ key: tally.role, count: tally.relations - tally.found }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
  return (
    <>
      <p>
        <strong class="headline">{percent(recall.recall)}</strong> {resource} recall: {found.toLocaleString('en')} of{' '}
        {relations.toLocaleString('en')} relations.{' '}
        {filteredOut > 0 && (
          <span class="muted">
            The paper's filters left out {filteredOut.toLocaleString('en')} more, such as those of auxiliaries.
          </span>
        )}
      </p>
      <p class="bar-note">{RECALL_NOTE}</p>
      <div class="charts">
        {curve.length > 1 && <RecallCurve recall={recall} />}
        <BarChart
          title="Missed relations by role"
          summary="Choose a role to list only its relations."
          bars={bars.slice(0, ROLES_SHOWN)}
          empty="None."
          selected={role}
          onSelect={onChoose}
        />
      </div>
    </>
  );
}

interface ComparisonReportProps {
  title: string;
  comparison: Comparison;
  onOpen: (relation: MissedRelation) => void;
}

export function ComparisonReport({ title, comparison, onOpen }: ComparisonReportProps): JSX.Element {
  const { sentences, referenceSentences, recalls, agreements } = comparison;
  const [role, setRole] = useState<string>();
  const missed = comparison.missed.filter((relation) => role === undefined || roleGroup(relation.role) === role);
  return (
    <section class="comparison" aria-label={title}>
      <h2>{title}</h2>
      <p class="muted">
        Compared on {sentences.toLocaleString('en')} of its {referenceSentences.toLocaleString('en')} sentences.
      </p>
      {recalls.map((recall) => (
        <RecallCharts
          recall={recall}
          role={role}
          onChoose={(chosen) => setRole(chosen === role ? undefined : chosen)}
        />
      ))}
      {agreements.length > 0 && <AgreementTable agreements={agreements} />}
      <h3>
        Missed {role} relations: {missed.length.toLocaleString('en')}{' '}
        {role !== undefined && (
          <button type="button" class="link" onClick={() => setRole(undefined)}>
            Show all roles
          </button>
        )}
      </h3>
      {missed.length > 0 && <p class="bar-note">{MISSED_NOTE}</p>}
      <MissedList key={role} missed={missed} onOpen={onOpen} />
    </section>
  );
}
