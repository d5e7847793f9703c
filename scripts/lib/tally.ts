import { stripVTControlCharacters } from 'node:util';

export interface Tally {
  passed: number;
  failed: number;
  skipped: number;
  /** A line for each failed test, since a long log is often read only at its end. */
  failures: string[];
}

export const NO_TESTS: Tally = { passed: 0, failed: 0, skipped: 0, failures: [] };

const LONGEST_CAUSE = 400;

const failure = (test: string, cause = ''): string =>
  `${test}: ${stripVTControlCharacters(cause).replace(/\s+/g, ' ').slice(0, LONGEST_CAUSE)}`;

interface VitestReport extends Record<`num${'Total' | 'Passed' | 'Failed'}Tests`, number> {
  testResults: {
    assertionResults: { status: string; fullName: string; failureMessages: string[] }[];
  }[];
}

export function vitestTally(json: string): Tally {
  const report = JSON.parse(json) as VitestReport;
  const { numTotalTests: total, numPassedTests: passed, numFailedTests: failed } = report;
  const failures = report.testResults
    .flatMap(({ assertionResults }) => assertionResults)
    .filter(({ status }) => status === 'failed')
    .map(({ fullName, failureMessages }) => failure(fullName, failureMessages.at(0)));
  return { passed, failed, skipped: total - passed - failed, failures };
}

interface Suite {
  suites?: Suite[];
  specs?: {
    file: string;
    title: string;
    ok: boolean;
    tests: { results: { error?: { message?: string } }[] }[];
  }[];
}

const failuresIn = ({ suites = [], specs = [] }: Suite): string[] => [
  ...specs
    .filter(({ ok }) => !ok)
    .map(({ file, title, tests }) =>
      failure(`${file} ${title}`, tests.at(0)?.results.at(-1)?.error?.message),
    ),
  ...suites.flatMap(failuresIn),
];

export function playwrightTally(json: string): Tally {
  const report = JSON.parse(json) as Suite & {
    stats: Record<'expected' | 'flaky' | 'unexpected' | 'skipped', number>;
  };
  const { expected, flaky, unexpected: failed, skipped } = report.stats;
  return { passed: expected + flaky, failed, skipped, failures: failuresIn(report) };
}

/** The failures, and then two lines of counts, of which CI reads the last. */
export function summarise(tallies: readonly Tally[]): string {
  const count = (kind: 'passed' | 'failed' | 'skipped'): string =>
    `${tallies.reduce((sum, tally) => sum + tally[kind], 0)} ${kind}`;
  const failures = tallies.flatMap((tally) => tally.failures);
  return [...failures, count('skipped'), `${count('passed')}, ${count('failed')}`].join('\n');
}
