import type { JobContext } from './context';

type Job<Input, Result> = (input: Input, context: JobContext) => Promise<Result>;

/** A job's code is loaded when it first runs, so that each command pays only for its own. */
function job<Module, Name extends keyof Module>(load: () => Promise<Module>, name: Name): Module[Name] {
  const run: Job<never, unknown> = async (input, context) =>
    ((await load())[name] as Job<never, unknown>)(input, context);
  return run as Module[Name];
}

/** Every job. The library has each as a method of the service, and the protocol as the request `qamr/NAME`. */
export const JOBS = {
  check: job(() => import('./check'), 'check'),
  fix: job(() => import('./check'), 'fix'),
  format: job(() => import('./check'), 'format'),
  exportGraphs: job(() => import('./graphs'), 'exportGraphs'),
  compare: job(() => import('./compare'), 'compare'),
  statistics: job(() => import('./statistics'), 'statistics'),
  report: job(() => import('./statistics'), 'report'),
  corpusView: job(() => import('./statistics'), 'corpusView'),
  barExamples: job(() => import('./statistics'), 'barExamples'),
  import: job(() => import('./import'), 'importFiles'),
  export: job(() => import('./export'), 'exportCorpus'),
  assign: job(() => import('./team'), 'assign'),
  validate: job(() => import('./team'), 'validate'),
  merge: job(() => import('./merge'), 'merge'),
  split: job(() => import('./team'), 'split'),
  agreement: job(() => import('./team'), 'agreement'),
  teamView: job(() => import('./team'), 'teamView'),
  qualify: job(() => import('./team'), 'qualify'),
  listPairs: job(() => import('./team'), 'listPairs'),
  compareWriters: job(() => import('./team'), 'compareWriters'),
  suggest: job(() => import('./suggest'), 'suggest'),
  draft: job(() => import('./draft'), 'draft'),
  ask: job(() => import('./ask'), 'ask'),
  learnRules: job(() => import('./rules'), 'learnRules'),
  evaluateRules: job(() => import('./rules'), 'evaluateRules'),
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobOutput<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;
