import { request } from './request';

/** The user's own preferences, sent as `initializationOptions` and as the `qamr` section of configuration changes. */
export interface Preferences {
  /** The client answers the two requests below. Without it, the server reads the disk. */
  clientReadsFiles?: boolean;
  /** The client has the commands of `annotation.ts`, and VS Code's own. */
  clientCommands?: boolean;
  suggestions?: { enabled?: boolean };
  coverageSummary?: { enabled?: boolean };
}

/** Server to client: the URIs of the workspace's `.qamr` files. */
export const FindFiles = request<object, string[]>('qamr/findFiles');

/** Server to client: a file's text, or null if there is no such file. */
export const ReadFile = request<{ uri: string }, string | null>('qamr/readFile');

/** Windows and macOS keep the case that a name was typed in. */
export const QAMR_FILES = '**/*.[qQ][aA][mM][rR]';
