import fc from 'fast-check';

// Seeded and quick by default; the long run sets both.
fc.configureGlobal({ seed: Number(process.env.FUZZ_SEED ?? 20_240), numRuns: Number(process.env.FUZZ_RUNS ?? 100) });
