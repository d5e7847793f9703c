// Vitest's global set-up for the tests that call the command line, which runs from dist/.
export { buildCommandLine as setup } from '../../scripts/lib/build.ts';
