import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type Scene, type Tab, uriAfter } from '../panel/messages';
import { listen, post, save, type TabProps, useSaved } from './bridge';
import { CorpusTab } from './corpus-tab';
import { CompareTab } from './compare-tab';
import { TeamTab } from './team-tab';
import { SentenceTab } from './sentence-tab';

const TITLES: Record<Tab, string> = { sentence: 'Sentence', corpus: 'Corpus', team: 'Team', compare: 'Compare' };
const TABS = Object.keys(TITLES) as Tab[];
const OTHER_TABS: Record<Exclude<Tab, 'sentence'>, (props: TabProps) => JSX.Element> = {
  corpus: CorpusTab,
  team: TeamTab,
  compare: CompareTab,
};

function TabBar({ current, onChoose }: { current: Tab; onChoose: (tab: Tab) => void }): JSX.Element {
  const onKeyDown = ({ key }: KeyboardEvent): void => {
    const at = TABS.indexOf(current);
    const index = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[key];
    if (index === undefined) return;
    const [next] = TABS.slice(index % TABS.length);
    onChoose(next);
    document.getElementById(`tab-${next}`)?.focus();
  };
  return (
    <div class="tabs" role="tablist" aria-label="Views" onKeyDown={onKeyDown}>
      {TABS.map((tab) => (
        <button
          type="button"
          role="tab"
          id={`tab-${tab}`}
          aria-selected={tab === current}
          aria-controls="view"
          tabIndex={tab === current ? 0 : -1}
          onClick={() => onChoose(tab)}
        >
          {TITLES[tab]}
        </button>
      ))}
    </div>
  );
}

/** A tab's argument names its files by URI. */
function renamedIn<Value>(value: Value, from: string, to: string): Value {
  return JSON.parse(JSON.stringify(value), (_, part: unknown) =>
    typeof part === 'string' ? uriAfter(part, from, to) : part,
  ) as Value;
}

export function App(): JSX.Element {
  const [tab, setTab] = useSaved<Tab>('tab', 'sentence');
  // Each `show` counts, so that a tab starts afresh even from the same argument.
  const [openings, setOpenings] = useSaved<{ [Key in Tab]?: { argument: unknown; count: number } }>('openings', {});
  const [heard, setHeard] = useState<{ scene?: Scene }>();

  useLayoutEffect(() => {
    listen((message) => {
      if (message.kind === 'scene') setHeard(message);
      if (message.kind === 'action') setTab('sentence');
      if (message.kind === 'renamed') setOpenings((last) => renamedIn(last, message.from, message.to));
      if (message.kind !== 'tab') return;
      const { tab: opened, argument } = message;
      setTab(opened);
      setOpenings((last) => ({ ...last, [opened]: { argument, count: (last[opened]?.count ?? 0) + 1 } }));
    });
    window.addEventListener(
      'keydown',
      ({ key, defaultPrevented }) => key === 'Escape' && !defaultPrevented && post({ kind: 'leave' }),
    );
    post({ kind: 'ready' });
  }, []);

  const { uri = '', line = 0, version = 0, isPinned = false } = heard?.scene ?? {};
  useLayoutEffect(() => void (uri && save('place', { uri, line, isPinned })), [uri, line, isPinned]);
  const { argument, count: opening = 0 } = openings[tab] ?? {};
  useLayoutEffect(() => window.scrollTo(0, 0), [tab, opening]);

  const Other = tab === 'sentence' ? undefined : OTHER_TABS[tab];
  return (
    <>
      <TabBar current={tab} onChoose={setTab} />
      <div id="view" role="tabpanel" aria-labelledby={`tab-${tab}`} aria-busy={!heard}>
        {/* Always mounted, to hear the commands that bring it to the front. */}
        <SentenceTab scene={heard?.scene} isShown={!!heard && !Other} />
        {heard && Other && <Other key={`${tab} ${opening}`} context={{ uri, line, version, argument, opening }} />}
      </div>
    </>
  );
}
