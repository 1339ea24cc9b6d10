import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Position } from '../../../server/src/format/edits';
import type { Adornment, Item } from '../../../server/src/graph/render/draw';
import type { LayoutKind } from '../../../server/src/graph/layout/model';
import type { SentenceView } from '../../../server/src/protocol/panel';
import type { Scene } from '../panel/messages';
import { listen, post, reveal, runCommand } from './bridge';
import { FittedGraph } from './fitted-graph';
import { describe, gapAt, glowAt, glowOf, lightsOf, NO_GLOW, pairsBehind } from './items';

interface LiveGraphProps {
  scene: Scene;
  view: SentenceView;
  kind: LayoutKind;
  zoom: number;
}

/** The editor says when the mouse comes to rest on a word, but not when it leaves. */
const EDITOR_HOVER_MILLISECONDS = 2500;

function itemOf(target: EventTarget | null): Item | undefined {
  const { kind, index } = (target as Element | null)?.closest<SVGElement>('[data-kind]')?.dataset ?? {};
  return kind ? { kind: kind as Item['kind'], index: Number(index) } : undefined;
}

/** Only drafts state this edge. */
function isDraft(view: SentenceView, edge: Item): boolean {
  const pairs = pairsBehind(view, edge);
  return pairs.length > 0 && pairs.every((pair) => pair.isDraft);
}

function isSame(a: Item | undefined, b: Item | undefined): boolean {
  return a?.kind === b?.kind && a?.index === b?.index;
}

/** Left and right go through the words, and up and down through the arcs. From an arc, left and right go to its ends. */
function stopAfter(key: string, from: Item, { figure }: SentenceView, frame: Element): SVGElement | undefined {
  const stops = (kind: Item['kind']): SVGElement[] => [
    ...frame.querySelectorAll<SVGElement>(`[data-kind=${kind}][tabindex]`),
  ];
  const indexOf = (stop: SVGElement): number => Number(stop.dataset.index);
  const own = stops(from.kind);
  const at = own.findIndex((stop) => indexOf(stop) === from.index);
  if (key === 'Home' || key === 'End') return own.at(key === 'Home' ? 0 : -1);
  if (from.kind === 'edge') {
    const { from: head, to: dependent } = figure.edges[from.index];
    const word = { ArrowLeft: head, ArrowRight: dependent }[key];
    return word === undefined
      ? { ArrowUp: own[at - 1], ArrowDown: own[at + 1] }[key]
      : stops('word').find((stop) => indexOf(stop) === word);
  }
  const edges = stops('edge');
  const into = edges.find((stop) => figure.edges[indexOf(stop)].to === from.index);
  const outOf = edges.find((stop) => figure.edges[indexOf(stop)].from === from.index);
  return {
    ArrowLeft: own[at - 1],
    ArrowRight: own[at + 1],
    ArrowUp: into ?? outOf ?? edges[0],
    ArrowDown: outOf ?? into ?? edges[0],
  }[key];
}

function useEditorHover(scene: Scene): Position | undefined {
  const [position, setPosition] = useState<Position>();
  useEffect(() => listen((message) => message.kind === 'hover' && setPosition(message.position)), []);
  useLayoutEffect(() => setPosition(undefined), [scene]);
  useEffect(() => {
    const timer = setTimeout(() => setPosition(undefined), EDITOR_HOVER_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [position]);
  return position;
}

/** The graph as an input: it lights up with the editor, and its items lead to their lines or start a pair. */
export function LiveGraph({ scene, view, kind, zoom }: LiveGraphProps): JSX.Element {
  const { uri, cursor } = scene;
  const frame = useRef<HTMLDivElement>(null);
  const [touched, setTouched] = useState<Item>();
  const [lastFocused, setLastFocused] = useState<Item>();
  const hover = useEditorHover(scene);

  // An edit may have taken the item away.
  const exists = (item?: Item): item is Item =>
    !!item && item.index < (item.kind === 'edge' ? view.figure.edges : view.words).length && !!describe(view, item);
  const pointed = exists(touched) ? touched : undefined;
  const place = hover ?? cursor;
  const glow = pointed ? glowOf(view, pointed) : place ? glowAt(view, place) : NO_GLOW;
  const tabStop = exists(lastFocused)
    ? lastFocused
    : view.words.map((_, index): Item => ({ kind: 'word', index })).find(exists);

  useEffect(() => {
    if (!pointed) return undefined;
    post({ kind: 'light', uri, highlights: lightsOf(view, pointed) });
    return () => post({ kind: 'light', uri, highlights: { answers: [], questions: [] } });
  }, [pointed, view]);
  useLayoutEffect(() => setTouched(undefined), [scene.version, view.line]);
  useEffect(() => {
    if (document.hasFocus()) return;
    const lit = ['.label.lit', '.word.answered', '.word.asked']
      .map((selector) => frame.current?.querySelector(selector))
      .find(Boolean);
    lit?.scrollIntoView({ block: 'nearest' });
  }, [cursor?.line, cursor?.character, scene.version]);

  const adorn = (item: Item): Adornment => {
    const description = describe(view, item);
    const classes =
      item.kind === 'edge'
        ? { lit: glow.edges.includes(item.index), draft: isDraft(view, item) }
        : {
            asked: glow.asked.includes(item.index),
            answered: glow.answered.includes(item.index),
            uncovered: view.words[item.index].isUncovered,
          };
    return {
      classes: Object.entries(classes)
        .flatMap(([name, isOn]) => (isOn ? name : []))
        .join(' '),
      title: description?.tooltip ?? '',
      attributes: description
        ? { role: 'button', 'aria-label': description.name, tabindex: isSame(item, tabStop) ? 0 : -1 }
        : {},
    };
  };

  const activate = (item: Item | undefined): void => {
    if (!exists(item)) return;
    const focus = gapAt(view, item);
    if (focus) runCommand('qamr.startPair', { uri, line: view.line, focus });
    else
      reveal(
        uri,
        pairsBehind(view, item).map(({ range }) => range.line),
      );
  };
  const touch = (item: Item | undefined): void => setTouched((last) => (isSame(last, item) ? last : item));

  const onKeyDown = (event: KeyboardEvent): void => {
    const item = itemOf(event.target);
    if (!item || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === 'Enter' || event.key === ' ') activate(item);
    else if (/^(Arrow|Home|End)/.test(event.key)) stopAfter(event.key, item, view, frame.current!)?.focus();
    else return;
    event.preventDefault();
  };

  return (
    <div
      ref={frame}
      onClick={({ target }) => activate(itemOf(target))}
      onMouseMove={({ target }) => touch(itemOf(target))}
      onMouseLeave={() => touch(undefined)}
      onFocusIn={({ target }) => {
        touch(itemOf(target));
        setLastFocused(itemOf(target));
      }}
      onFocusOut={() => touch(undefined)}
      onKeyDown={onKeyDown}
    >
      <FittedGraph figure={view.figure} kind={kind} zoom={zoom} adorn={adorn} />
    </div>
  );
}
