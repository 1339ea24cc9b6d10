import type { JSX } from 'preact';
import type { FileLine } from '../corpus/files';
import type { Example, MarkedText } from '../analysis/examples';
import type { Chart, Statistics } from '../analysis/statistics';
import { CHART_TERMS, corpusCounts } from './corpus-charts';

// Shared by the panel's corpus tab and the report. Styled by corpus.css.

export function CorpusCounts({ statistics }: { statistics: Statistics }): JSX.Element {
  return (
    <dl class="corpus-counts">
      {corpusCounts(statistics).map(({ label, value, about }) => (
        <div key={label} title={about}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** In the text, since a tooltip is lost on paper and to the keyboard. */
export function CorpusTerms({ statistics, open }: { statistics: Statistics; open?: boolean }): JSX.Element {
  return (
    <details class="corpus-terms" open={open}>
      <summary>What the figures mean</summary>
      <dl>
        {[...corpusCounts(statistics), ...CHART_TERMS].map(({ label, about }) => (
          <>
            <dt>{label}</dt>
            <dd>{about}.</dd>
          </>
        ))}
      </dl>
    </details>
  );
}

function Marked({ text, marks }: MarkedText): JSX.Element {
  const pieces = marks.flatMap(([start, end], at) => [
    text.slice(marks[at - 1]?.[1] ?? 0, start),
    <mark>{text.slice(start, end)}</mark>,
  ]);
  return (
    <bdi>
      {pieces}
      {text.slice(marks.at(-1)?.[1] ?? 0)}
    </bdi>
  );
}

interface ExampleListProps {
  chart: Chart;
  examples: readonly Example[];
  /** Makes each sentence and pair lead to its line. */
  onOpen?: (place: FileLine) => void;
}

/** Behind a bar of sentences, one with more pairs than this starts with them folded away. */
const MOST_PAIRS_UNFOLDED = 5;

export function ExampleList({ chart, examples, onOpen }: ExampleListProps): JSX.Element {
  const leading = (place: FileLine, content: JSX.Element, title?: string): JSX.Element =>
    onOpen ? (
      <button type="button" class="example-line" title={title} onClick={() => onOpen(place)}>
        {content}
      </button>
    ) : (
      <div class="example-line" title={title}>
        {content}
      </div>
    );
  const ofSentences = chart === 'coverage' || chart === 'pairsPerSentence';
  return (
    <>
      <p class="bar-note">In each sentence, the {ofSentences ? 'words in no pair' : 'answers'} are marked.</p>
      <ul class="examples">
        {examples.map(({ place, id, sentence, pairs }) => {
          const lines = pairs.map(({ place: own, question, answer }) =>
            leading(
              own,
              <>
                <Marked {...question} />
                {answer && ' – '}
                <bdi class="example-answer">{answer}</bdi>
              </>,
            ),
          );
          return (
            <li>
              <div class="example-sentence">{leading(place, <Marked {...sentence} />, id)}</div>
              {ofSentences && lines.length > MOST_PAIRS_UNFOLDED ? (
                <details>
                  <summary>{lines.length} pairs</summary>
                  {lines}
                </details>
              ) : (
                lines
              )}
            </li>
          );
        })}
      </ul>
    </>
  );
}
