import { buildApp, buildCommandLine } from './lib/build.ts';
import { runPlaywright } from './lib/electron-runtime.ts';
import { script } from './lib/run.ts';

await script(() =>
  runPlaywright(() => {
    buildCommandLine();
    buildApp();
  }),
);
