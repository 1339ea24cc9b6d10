import '../../../server/src/views/team.css';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { ListPairs, ShowTeam, type TeamArgument, type TeamScope } from '../../../server/src/protocol/team';
import type { PairsWanted } from '../../../server/src/team/listing';
import { TeamFigures } from '../../../server/src/views/team-figures';
import { PairList } from '../../../server/src/views/team-pairs';
import { People } from '../../../server/src/views/team-people';
import { ReviewCard } from '../../../server/src/views/team-review';
import { listen, reveal, runCommand, type TabProps, useRequest, useSaved } from './bridge';
import { Empty } from './controls';
import { NextSteps } from './team-steps';
import { Writers } from './team-writers';

const PAGE_OF_PAIRS = 30;

function Pairs({ scope, subject, version }: { scope: TeamScope; subject: PairsWanted; version: number }): JSX.Element {
  const [limit, setLimit] = useState(PAGE_OF_PAIRS);
  const { result, error } = useRequest(ListPairs, { ...scope, subject, limit }, version);
  if (!result) return <p class="muted">{error ?? 'Finding the pairs…'}</p>;
  return (
    <PairList listing={result} onOpen={({ file, line }) => reveal(file, [line])} onMore={() => setLimit(4 * limit)} />
  );
}

function Overview({ context: { uri, version } }: TabProps): JSX.Element {
  const [onlyThisFile, setOnlyThisFile] = useSaved('teamOnlyThisFile', false);
  const [subject, setSubject] = useState<PairsWanted>();
  const scope = { uri, onlyThisFile };
  const { result, error } = useRequest(ShowTeam, scope, version);
  const toggle = (chosen: PairsWanted): void =>
    setSubject(chosen.kind === subject?.kind && chosen.key === subject.key ? undefined : chosen);
  const pairs = subject && <Pairs key={JSON.stringify(subject)} scope={scope} subject={subject} version={version} />;
  const browsing = { subject, pairs, onToggle: toggle };

  const body = (): JSX.Element => {
    if (!result) return <Empty>{error ?? 'Reading the files…'}</Empty>;
    const { agreement, steps } = result;
    if (agreement.people.length === 0) {
      return (
        <Empty>
          <p>No writer or validator is named here yet.</p>
          <button type="button" class="primary" onClick={() => runCommand('qamr.assign')}>
            Assign Sentences to Writers…
          </button>
        </Empty>
      );
    }
    return (
      <>
        <NextSteps steps={steps} />
        <TeamFigures agreement={agreement} {...browsing} />
        <People people={agreement.people} {...browsing} />
      </>
    );
  };
  return (
    <>
      <div class="toolbar">
        <select aria-label="Files" onChange={({ currentTarget }) => setOnlyThisFile(currentTarget.selectedIndex === 1)}>
          <option selected={!onlyThisFile}>Workspace</option>
          <option selected={onlyThisFile} disabled={!uri}>
            This file
          </option>
        </select>
        <button type="button" class="secondary" disabled={!uri} onClick={() => runCommand('qamr.adjudicate')}>
          Adjudicate
        </button>
        <button type="button" class="secondary" disabled={!uri} onClick={() => runCommand('qamr.compareWriters')}>
          Compare Writers
        </button>
      </div>
      {body()}
    </>
  );
}

export function TeamTab(props: TabProps): JSX.Element {
  // The figures are for every file, so a change to any of them makes a new version.
  const [changes, setChanges] = useState(0);
  useEffect(() => listen(({ kind }) => kind === 'filesChanged' && setChanges((count) => count + 1)), []);
  const context = { ...props.context, version: props.context.version + changes };
  const argument = context.argument as TeamArgument | undefined;
  if (argument?.view === 'writers') return <Writers context={context} wanted={argument.writers} />;
  if (argument?.view !== 'review' || argument.uri !== context.uri) return <Overview context={context} />;
  return (
    <ReviewCard
      step={argument.step}
      isPaused={argument.isPaused}
      onAct={(action) => runCommand('qamr.review', action)}
      onResume={() => runCommand('qamr.adjudicate')}
      onLeave={() => runCommand('qamr.showTeam')}
    />
  );
}
