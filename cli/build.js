import { mkdirSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

// Plain JavaScript, because bin/skidpad.js runs it before anything is built.

const ROOT = join(import.meta.dirname, '..');
const DIST = join(ROOT, 'dist');
const SOURCES = ['cli', 'core', 'host', 'resources'];
const ENTRIES = { cli: 'cli/main.ts', worker: 'host/worker.ts', core: 'core/index.ts' };

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function isStale() {
  const built = changedAt(join(DIST, 'cli.js'));
  return SOURCES.some((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).some(
      (name) => /\.(?!tsbuildinfo)\w+$/.test(name) && changedAt(join(ROOT, folder, name)) > built,
    ),
  );
}

/** Builds the command line, its worker and the importable core into `dist/`. */
export async function buildIfStale() {
  if (!isStale()) return;
  const { build } = await import('vite');
  const { default: writeFileAtomic } = await import('write-file-atomic');
  const { output } = await build({
    configFile: false,
    root: ROOT,
    logLevel: 'silent',
    build: {
      ssr: true,
      write: false,
      target: 'node20',
      // With `const` kept at the top level, V8 folds the solver's constants.
      rolldownOptions: {
        input: ENTRIES,
        output: { chunkFileNames: 'part-[name].js', topLevelVar: false },
      },
    },
  });
  // Another call may be running from these files, and takes the age of the last for all.
  mkdirSync(DIST, { recursive: true });
  const isLast = ({ fileName }) => Number(fileName === 'cli.js');
  for (const { fileName, code } of output.toSorted((a, b) => isLast(a) - isLast(b)))
    await writeFileAtomic(join(DIST, fileName), code, { fsync: false });
}
