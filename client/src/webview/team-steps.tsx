import type { JSX } from 'preact';
import type { Step } from '../../../server/src/team/next-steps';
import { reveal, runCommand } from './bridge';

function actionOf(step: Step): [label: string, run: () => void] | undefined {
  switch (step.kind) {
    case 'merge':
      return ['Merge…', () => runCommand('qamr.merge')];
    case 'open':
      return ['Show', () => reveal(step.at.file, [step.at.line])];
    case 'adjudicate':
      return ['Adjudicate', () => runCommand('qamr.adjudicate', { at: step.at })];
    case 'validate':
      return ['Make Sheets…', () => runCommand('qamr.validate')];
    case 'export':
      return ['Export…', () => runCommand('qamr.export')];
    case 'wait':
      return undefined;
  }
}

/** What the lead does next, the most pressing first. */
export function NextSteps({ steps }: { steps: Step[] }): JSX.Element | null {
  if (steps.length === 0) return null;
  return (
    <section aria-label="Next">
      <h2>Next</h2>
      <ul class="team-steps">
        {steps.map((step, at) => {
          const [label, run] = actionOf(step) ?? [];
          return (
            <li>
              <span class={`codicon codicon-${run ? 'arrow-right' : 'watch'}`} aria-hidden="true" />
              <span>{step.text}</span>
              {run && (
                <button type="button" class={at === 0 ? 'primary' : 'secondary'} onClick={run}>
                  {label}
                </button>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
