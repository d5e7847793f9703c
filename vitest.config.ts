import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{core,host,cli,electron,renderer,scripts}/**/*.test.ts'],
    maxWorkers: '100%',
    // No test is timed; this only ends one that hangs.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
