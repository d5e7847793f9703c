import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE } from './lib/conda.ts';
import { ROOT, run, tool, type Command } from './lib/run.ts';
import { NO_TESTS, playwrightTally, summarise, vitestTally, type Tally } from './lib/tally.ts';

// Every check, each run whether or not an earlier one failed. `--release` adds the tests of the
// packaged app and of the npm package, which take minutes and need the registry.

const REPORTS = join(CACHE, `reports-${process.pid}`);
const REPORT = join(REPORTS, 'report.json');

interface Stage {
  name: string;
  command: Command;
  /** Reads the JSON report that the command leaves at `REPORT`. */
  tally?: (json: string) => Tally;
}

const own = (name: string, ...args: string[]): Command =>
  tool('tsx', 'tsx', join(ROOT, 'scripts', name), ...args);

const stages: Stage[] = [
  ...['core', 'renderer', '.'].map((project) => ({
    name: `types of ${project === '.' ? 'the hosts' : project}`,
    command: tool('typescript', 'tsc', '-p', project),
  })),
  { name: 'lint', command: tool('eslint', 'eslint', '.') },
  { name: 'format', command: tool('prettier', 'prettier', '--check', '.') },
  {
    name: 'unit tests',
    command: tool(
      'vitest',
      'vitest',
      ...['run', '--reporter=default', '--reporter=json', `--outputFile.json=${REPORT}`],
    ),
    tally: vitestTally,
  },
  {
    name: 'end-to-end tests',
    command: own('e2e.ts', '--reporter=list,json'),
    tally: playwrightTally,
  },
];
if (process.argv.includes('--release'))
  stages.push({
    name: 'release tests',
    command: own('release-test.ts', '--reporter=list,json'),
    tally: playwrightTally,
  });

function runStage({ name, command, tally }: Stage): Tally {
  console.log(`\n== ${name}`);
  mkdirSync(REPORTS, { recursive: true });
  const code = run(command, { env: { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: REPORT } });
  const counted = tally && existsSync(REPORT) ? tally(readFileSync(REPORT, 'utf8')) : NO_TESTS;
  rmSync(REPORTS, { recursive: true });
  // A stage that fails outside any test, such as lint or a build, counts as one failure.
  return code === 0 ? counted : { ...counted, failed: Math.max(1, counted.failed) };
}

const tallies = stages.map(runStage);
const failed = stages.filter((_, index) => tallies[index].failed > 0);
console.log(failed.length > 0 ? `\nFailed: ${failed.map(({ name }) => name).join(', ')}` : '');
console.log(summarise(tallies));
process.exitCode = failed.length > 0 ? 1 : 0;
