import { defineConfig } from 'vite';

// Builds the command line, its workers and `skidpad/core`. The app has electron.vite.config.ts.
export default defineConfig({
  logLevel: 'warn',
  // These come as hundreds of small files, which would take most of each thread's start to load.
  ssr: {
    noExternal: [
      'es-toolkit',
      'zod',
      'yaml',
      'diff',
      /^d3-/,
      'internmap',
      '@rgrove/parse-xml',
      'lru-cache',
    ],
  },
  build: {
    ssr: true,
    license: { fileName: 'THIRD-PARTY.md' },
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
