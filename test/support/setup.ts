import fc from 'fast-check';

fc.configureGlobal({ seed: Number(process.env.QAMR_SEED ?? 1711), numRuns: Number(process.env.QAMR_RUNS ?? 200) });
