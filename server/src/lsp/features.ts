import type { ServerCapabilities } from 'vscode-languageserver';
import { registerAnnotation } from './annotation';
import { registerCodeActions } from './code-actions';
import { registerCodeLens } from './code-lens';
import { registerCommands } from './commands';
import { registerCompletion } from './completion';
import { registerDiagnostics } from './diagnostics';
import { registerDrafts } from './drafts';
import { registerMeaning } from './meaning';
import { registerFormatting } from './formatting';
import { registerHover } from './hover';
import { registerMarks } from './marks';
import { registerNavigation } from './navigation';
import { registerOutline } from './outline';
import { registerSemanticTokens } from './semantic-tokens';
import { registerCorpus } from './corpus';
import { registerJobs } from './jobs';
import { registerPanel } from './panel';
import type { Server } from './server';
import { registerTeam } from './team';

/** Each sets its handlers, and returns the capabilities that they serve. */
export const FEATURES: ((server: Server) => ServerCapabilities | void)[] = [
  registerDiagnostics,
  registerCommands,
  registerCodeActions,
  registerMarks,
  registerFormatting,
  registerCompletion,
  registerNavigation,
  registerHover,
  registerOutline,
  registerSemanticTokens,
  registerCodeLens,
  registerAnnotation,
  registerDrafts,
  registerMeaning,
  registerPanel,
  registerCorpus,
  registerJobs,
  registerTeam,
];
