import Papa from 'papaparse';
import type { Figures } from '../drives/figures.ts';
import { metricSpec } from '../drives/metrics.ts';
import type { Run } from '../drives/run.ts';

type Cell = string | number | null | undefined;

/** Papa's own pattern passes a formula that holds a line break. */
const FORMULA_START = /^[=+\-@\t\r]/;

/** Text that a spreadsheet would run as a formula gets a leading apostrophe. */
export const toCsv = (fields: readonly string[], rows: readonly (readonly Cell[])[]): string =>
  `${Papa.unparse([fields, ...rows], { escapeFormulae: FORMULA_START })}\r\n`;

/** A last column for the reasons why cells are empty. With nothing withheld, there is none. */
export function withheldColumn(rows: readonly Figures[], names: readonly string[]) {
  const reasonsOf = ({ withheld }: Figures): string =>
    names.flatMap((name) => (name in withheld ? `${name}: ${withheld[name]}` : [])).join('; ');
  const isNeeded = rows.some(reasonsOf);
  return {
    heading: isNeeded ? ['withheld'] : [],
    cellOf: (row: Figures): string[] => (isNeeded ? [reasonsOf(row)] : []),
  };
}

const samplesOf = ({ channels }: Run, names: readonly string[]): Cell[][] =>
  Array.from(channels.time, (_, row) => names.map((name) => channels[name]?.[row]));

/** A row for each sample and a column for each channel, in SI units, rpm and degrees. */
export const runToCsv = (run: Run, names = Object.keys(run.channels)): string =>
  toCsv(names, samplesOf(run, names));

const headingWith = (name: string, unit: string | undefined): string =>
  unit ? `${name} [${unit}]` : name;

/** The same for people rather than programs: each heading has its unit. */
export function runToLabelledCsv(run: Run): string {
  const names = run.specs.map(({ name }) => name);
  const headings = run.specs.map(({ name, unit }) => headingWith(name, unit));
  return toCsv(headings, samplesOf(run, names));
}

/** Such as `topSpeed [m/s]`, or with a `side`, `topSpeed A [m/s]`. */
export const metricHeading = (name: string, side?: string): string =>
  headingWith(side ? `${name} ${side}` : name, metricSpec(name)?.unit);
