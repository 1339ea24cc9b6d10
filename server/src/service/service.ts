import { type Checkpoint, collect, type JobResult, noCheckpoint } from '../job';
import type { LanguageModel } from '../language/model';
import type { Settings } from '../settings';
import { type Files, JobContext } from './context';
import { type JobInput, type JobName, type JobOutput, JOBS } from './jobs';

/** What the service is given. It touches no disk, process or protocol itself. */
export interface Environment {
  files: Files;
  model: LanguageModel;
  /** The project's settings for a file or folder. */
  settingsFor(name: string | undefined): Promise<Settings>;
}

export interface RunOptions {
  /** The file or folder whose settings apply. By default it is the job's first. */
  settingsOf?: string;
  checkpoint?: Checkpoint;
  /** Leaves a large result in `pieces`, in place of joining it as `output`. */
  inPieces?: boolean;
}

/** The one front door. The editor, the command line and users' scripts all call these methods. */
export type Service = { [Name in JobName]: (input: JobInput<Name>, options?: RunOptions) => Promise<JobOutput<Name>> };

function firstNameIn(input: object): string | undefined {
  const { file, files, sheet } = input as Partial<Record<string, unknown>>;
  return [file, files, sheet].flat().find((name) => typeof name === 'string');
}

export function serviceOn(environment: Environment): Service {
  const { files, model } = environment;
  const methods = Object.entries(JOBS).map(([name, job]) => {
    const run = async (input: object, options: RunOptions = {}): Promise<unknown> => {
      const { settingsOf = firstNameIn(input), checkpoint = noCheckpoint, inPieces } = options;
      const context = new JobContext(files, await environment.settingsFor(settingsOf), model, checkpoint);
      const result = (await job(input as never, context)) as JobResult | undefined;
      if (result?.pieces && !inPieces) {
        result.output = (await collect(result.pieces)).join('');
        delete result.pieces;
      }
      return result;
    };
    return [name, run];
  });
  return Object.fromEntries(methods) as Service;
}
