import { run, SetupError, tool, type Command } from './run.ts';

/** Its output goes to stderr, because `npm pack --json` runs the build and keeps stdout for data. */
function build(what: string, command: Command): void {
  if (run(command, { stdio: ['ignore', 2, 2] }) !== 0)
    throw new SetupError(`${what} did not build`);
}

export const buildApp = (): void =>
  build('The app', tool('electron-vite', 'electron-vite', 'build', '--logLevel', 'warn'));

export const buildCommandLine = (): void =>
  build('The command line', tool('vite', 'vite', 'build'));

const buildTypes = (): void =>
  build('The types', tool('typescript', 'tsc', '-p', 'packaging/tsconfig.types.json'));

/** All that the npm package and the packaged app hold. */
export function buildAll(): void {
  buildCommandLine();
  buildApp();
  buildTypes();
}
