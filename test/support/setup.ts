import { join } from 'node:path';
import fc from 'fast-check';
import { readModelsWith } from '../../server/src/english/models';
import { modelsBeside } from '../../server/src/node/disk';

readModelsWith(modelsBeside(join(__dirname, '..', '..', 'dist')));
fc.configureGlobal({ seed: Number(process.env.QAMR_SEED ?? 1711), numRuns: Number(process.env.QAMR_RUNS ?? 200) });
