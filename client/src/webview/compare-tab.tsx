import '../../../server/src/views/comparison.css';
import type { JSX } from 'preact';
import type { MissedRelation } from '../../../server/src/analysis/compare/model';
import { type ComparisonsShown, SentenceLine } from '../../../server/src/protocol/graph';
import { ComparisonReport } from '../../../server/src/views/comparison-report';
import { request, reveal, runCommand, type TabProps } from './bridge';
import { Empty } from './controls';

function nameOf(uri: string): string {
  return decodeURIComponent(uri.replace(/^.*[/:]/, ''));
}

export function CompareTab({ context }: TabProps): JSX.Element {
  const shown = context.argument as ComparisonsShown | undefined;
  const choose = (): void => runCommand('qamr.compare', { uri: context.uri || shown?.uri });
  if (!shown) {
    return (
      <Empty>
        <p>See how much of PropBank, NomBank, QA-SRL or AMR annotation your pairs cover, or how far two files agree.</p>
        <button type="button" class="primary" disabled={!context.uri} onClick={choose}>
          Compare With…
        </button>
      </Empty>
    );
  }

  const { uri, comparisons } = shown;
  const references = comparisons.map(({ reference }) => reference);
  // Pairs written since the comparison have moved the sentences below them.
  const open = ({ id, line }: MissedRelation): void =>
    void request(SentenceLine, { uri, id }).then((current) => reveal(uri, [current ?? line - 1]));
  return (
    <>
      <div class="toolbar">
        <button type="button" class="secondary" onClick={() => runCommand('qamr.compare', { uri, references })}>
          Compare Again
        </button>
        <button type="button" class="secondary" onClick={choose}>
          Compare With…
        </button>
      </div>
      {comparisons.map((comparison) => (
        <ComparisonReport
          title={`${nameOf(uri)} against ${nameOf(comparison.reference)}`}
          comparison={comparison}
          onOpen={open}
        />
      ))}
    </>
  );
}
