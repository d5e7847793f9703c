import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

/** The tests that call the command line, which is built afresh whenever one of them is to run. */
const COMMAND_LINE = ['cli/**/*.test.ts', 'core/games/*/commands.test.ts'];
const ALL = ['{core,host,cli,electron,renderer,scripts}/**/*.test.ts'];

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: 'source', include: ALL, exclude: COMMAND_LINE } },
      {
        extends: true,
        test: { name: 'built', include: COMMAND_LINE, globalSetup: 'cli/testing/build.ts' },
      },
    ],
    // No test may touch the user's own stored data.
    env: { SKIDPAD_DATA: join(tmpdir(), 'skidpad-test-data') },
    maxWorkers: '100%',
    // No test is timed; this only ends one that hangs.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
