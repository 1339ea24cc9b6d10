import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ChartFile, type Charts, type PanelChart, type SentenceView } from '../../../server/src/protocol/panel';
import { BarChart } from '../../../server/src/views/bar-chart';
import type { Scene } from '../panel/messages';
import { reveal, runCommand, useRequest } from './bridge';

const BARS_AT_FIRST = 10;

interface ChartProps {
  title: string;
  chart: PanelChart;
  /** Nothing while they are being counted. */
  charts: Charts | null | undefined;
  error?: string;
  onSelect: (key: string) => void;
}

function Chart({ title, chart, charts, error, onSelect }: ChartProps): JSX.Element {
  const [isWhole, setWhole] = useState(false);
  const { pairs = 0, externalQuestions = 0 } = charts ?? {};
  const counts = charts?.[chart] ?? [];
  const questions = `${pairs.toLocaleString('en')} ${pairs === 1 ? 'question' : 'questions'}`;
  const isPhrases = chart === 'externalPhrases';
  const whenEmpty = pairs === 0 ? 'No questions yet.' : 'The questions use only the sentence’s own words.';
  return (
    <BarChart
      title={title}
      summary={isPhrases ? `In ${externalQuestions.toLocaleString('en')} of ${questions}` : questions}
      bars={counts
        .slice(0, isWhole ? undefined : BARS_AT_FIRST)
        .map(({ key, count, typesAnswer }) => ({ key, count, marked: typesAnswer }))}
      total={isPhrases ? undefined : pairs}
      markedMeans="Follows what, which or how"
      empty={error ?? (charts ? whenEmpty : 'Counting…')}
      onSelect={onSelect}
    >
      {counts.length > BARS_AT_FIRST && (
        <button type="button" class="link" onClick={() => setWhole(!isWhole)}>
          {isWhole ? 'Show fewer' : `Show all ${counts.length}`}
        </button>
      )}
    </BarChart>
  );
}

const HEADINGS: [PanelChart, string][] = [
  ['externalPhrases', 'External phrases'],
  ['questionWords', 'Question words'],
];

/** Each chart for this sentence, beside the same for its file. */
export function PhraseCharts({ scene: { uri, version }, view }: { scene: Scene; view: SentenceView }): JSX.Element {
  const { result, error } = useRequest(ChartFile, { uri }, version);
  return (
    <>
      {HEADINGS.map(([chart, heading]) => (
        <section key={chart} aria-label={heading}>
          <h2>{heading}</h2>
          <div class="charts">
            <Chart
              title="This sentence"
              chart={chart}
              charts={view.charts}
              onSelect={(key) => reveal(uri, view.charts[chart].find((bar) => bar.key === key)?.lines ?? [])}
            />
            <Chart
              title="This file"
              chart={chart}
              charts={result}
              error={error}
              onSelect={(key) => runCommand('qamr.showCorpus', { chart, key })}
            />
          </div>
        </section>
      ))}
    </>
  );
}
