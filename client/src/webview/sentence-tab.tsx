import type { JSX } from 'preact';
import { counted } from '../../../server/src/figures';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { LayoutKind } from '../../../server/src/graph/layout/model';
import type { SentenceView } from '../../../server/src/protocol/panel';
import type { Action, Scene } from '../panel/messages';
import { listen, post, reveal, runCommand, useSaved } from './bridge';
import { Empty, IconButton } from './controls';
import { LiveGraph } from './live-graph';
import { Neighbours } from './neighbours';
import { PhraseCharts } from './phrase-charts';
import { UnplacedPairs } from './unplaced-pairs';

const ZOOMS = [0.5, 0.6, 0.7, 0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2];

/** What is left to do, which is also the drawing's legend. */
function Remaining({ view: { figure, words, pairs, isSheet } }: { view: SentenceView }): JSX.Element {
  if (isSheet) return <p class="legend">This is a validation sheet, so only its sentence is shown.</p>;
  if (pairs.length === 0) {
    return (
      <p class="legend">
        <span>
          No pairs yet. Click a dotted word, or write <i>question? - answer</i> on the line below the sentence.
        </span>
        <button type="button" class="link" onClick={() => runCommand('qamr.draft')}>
          Draft pairs
        </button>
      </p>
    );
  }
  const drafts = pairs.filter(({ isDraft }) => isDraft).length;
  const missing = figure.edges.filter(({ label }) => label === null).length;
  const uncovered = words.filter(({ isUncovered }) => isUncovered).length;
  return (
    <p class="legend">
      {drafts > 0 && <span class="key-draft">{counted(drafts, 'draft')}</span>}
      {missing > 0 && <span class="key-missing">{counted(missing, 'missing relation')}</span>}
      {uncovered > 0 && <span class="key-uncovered">{counted(uncovered, 'uncovered word')}</span>}
      <span>
        {missing + uncovered > 0
          ? 'Click to start a pair.'
          : drafts > 0
            ? 'Click a draft to review it.'
            : 'No relation is missing and no word is uncovered.'}
      </span>
    </p>
  );
}

function NoSentence({ scene }: { scene?: Scene }): JSX.Element {
  if (scene?.isPinned) {
    return (
      <Empty>
        <p>{scene.sentence.problem ?? 'The pinned sentence is gone.'}</p>
        <button type="button" class="primary" onClick={() => runCommand('qamr.togglePin')}>
          Follow the Cursor
        </button>
      </Empty>
    );
  }
  if (scene)
    return (
      <Empty>{scene.sentence.problem ?? 'Write a sentence on a line of its own, and its graph appears here.'}</Empty>
    );
  return (
    <Empty>
      <p>Open a .qamr file to see the graph of the sentence at the cursor.</p>
      <button type="button" class="primary" onClick={() => runCommand('qamr.openSample')}>
        Open Practice File
      </button>
    </Empty>
  );
}

export function SentenceTab({ scene, isShown }: { scene?: Scene; isShown: boolean }): JSX.Element | null {
  const [kind, setKind] = useSaved<LayoutKind>('layout', 'arcs');
  const [zoom, setZoom] = useSaved('zoom', 1);
  const [showsNeighbours, setShowsNeighbours] = useSaved('neighbours', false);
  const [wantsFocus, setWantsFocus] = useState(false);
  const section = useRef<HTMLElement>(null);
  const view = scene?.sentence.view;

  const actions: Record<Action, () => void> = {
    focus: () => setWantsFocus(true),
    toggleLayout: () => setKind((last) => (last === 'arcs' ? 'layers' : 'arcs')),
    zoomIn: () => setZoom((last) => ZOOMS.find((step) => step > last) ?? last),
    zoomOut: () => setZoom((last) => ZOOMS.findLast((step) => step < last) ?? last),
  };
  useLayoutEffect(() => listen((message) => message.kind === 'action' && actions[message.action]()), []);
  useLayoutEffect(() => post({ kind: 'layout', layout: kind }), [kind]);
  useEffect(() => {
    if (!wantsFocus || !isShown) return;
    const stops = ['.label.lit', '.graph [tabindex="0"]', 'button'].map((selector) =>
      section.current?.querySelector<HTMLElement>(selector),
    );
    stops.find(Boolean)?.focus();
    setWantsFocus(false);
  }, [wantsFocus, isShown]);
  useLayoutEffect(() => void (isShown && window.scrollTo(0, 0)), [scene?.uri, view?.id ?? view?.line]);

  if (!isShown) return null;
  if (!scene || !view) return <NoSentence scene={scene} />;

  const { uri, isPinned } = scene;
  const togglePin = (): void => runCommand('qamr.togglePin');
  const exportGraph = (): void => runCommand('qamr.exportGraph', { uri, line: view.line });
  const toggleNeighbours = (): void => setShowsNeighbours(!showsNeighbours);
  const resetZoom = (): void => setZoom(1);
  const { zoomIn, zoomOut, toggleLayout } = actions;
  const keys: Record<string, (() => void) | undefined> = {
    '+': zoomIn,
    '=': zoomIn,
    '-': zoomOut,
    0: resetZoom,
    l: toggleLayout,
    n: toggleNeighbours,
    p: togglePin,
  };
  return (
    <>
      <section
        ref={section}
        aria-label="Graph"
        onKeyDown={({ key, altKey, ctrlKey, metaKey }) => altKey || ctrlKey || metaKey || keys[key]?.()}
      >
        <header class="graph-bar">
          <button type="button" class="link name" title="Go to the Sentence" onClick={() => reveal(uri, [view.line])}>
            {view.id ?? `Line ${view.line + 1}`}
          </button>
          <span class="muted count">
            {!view.isSheet && counted(view.pairs.filter(({ isDraft }) => !isDraft).length, 'pair')}
          </span>
          <IconButton icon="zoom-out" label="Zoom Out (-)" onClick={zoomOut} />
          <button type="button" class="icon zoom" title="Reset Zoom (0)" onClick={resetZoom}>
            {Math.round(100 * zoom)}%
          </button>
          <IconButton icon="zoom-in" label="Zoom In (+)" onClick={zoomIn} />
          <IconButton
            icon="book"
            label="Neighbouring Sentences (N)"
            pressed={showsNeighbours}
            onClick={toggleNeighbours}
          />
          <IconButton icon="list-tree" label="Layered Drawing (L)" pressed={kind === 'layers'} onClick={toggleLayout} />
          <IconButton
            icon={isPinned ? 'pinned' : 'pin'}
            label="Pin This Sentence (P)"
            pressed={isPinned}
            onClick={togglePin}
          />
          {!view.isSheet && <IconButton icon="export" label="Export Graph…" onClick={exportGraph} />}
        </header>
        {showsNeighbours && (
          <Neighbours uri={uri} line={view.line} text={view.figure.words.map(({ text }) => text).join(' ')} />
        )}
        <LiveGraph scene={scene} view={view} kind={kind} zoom={zoom} />
        <Remaining view={view} />
        <UnplacedPairs uri={uri} view={view} />
      </section>
      {!view.isSheet && <PhraseCharts key={uri} scene={scene} view={view} />}
    </>
  );
}
