import type { JobResult } from '../job';
import type { JobInput, JobName, JobOutput } from '../service/jobs';

/** A request of our own, declared once for the server, the client and the panel's page. */
export interface Request<Params, Result> {
  method: string;
  /** Never set. It only carries the types. */
  types?: (params: Params) => Result;
}

export function request<Params, Result>(method: `qamr/${string}`): Request<Params, Result> {
  return { method };
}

export interface JobParams<Input> {
  input: Input;
  /** A file or folder whose project settings apply. */
  settingsUri?: string;
}

/** A long request that shows progress and can be cancelled. */
export type Job<Input, Result = JobResult> = Request<JobParams<Input>, Result>;

/** The request for one of the service's jobs. */
export function job<Name extends JobName>(name: Name): Job<JobInput<Name>, JobOutput<Name>> {
  return { method: `qamr/${name}` };
}

/** The `data` of a failed request whose cause is in the user's input. */
export interface InputFault {
  reason: string;
  file?: string;
  line?: number;
}
