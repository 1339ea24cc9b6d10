import { URI, Utils } from 'vscode-uri';
import type { Document } from '../format/document';
import { InputError } from '../format/input-error';
import * as protocol from '../protocol/team';
import type { Server } from './server';
import { registerTeamView } from './team-view';

function registerJobs(server: Server): void {
  server.onJob(protocol.Assign, async (input, pace) => (await import('../team/assign')).assign(input, pace));
  server.onJob(protocol.Validate, async (input, pace) => (await import('../team/validate')).validate(input, pace));
  server.onJob(protocol.Merge, async (input, pace) => (await import('../team/merge')).merge(input, pace));
  server.onJob(protocol.Split, async (input, pace) => (await import('../team/split')).split(input, pace));
  server.onJob(protocol.Qualify, async (input, pace) => {
    const [{ qualify }, { printScore }] = await Promise.all([import('../team/qualify'), import('../team/report')]);
    return printScore(await qualify(input, pace), Utils.basename(URI.parse(input.sheet.name)));
  });
}

function registerJudging(server: Server): void {
  const documentOf = async (uri: string): Promise<Document> => {
    const file = await server.workspace.get(uri);
    if (!file) throw new InputError('There is no such file.', undefined, uri);
    return file.document;
  };
  server.onRequest(protocol.RedundancyLinks, async ({ uri, line }) =>
    (await import('../team/judge')).redundancyLinks(await documentOf(uri), line),
  );
  server.onRequest(protocol.Mark, async ({ uri, line, link }) =>
    (await import('../team/judge')).mark(await documentOf(uri), line, link),
  );
  server.onRequest(protocol.StepReview, async ({ uri, line, direction }) => {
    const { stepReview } = await import('../team/adjudicate');
    const document = await documentOf(uri);
    return stepReview(document, line, direction) ?? null;
  });
  server.onRequest(protocol.Rule, async ({ uri, line, judge, decision }) => {
    const { judgedPairAt, rulingEdit } = await import('../team/adjudicate');
    const document = await documentOf(uri);
    const dispute = judgedPairAt(document, line);
    if (!dispute) throw new InputError('There is no judged pair here.');
    return rulingEdit(dispute, judge, decision, document.eol);
  });
}

export function registerTeam(server: Server): void {
  registerJobs(server);
  registerJudging(server);
  registerTeamView(server);
}
