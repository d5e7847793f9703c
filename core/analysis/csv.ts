import Papa from 'papaparse';
import type { Run } from '../drives/run.ts';

type Cell = string | number | null | undefined;

/** Papa's own pattern passes a formula that holds a line break. */
const FORMULA_START = /^[=+\-@\t\r]/;

/** Text that a spreadsheet would run as a formula gets a leading apostrophe. */
export const toCsv = (fields: readonly string[], rows: readonly (readonly Cell[])[]): string =>
  `${Papa.unparse([fields, ...rows], { escapeFormulae: FORMULA_START })}\r\n`;

/** A row for each sample and a column for each channel, in SI units, rpm and degrees. */
export function runToCsv({ channels }: Run, names = Object.keys(channels)): string {
  const rows = Array.from(channels.time, (_, row) => names.map((name) => channels[name]?.[row]));
  return toCsv(names, rows);
}
