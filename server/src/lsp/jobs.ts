import { isSheet } from '../format/model';
import { InputError } from '../format/input-error';
import type { Checkpoint } from '../job';
import * as corpus from '../protocol/corpus';
import { job } from '../protocol/request';
import * as team from '../protocol/team';
import { type JobName, JOBS } from '../service/jobs';
import type { RunOptions } from '../service/service';
import type { Server } from './server';

/** The jobs whose results put other files' answers on the screen. */
const SHOWING_ANSWERS: readonly JobName[] = ['ask', 'compare', 'learnRules', 'evaluateRules'];

/** Serves each job under its own name, and the panel's views, which are jobs on the files in view. */
export function registerJobs(server: Server): void {
  const { service, workspace } = server;
  const options = (uri: string, checkpoint: Checkpoint): RunOptions => ({ settingsOf: uri || undefined, checkpoint });
  const isBlind = async (uri: string): Promise<boolean> => {
    const file = uri ? await workspace.get(uri) : undefined;
    return file?.document.entries.some(({ block }) => isSheet(block)) ?? false;
  };
  const refuseBesideSheet = async (uri: string): Promise<void> => {
    if (await isBlind(uri))
      throw new InputError("The team's work is not shown beside a validation sheet, so that judgements stay blind.");
  };
  /** From a validation sheet, only the sheet is in scope: another file could show a writer's answers. */
  const filesOf = async (uri: string, wantsAll: boolean | undefined): Promise<string[]> =>
    wantsAll && !(await isBlind(uri)) ? workspace.uris() : uri ? [uri] : [];
  const teamFiles = async ({ uri, onlyThisFile }: team.TeamScope): Promise<string[]> => {
    // Even the figures would tell a validator whether the answer that they have just typed is the writer's.
    await refuseBesideSheet(uri);
    return filesOf(uri, !onlyThisFile || !uri);
  };

  for (const name of Object.keys(JOBS) as JobName[]) {
    server.onRequest(job(name), async ({ input, settingsUri }, checkpoint) => {
      if (SHOWING_ANSWERS.includes(name)) await refuseBesideSheet(settingsUri ?? '');
      return service[name](input as never, { settingsOf: settingsUri, checkpoint });
    });
  }
  server.onRequest(corpus.CorpusStatistics, async ({ uri, workspace: all, ...input }, checkpoint) =>
    service.corpusView({ ...input, files: await filesOf(uri, all) }, options(uri, checkpoint)),
  );
  server.onRequest(corpus.BarExamples, async ({ uri, workspace: all, ...input }, checkpoint) =>
    service.barExamples({ ...input, files: await filesOf(uri, all) }, options(uri, checkpoint)),
  );
  server.onRequest(corpus.Report, async ({ input: { uri, workspace: all, ...input } }, checkpoint) =>
    service.report({ ...input, files: await filesOf(uri, all), lenient: true }, options(uri, checkpoint)),
  );
  server.onRequest(team.ShowTeam, async (scope, checkpoint) =>
    service.teamView({ files: await teamFiles(scope) }, options(scope.uri, checkpoint)),
  );
  server.onRequest(team.ListPairs, async ({ subject, limit, ...scope }, checkpoint) =>
    service.listPairs({ files: await teamFiles(scope), subject, limit }, options(scope.uri, checkpoint)),
  );
  server.onRequest(team.CompareWriters, async ({ uri, line, writers }, checkpoint) => {
    const files = [...new Set([uri, ...(await teamFiles({ uri, onlyThisFile: false }))])];
    const found = await workspace.entryAt(uri, line);
    return found
      ? service.compareWriters(
          { files, writers, at: { file: uri, line: found.entry.firstLine } },
          options(uri, checkpoint),
        )
      : null;
  });
}
