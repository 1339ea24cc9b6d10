import type { TeamArgument } from '../../../server/src/protocol/team';
import type { Session } from '../session';
import { registerAdjudication } from './adjudicate';
import { registerTeamJobs } from './team-jobs';
import { registerValidatorKeys } from './team-keys';

export function registerTeamCommands(session: Session): void {
  registerTeamJobs(session);
  registerValidatorKeys(session);
  registerAdjudication(session);
  session.command('qamr.showTeam', () => session.panel.show('team'));
  session.command('qamr.compareWriters', ({ writers = [] }: { writers?: string[] } = {}) =>
    session.panel.show('team', { view: 'writers', writers } satisfies TeamArgument),
  );
}
