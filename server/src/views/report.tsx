import type { JSX } from 'preact';
import { render } from 'preact-render-to-string';
import { examplesBehind } from '../analysis/examples';
import { statisticsOf } from '../analysis/statistics';
import type { Selection } from '../analysis/survey';
import type { Corpus } from '../corpus/corpus';
import { type Checkpoint, stage } from '../job';
import { BarChart } from './bar-chart';
import barChartStyle from './bar-chart.css' with { type: 'text' };
import { corpusCharts } from './corpus-charts';
import { CorpusCounts, CorpusTerms, ExampleList } from './corpus-parts';
import corpusStyle from './corpus.css' with { type: 'text' };
import reportStyle from './report.css' with { type: 'text' };

/** These keep the page small enough to send, whatever the size of the corpus. */
const MOST_BARS = 25;
const MOST_SENTENCES = 10;

function describe({ writer, filtered }: Selection): string {
  const pairs = filtered ? "The pairs that pass the paper's filter" : 'All pairs';
  return `${pairs}${writer === undefined ? '' : ` by ${writer}`}. Open a bar to see questions behind it.`;
}

/** The corpus view as one page that needs no script and no other file. */
export async function reportOf(
  title: string,
  corpus: Corpus,
  selection: Selection,
  checkpoint: Checkpoint,
): Promise<string> {
  const statistics = await statisticsOf(corpus.sentences(stage(checkpoint, 0, 2)), selection);
  const shown = corpusCharts(statistics).flatMap(({ chart, bars }) =>
    bars.slice(0, MOST_BARS).map(({ key }) => ({ chart, key })),
  );
  const behind = await examplesBehind(corpus.sentences(stage(checkpoint, 1, 2)), selection, shown, MOST_SENTENCES);
  const charts: JSX.Element[] = [];
  for (const { chart, bars: all, ...props } of corpusCharts(statistics)) {
    const bars = all.slice(0, MOST_BARS);
    const detail = (key: string): JSX.Element => {
      const { examples, moreSentences } = behind[shown.findIndex((bar) => bar.chart === chart && bar.key === key)];
      return (
        <div class="behind-bar">
          <ExampleList chart={chart} examples={examples} />
          {moreSentences > 0 && <p class="bar-note">Sentences not shown: {moreSentences.toLocaleString('en')}.</p>}
        </div>
      );
    };
    charts.push(
      <BarChart {...props} bars={bars} detail={detail}>
        {all.length > bars.length && (
          <p class="bar-note">Rarer ones not shown: {(all.length - bars.length).toLocaleString('en')}.</p>
        )}
      </BarChart>,
    );
  }
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <title>{`QAMR statistics: ${title}`}</title>
        <style dangerouslySetInnerHTML={{ __html: [reportStyle, barChartStyle, corpusStyle].join('') }} />
      </head>
      <body>
        <h1>QAMR statistics: {title}</h1>
        <p class="bar-note">{describe(selection)}</p>
        <CorpusCounts statistics={statistics} />
        <CorpusTerms statistics={statistics} open />
        <div class="corpus-charts">{charts}</div>
      </body>
    </html>
  );
  return `<!doctype html>\n${render(page)}\n`;
}
