import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CompareWriters } from '../../../server/src/protocol/team';
import type { ShownPair } from '../../../server/src/team/writers';
import { reveal, runCommand, type TabProps, useRequest } from './bridge';
import { Empty, IconButton } from './controls';
import { FittedGraph } from './fitted-graph';

function PairCell({ pair }: { pair: ShownPair | null }): JSX.Element {
  if (!pair) return <td />;
  const { question, answer, isRejected, place } = pair;
  return (
    <td>
      <button type="button" class="link" onClick={() => place && reveal(place.file, [place.line])}>
        <bdi>{question}</bdi>
      </button>{' '}
      <bdi>{answer}</bdi> {isRejected && <span class="muted">(rejected)</span>}
    </td>
  );
}

/** Two writers' graphs and pairs for the sentence at the cursor. */
export function Writers({ context: { uri, line, version }, wanted }: TabProps & { wanted: string[] }): JSX.Element {
  const [writers, setWriters] = useState(wanted);
  const { result, error } = useRequest(CompareWriters, { uri, line, writers }, version);

  const body = (): JSX.Element => {
    if (!result)
      return <Empty>{error ?? (result === null ? 'Put the cursor on a sentence.' : 'Reading the files…')}</Empty>;
    const { sides, rows } = result;
    if (sides.length === 0) return <Empty>Fewer than two writers have pairs for this sentence.</Empty>;
    const shown = sides.map(({ writer }) => writer);
    const choose = (side: number, writer: string): void =>
      setWriters(shown.includes(writer) ? shown.toReversed() : shown.with(side, writer));
    return (
      <>
        <div class="team-sides">
          {sides.map(({ writer, figure }, side) => (
            <section aria-label={`The graph of ${writer}`}>
              <select aria-label="Writer" value={writer} onChange={(event) => choose(side, event.currentTarget.value)}>
                {result.writers.map((name) => (
                  <option value={name}>{name}</option>
                ))}
              </select>
              <FittedGraph figure={figure} />
            </section>
          ))}
        </div>
        <h2>Pairs: {rows.filter((row) => row.every(Boolean)).length} in common</h2>
        <table class="team-pairs-of-two">
          <thead>
            <tr>
              {shown.map((writer) => (
                <th scope="col">{writer}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr>
                {row.map((pair) => (
                  <PairCell pair={pair} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </>
    );
  };
  return (
    <>
      <div class="toolbar">
        <IconButton icon="arrow-left" label="Back to the Team" onClick={() => runCommand('qamr.showTeam')} />
        <strong>Two writers on this sentence</strong>
      </div>
      {body()}
    </>
  );
}
