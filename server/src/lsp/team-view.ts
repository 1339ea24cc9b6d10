import { InputError } from '../format/input-error';
import { isSheet } from '../format/model';
import type { Pace } from '../job';
import { CompareWriters, ListPairs, ShowTeam, type TeamScope } from '../protocol/team';
import type { Merged } from '../team/merge';
import { type Source, stage } from '../team/sources';
import type { Server } from './server';
import type { ProjectFile } from './workspace';

/** Parses a block at a time, so that typing goes on. */
async function sourcesOf(files: readonly ProjectFile[], pace: Pace): Promise<Source[]> {
  const sources: Source[] = [];
  for (const [done, { uri, document }] of files.entries()) {
    const entries = [];
    for (const entry of [...document.entries]) {
      if (entry.block.sentenceRange) entries.push(entry);
      await pace(done, files.length);
    }
    sources.push({ name: uri, entries });
  }
  return sources;
}

/** The views read the files as a merge would, so that a pair counts once however many files have it. */
export function registerTeamView(server: Server): void {
  const { workspace } = server;
  const inView = async (uri: string): Promise<ProjectFile | undefined> => {
    const file = uri ? await workspace.get(uri) : undefined;
    // Even the figures would tell a validator whether the answer that they have just typed is the writer's.
    if (file?.document.entries.some(({ block }) => isSheet(block))) {
      throw new InputError("The team's work is not shown beside a validation sheet, so that judgements stay blind.");
    }
    return file;
  };
  const mergedIn = async ({ uri, onlyThisFile }: TeamScope, pace: Pace): Promise<Merged> => {
    const { mergeSources } = await import('../team/merge');
    const own = await inView(uri);
    const files = onlyThisFile && own ? [own] : await workspace.all(stage(pace, 0, 3));
    return mergeSources(await sourcesOf(files, stage(pace, 1, 3)), stage(pace, 2, 3));
  };

  server.onRequest(ShowTeam, async (scope, pace) => {
    const { agreementOf } = await import('../team/agreement');
    const { blocks, conflicts } = await mergedIn(scope, stage(pace, 0, 2));
    const { pay } = await workspace.settingsFor(scope.uri || undefined);
    const agreement = await agreementOf(blocks, pay, stage(pace, 1, 2));
    return { agreement, conflicts: conflicts.length };
  });

  server.onRequest(ListPairs, async ({ subject, limit, ...scope }, pace) => {
    const { listPairs } = await import('../team/listing');
    return listPairs(await mergedIn(scope, pace), subject, limit);
  });

  server.onRequest(CompareWriters, async ({ uri, line, writers }, pace) => {
    const file = await inView(uri);
    const block = file?.document.entryAt(line).block;
    if (!file || !block?.sentenceRange) return null;
    const [{ mergeSources }, { sideBySide }] = await Promise.all([import('../team/merge'), import('../team/writers')]);
    const others = (await workspace.all(pace)).filter((other) => other.uri !== uri);
    const sources = (await sourcesOf([file, ...others], pace)).map(({ name, entries }) => ({
      name,
      entries: entries.filter(
        (other) => other.block.id === block.id && other.block.sentence.text === block.sentence.text,
      ),
    }));
    const { blocks, places } = await mergeSources(sources, pace);
    return blocks.length > 0 ? sideBySide(blocks[0], places, writers, file.settings.graphMethod) : null;
  });
}
