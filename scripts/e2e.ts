import { buildApp, buildCommandLine } from './lib/build.ts';
import { provideChromium } from './lib/chromium.ts';
import { runPlaywright } from './lib/electron-runtime.ts';
import { script } from './lib/run.ts';

await script(() => {
  provideChromium();
  return runPlaywright(() => {
    buildCommandLine();
    buildApp();
  });
});
