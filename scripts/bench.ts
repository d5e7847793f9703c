import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { buildApp, buildCommandLine } from './lib/build.ts';
import { electronEnvironment, ensureElectron, withDisplay } from './lib/electron-runtime.ts';
import { ROOT, run, script, SetupError, type Command } from './lib/run.ts';

// Runs every bench/NAME.bench.ts, or those given by name or path, each in a process of its own.

const SUFFIX = '.bench.ts';
const FOLDER = join(ROOT, 'bench');

/** A benchmark that opens the window says so by importing Playwright or something from e2e. */
const needsWindow = (file: string): boolean =>
  /@playwright\/test|\/e2e\//.test(readFileSync(file, 'utf8'));

/**
 * The command that calls a file's default export. The file is bundled as the product is, since
 * calls between separate modules would slow the solver.
 */
async function bundled(file: string): Promise<Command> {
  const outDir = join(ROOT, 'out', 'bench', basename(file));
  const keepFolders = (code: string, id: string): string =>
    code.replaceAll('import.meta.dirname', JSON.stringify(dirname(id)));
  await build({
    configFile: false,
    root: ROOT,
    logLevel: 'warn',
    plugins: [{ name: 'source-folders', transform: keepFolders }],
    build: {
      ssr: file,
      outDir,
      target: 'node20',
      rolldownOptions: { output: { entryFileNames: 'entry.js', topLevelVar: false } },
    },
  });
  const url = JSON.stringify(pathToFileURL(join(outDir, 'entry.js')));
  return [process.execPath, '--expose-gc', '-e', `import(${url}).then((file) => file.default())`];
}

await script(async () => {
  const all = readdirSync(FOLDER)
    .filter((name) => name.endsWith(SUFFIX))
    .map((name) => name.slice(0, -SUFFIX.length));
  const args = process.argv.slice(2);
  const named = args.filter((arg) => arg !== '--no-build');
  const unknown = named.find((name) => !all.includes(name) && !name.endsWith('.ts'));
  if (unknown)
    throw new SetupError(`No benchmark is named ${unknown}. There are: ${all.join(', ')}`);

  const files = (named.length > 0 ? named : all).map((name) =>
    name.endsWith('.ts') ? resolve(name) : join(FOLDER, name + SUFFIX),
  );
  buildCommandLine();
  if (files.some(needsWindow) && !args.includes('--no-build')) buildApp();
  let failed = false;
  for (const file of files) {
    console.log(`
## ${basename(file, SUFFIX)}
`);
    const command = await bundled(file);
    const code = needsWindow(file)
      ? run(withDisplay(command), { env: electronEnvironment(ensureElectron()) })
      : run(command);
    failed ||= code !== 0;
  }
  return failed ? 1 : 0;
});
