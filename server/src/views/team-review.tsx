import type { JSX } from 'preact';
import type { ReviewAction, ReviewStep, Side } from '../team/adjudicate';
import { CLASS_LABELS, countText, DISPUTE_LABELS } from '../team/labels';

interface ReviewCardProps {
  step: ReviewStep;
  /** The keys are the editor's again. */
  isPaused: boolean;
  onAct: (action: ReviewAction) => void;
  onResume: () => void;
  onLeave: () => void;
}

const KEYS: [key: string, label: string, action: ReviewAction][] = [
  ['E', 'Edit', 'edit'],
  ['X', 'Reject', 'reject'],
  ['N', 'Next', 'next'],
  ['P', 'Back', 'previous'],
  ['Esc', 'Stop', 'stop'],
];

function MarkedSentence({ sentence, side: { offsets } }: { sentence: string; side: Side }): JSX.Element {
  const cuts = [0, ...offsets.flat()];
  const pieces = cuts.map((start, at) => sentence.slice(start, cuts[at + 1]));
  return <span dir="auto">{pieces.map((piece, at) => (at % 2 === 1 ? <mark>{piece}</mark> : piece))}</span>;
}

export function ReviewCard({ step, isPaused, onAct, onResume, onLeave }: ReviewCardProps): JSX.Element {
  const { question, sentence, sides, agreement, reason, ruling, left } = step;
  const label = (reason && DISPUTE_LABELS[reason]) || (agreement && CLASS_LABELS[agreement]);
  return (
    <section class="team-review" aria-label="Adjudication">
      <p class="muted">
        {label && `${label} · `}
        {countText(left)} left to rule on
      </p>
      <h1 dir="auto">{question}</h1>
      {sides.map((side, at) => (
        <button type="button" class="team-side" disabled={isPaused} onClick={() => onAct(`${at + 1}`)}>
          <kbd>{at + 1}</kbd>
          <span>
            <bdi class="muted">{side.people.join(', ')}:</bdi> <bdi class="team-verdict">{side.text}</bdi>
            {side.offsets.length > 0 && <MarkedSentence sentence={sentence} side={side} />}
          </span>
        </button>
      ))}
      {ruling && (
        <p>
          <span class="muted">Ruled:</span> <bdi class="team-verdict">{ruling.text}</bdi>
        </p>
      )}
      <div class="toolbar">
        {isPaused ? (
          <>
            <button type="button" class="primary" onClick={onResume}>
              Go On Adjudicating
            </button>
            <button type="button" class="secondary" onClick={onLeave}>
              Show the Team
            </button>
          </>
        ) : (
          KEYS.map(([key, label, action]) => (
            <button type="button" class="secondary" onClick={() => onAct(action)}>
              <kbd>{key}</kbd> {label}
            </button>
          ))
        )}
      </div>
    </section>
  );
}
