import type { Document } from '../format/document';
import { InputError } from '../format/input-error';
import * as protocol from '../protocol/team';
import type { Server } from './server';

/** The requests behind a validator's and an adjudicator's keys. */
export function registerTeam(server: Server): void {
  const documentOf = async (uri: string): Promise<Document> => {
    const file = await server.workspace.get(uri);
    if (!file) throw new InputError('There is no such file.', undefined, uri);
    return file.document;
  };
  const announce = (): void =>
    void (server.preferences.clientCommands && server.connection.sendNotification(protocol.FILES_CHANGED));
  const { storing, closing, reconfiguring } = server.workspace;
  for (const { event } of [storing, closing, reconfiguring]) event(announce);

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
    const { judgedPairAt, decisionEdits } = await import('../team/adjudicate');
    const document = await documentOf(uri);
    const dispute = judgedPairAt(document, line);
    if (!dispute) throw new InputError('There is no judged pair here.');
    return decisionEdits(dispute, judge, decision, document.eol);
  });
}
