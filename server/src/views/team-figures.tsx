import type { ComponentChildren, JSX } from 'preact';
import type { Agreement } from '../team/agreement';
import { CLASS_LABELS, CLASSES, countText } from '../team/labels';
import type { PairsWanted } from '../team/listing';
import type { AgreementClass } from '../corpus/opinions';
import { agreementFigures, costFigures, type Figures, progressOf } from '../team/summary';
import { BarChart } from './bar-chart';

// The team's views are styled by team.css.

/** Lets a figure open the pairs behind it. */
export interface Browsing {
  subject?: PairsWanted;
  /** The pairs behind `subject`. */
  pairs: ComponentChildren;
  onToggle: (subject: PairsWanted) => void;
}

function FigureList({ title, figures }: { title: string; figures: Figures }): JSX.Element {
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <dl class="team-figures">
        {figures.map(([label, value]) => (
          <div>
            <dt>{label}</dt>
            <dd class="number">{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function TeamFigures({ agreement, subject, pairs, onToggle }: Browsing & { agreement: Agreement }): JSX.Element {
  const bars = CLASSES.map((key) => ({ key, label: CLASS_LABELS[key], count: agreement.classes[key] }));
  const judged = bars.reduce((sum, { count }) => sum + count, 0);
  return (
    <>
      <h2>Progress</h2>
      {progressOf(agreement).map(({ label, done, total }) => (
        <label class="team-progress">
          <span>{label}</span>
          <progress value={done} max={Math.max(1, total)} />
          <span class="number">
            {countText(done)} of {countText(total)}
          </span>
        </label>
      ))}
      <h2>Agreement</h2>
      <BarChart
        title="Judged pairs"
        bars={judged > 0 ? bars : []}
        total={judged}
        selected={subject?.kind === 'class' ? subject.key : undefined}
        onSelect={(key) => onToggle({ kind: 'class', key: key as AgreementClass })}
        detail={() => pairs}
      />
      <div class="charts">
        <FigureList title="Between people" figures={agreementFigures(agreement)} />
        <FigureList title="Cost" figures={costFigures(agreement)} />
      </div>
    </>
  );
}
