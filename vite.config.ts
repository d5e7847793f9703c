import { defineConfig } from 'vite';

// Builds the command line, its workers and `skidpad/core`. The app has electron.vite.config.ts.
export default defineConfig({
  logLevel: 'warn',
  build: {
    ssr: true,
    target: 'node20',
    // The types of `skidpad/core` lie in dist/ too.
    emptyOutDir: false,
    rolldownOptions: {
      input: {
        cli: 'cli/main.ts',
        worker: 'host/worker.ts',
        'bundle-worker': 'host/bundles/worker.ts',
        core: 'core/index.ts',
      },
      // With `const` kept at the top level, V8 folds the solver's constants.
      output: { chunkFileNames: 'part-[name].js', topLevelVar: false },
    },
  },
});
