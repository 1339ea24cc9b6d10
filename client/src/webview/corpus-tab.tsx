import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { BarName } from '../../../server/src/analysis/examples';
import { BarExamples, type CorpusScope, CorpusStatistics } from '../../../server/src/protocol/corpus';
import type { CorpusView } from '../../../server/src/service/statistics';
import { BarChart } from '../../../server/src/views/bar-chart';
import { corpusCharts, FIRST_BARS } from '../../../server/src/views/corpus-charts';
import { CorpusCounts, CorpusTerms, ExampleList } from '../../../server/src/views/corpus-parts';
import '../../../server/src/views/corpus.css';
import { reveal, runCommand, type TabProps, useRequest, useSaved } from './bridge';
import { Empty } from './controls';

/** What the tab shows. `qamr.showCorpus` may give any part of it. */
interface View extends Omit<CorpusScope, 'uri'>, Partial<BarName> {}

const MORE_BARS = 30;
const SENTENCES_AT_A_TIME = 25;

function BehindBar({ bar, scope, version }: { bar: BarName; scope: CorpusScope; version: number }): JSX.Element {
  const [limit, setLimit] = useState(SENTENCES_AT_A_TIME);
  const { result, error } = useRequest(BarExamples, { ...scope, ...bar, limit }, version);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.parentElement?.scrollIntoView({ block: 'nearest' }), [result === undefined]);
  return (
    <div class="behind-bar" ref={box}>
      {error && <p class="error">{error}</p>}
      {result && (
        <ExampleList chart={bar.chart} examples={result.examples} onOpen={({ file, line }) => reveal(file, [line])} />
      )}
      {result && result.moreSentences > 0 && (
        <button type="button" class="link" onClick={() => setLimit(limit + SENTENCES_AT_A_TIME)}>
          Show more sentences ({result.moreSentences.toLocaleString('en')} left)
        </button>
      )}
    </div>
  );
}

interface ToolbarProps {
  scope: CorpusScope;
  writers: readonly string[];
  metadata: CorpusView['metadata'];
  onChange: (change: View) => void;
}

function Toolbar({ scope, writers, metadata, onChange }: ToolbarProps): JSX.Element {
  const { uri, workspace, writer, filtered, where } = scope;
  const offered = writer === undefined || writers.includes(writer) ? writers : [writer, ...writers];
  return (
    <div class="toolbar">
      <select
        aria-label="Files"
        value={workspace ? 'workspace' : 'file'}
        onChange={({ currentTarget }) => onChange({ workspace: currentTarget.value === 'workspace' })}
      >
        <option value="file" disabled={!uri}>
          This file
        </option>
        <option value="workspace">Workspace</option>
      </select>
      {offered.length > 0 && (
        <select
          aria-label="Writer"
          value={writer ?? ''}
          onChange={({ currentTarget }) => onChange({ writer: currentTarget.value || undefined })}
        >
          <option value="">All writers</option>
          {offered.map((name) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </select>
      )}
      {(metadata.length > 0 || where) && (
        <select
          aria-label="Sentences"
          value={where ? JSON.stringify(where) : ''}
          onChange={({ currentTarget: { value } }) =>
            onChange({ where: value ? (JSON.parse(value) as View['where']) : undefined })
          }
        >
          <option value="">All sentences</option>
          {metadata.map(({ key, values }) => (
            <optgroup key={key} label={key}>
              {values.map((value) => (
                <option key={value} value={JSON.stringify([key, value])}>
                  {value}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      )}
      <label title="Only the valid pairs that start with a question word, as in the paper">
        <input
          type="checkbox"
          checked={filtered ?? false}
          onChange={({ currentTarget }) => onChange({ filtered: currentTarget.checked })}
        />
        Filtered pairs
      </label>
      <button type="button" class="secondary" onClick={() => runCommand('qamr.saveReport', scope)}>
        Save Report…
      </button>
    </div>
  );
}

export function CorpusTab({ context: { uri, version, argument, opening } }: TabProps): JSX.Element {
  const [saved, save] = useSaved<{ view: View; opening?: number; uri?: string }>('corpus', { view: {} });
  // Each opening starts from its argument. A reload is no opening, and keeps what the user chose since.
  const { workspace, filtered } = saved.view;
  const isNew = opening !== saved.opening;
  const chosen: View = isNew ? ((argument as View | undefined) ?? { workspace, filtered }) : saved.view;
  // A writer or a document that was chosen in one file would hide most of the next.
  const view = isNew || workspace || uri === saved.uri ? chosen : { ...chosen, writer: undefined, where: undefined };
  const change = (changed: View): void => save({ view: { ...view, ...changed }, opening, uri });
  useEffect(() => change({}), [uri]);
  const [shown, setShown] = useState<Record<string, number | undefined>>({});
  const scope = {
    uri,
    workspace: view.workspace || !uri,
    writer: view.writer,
    filtered: view.filtered,
    where: view.where,
  };
  // One more than is shown tells whether there are more.
  const bars = Math.max(FIRST_BARS, ...Object.values(shown).map(Number)) + 1;
  const open = view.chart && view.key !== undefined ? { chart: view.chart, key: view.key } : undefined;
  const { result, error } = useRequest(CorpusStatistics, { ...scope, bars, open }, version);

  const body = (): JSX.Element => {
    if (!result) return <Empty>{error ? <span class="error">{error}</span> : 'Counting…'}</Empty>;
    const { statistics, files, faultyBlocks } = result;
    if (statistics.sentences === 0) {
      return (
        <Empty>
          <p>{view.writer === undefined ? 'There are no sentences to count.' : `${view.writer} has no pairs here.`}</p>
          {view.writer === undefined ? (
            <button type="button" class="primary" onClick={() => runCommand('qamr.import')}>
              Import…
            </button>
          ) : (
            <button type="button" class="primary" onClick={() => change({ writer: undefined })}>
              Show All Writers
            </button>
          )}
        </Empty>
      );
    }
    return (
      <>
        {scope.workspace && (
          <p class="muted">Files counted: {files}. Validation sheets are kept apart from the rest.</p>
        )}
        {faultyBlocks > 0 && <p class="error">Blocks with lines that could not be read or counted: {faultyBlocks}.</p>}
        <CorpusCounts statistics={statistics} />
        <CorpusTerms statistics={statistics} />
        <div class="corpus-charts">
          {corpusCharts(statistics).map(({ chart, bars: all, ...props }) => {
            const limit = shown[chart] ?? FIRST_BARS;
            const selected = view.chart === chart ? view.key : undefined;
            return (
              <BarChart
                key={chart}
                {...props}
                bars={all.filter(({ key }, at) => at < limit || key === selected)}
                selected={selected}
                onSelect={(key) => change({ chart, key: key === selected ? undefined : key })}
                detail={(key) => <BehindBar bar={{ chart, key }} scope={scope} version={version} />}
              >
                {all.length > limit && (
                  <button type="button" class="link" onClick={() => setShown({ ...shown, [chart]: limit + MORE_BARS })}>
                    Show more
                  </button>
                )}
              </BarChart>
            );
          })}
        </div>
      </>
    );
  };

  return (
    <>
      <Toolbar scope={scope} writers={result?.writers ?? []} metadata={result?.metadata ?? []} onChange={change} />
      {body()}
    </>
  );
}
