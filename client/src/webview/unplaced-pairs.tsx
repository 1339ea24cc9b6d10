import './unplaced-pairs.css';
import type { JSX } from 'preact';
import type { SentenceView } from '../../../server/src/protocol/panel';
import { reveal } from './bridge';

/** The answered pairs that the graph does not show, each with the reason and a link to its line. */
export function UnplacedPairs({ uri, view }: { uri: string; view: SentenceView }): JSX.Element | null {
  if (view.unplaced.length === 0) return null;
  return (
    <section class="unplaced" aria-labelledby="unplaced-title">
      <h2 id="unplaced-title">Pairs not in the graph</h2>
      <ul>
        {view.unplaced.map(({ pair, reason }) => {
          const { text, range } = view.pairs[pair];
          return (
            <li key={pair}>
              <button type="button" class="link" title="Go to the Pair" onClick={() => reveal(uri, [range.line])}>
                {text}
              </button>{' '}
              <span class="muted">{reason}</span>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
