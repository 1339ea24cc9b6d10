import { Ask, EvaluateRules, LearnRules, NextOpenQuestion } from '../protocol/suggest';
import type { Server } from './server';

export function registerSuggestJobs(server: Server): void {
  server.onJob(Ask, async (...job) => (await import('../suggest/ask')).ask(...job));
  server.onJob(LearnRules, async (input, pace) => (await import('../suggest/rule-jobs')).learn(input, pace));
  server.onJob(EvaluateRules, async (...job) => (await import('../suggest/rule-jobs')).evaluate(...job));
  server.onRequest(NextOpenQuestion, async ({ uri, line }) => {
    const file = await server.workspace.get(uri);
    const { nextOpenQuestion } = await import('../editing/open-questions');
    return (file && nextOpenQuestion(file.document, line, file.settings)) ?? null;
  });
}
