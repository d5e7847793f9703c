import Papa from 'papaparse';
import { METRICS } from '../../drives/metrics.ts';
import { InputError } from '../../text/input-error.ts';
import type { SourceFile } from '../../text/source.ts';
import { didYouMean } from '../../text/suggest.ts';
import { attempt } from '../outcome.ts';
import { classNamed, PERFORMANCE_CLASSES, type PerformanceClass } from './performance.ts';
import { perSiUnit, readTarget, type Target } from './read-target.ts';

// A sheet of targets, as a spreadsheet saves it: one that was typed, or the fleet's own CSV, edited.

export interface SheetRow {
  line: number;
  /** Whom it is for. An empty text is a cell that is blank or absent. */
  vehicle: string;
  file: string;
  class: string;
  targets: Record<string, Target>;
  performanceIndex?: number;
  performanceClass?: PerformanceClass;
  /** In the fleet's CSV, the speed (m/s) that the braking distance was taken from. */
  stopsFrom?: number;
}

export interface Sheet {
  path: string;
  rows: SheetRow[];
  /** It began as the fleet's CSV, so most of its figures are only what the vehicles do now. */
  isReport: boolean;
}

const DELIMITERS = [',', ';', '\t', '|'];
const WHOM = ['vehicle', 'name', 'class'];
/** The columns of the fleet's CSV that hold no target. */
const REMARKS = ['outliers', 'problem', 'withheld', 'findings', 'estimated'];
const NAMES = [
  ...[...WHOM, 'file', 'performanceIndex', 'performanceClass', 'stopsFrom', ...REMARKS],
  ...METRICS.map(({ name }) => name),
];

/** Letter case, spaces and dashes don't count in a heading. */
const plain = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

const BY_HEADING = new Map([
  ...METRICS.map(({ name, label }) => [plain(label), name] as const),
  ...NAMES.map((name) => [plain(name), name === 'name' ? 'vehicle' : name] as const),
]);

interface Line {
  line: number;
  cells: string[];
}

/** Those with some text. A leading apostrophe only tells a spreadsheet that a cell is no formula. */
function linesOf(text: string, delimiter: string): Line[] {
  let next = 1;
  return Papa.parse<string[]>(text, { delimiter, newline: '\n' }).data.flatMap((row) => {
    const line = next;
    next += row.join('').split('\n').length;
    const cells = row.map((cell) => cell.trim().replace(/^'(?=[=+\-@])/, ''));
    return cells.some(Boolean) ? { line, cells } : [];
  });
}

const isHeading = ({ cells }: Line): boolean =>
  cells.filter(Boolean).length > 1 && cells.some((cell) => WHOM.includes(plain(cell)));

/** The heading is the first line that says whom the rows are for. What stands above it is a title. */
function tableOf({ path, text }: SourceFile): { delimiter: string; heading: Line; body: Line[] } {
  const unified = text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  for (const delimiter of DELIMITERS) {
    const lines = linesOf(unified, delimiter);
    const at = lines.findIndex(isHeading);
    if (at >= 0) return { delimiter, heading: lines[at], body: lines.slice(at + 1) };
  }
  throw new InputError(
    'No line is a heading with a "vehicle" or a "class" column, and targets such as "topSpeed [km/h]"',
    { file: path, line: 1 },
  );
}

interface Column {
  name: string;
  unit: string;
}

function columnOf(heading: string): Column | undefined {
  if (heading === '') return undefined;
  const [, title = heading, unit = ''] = /^([^[(]*)[[(]([^\])]*)[\])]$/.exec(heading) ?? [];
  const name = BY_HEADING.get(plain(title));
  if (name === undefined) {
    const near = didYouMean(title.trim(), NAMES);
    const hint = near ? `Did you mean ${near}?` : 'Delete it, or name it after a metric';
    throw new InputError(`The column "${heading}" is unknown. ${hint}`);
  }
  if (unit.trim() !== '%') perSiUnit(name, unit.trim());
  return { name, unit: unit.trim() };
}

/** Where commas part the cells, one in a number such as 1,250 could as well mark thousands. */
function withPoint(cell: string, delimiter: string): string {
  if (delimiter === ',' && /^[+-]?[1-9]\d{0,2},\d{3}(?!\d)/.test(cell))
    throw new InputError(
      `"${cell}" could be read in two ways. Write it with a point, or with none`,
    );
  return cell.replace(/^([+−-]?\d*),(?=\d+[^.,]*$)/, '$1.');
}

function enter(row: SheetRow, { name, unit }: Column, cell: string, delimiter: string): void {
  if (name === 'vehicle' || name === 'file' || name === 'class') row[name] = cell;
  else if (name === 'stopsFrom') row.stopsFrom = Number(cell.replace(',', '.'));
  else if (name === 'performanceClass') {
    row.performanceClass = classNamed(cell);
    const names = PERFORMANCE_CLASSES.map((one) => one.name).join(', ');
    if (!row.performanceClass) throw new InputError(`"${cell}" is none of the classes ${names}`);
  } else if (name === 'performanceIndex') {
    row.performanceIndex = Number(withPoint(cell, delimiter));
    if (!(row.performanceIndex > 0 && row.performanceIndex < Infinity))
      throw new InputError(`The index "${cell}" is not a number above 0`);
  } else if (!REMARKS.includes(name))
    row.targets[name] = readTarget(name, withPoint(cell, delimiter), unit);
}

/** Throws `InputError`, with the line, for a column or a cell that it can't read. */
export function readSheet(file: SourceFile): Sheet {
  const { delimiter, heading, body } = tableOf(file);
  const atLine = <Value>(line: number, read: () => Value): Value => {
    const outcome = attempt(read);
    if (outcome.ok) return outcome.value;
    throw new InputError(outcome.problem.message, { file: file.path, line });
  };

  const columns = atLine(heading.line, () => {
    const all = heading.cells.map(columnOf);
    const names = all.flatMap((column) => column?.name ?? []);
    const twice = names.find((name, i) => names.indexOf(name) < i);
    if (twice) throw new InputError(`There are two columns for ${twice}`);
    return all;
  });
  const rows = body.map(({ line, cells }) =>
    atLine(line, () => {
      const row: SheetRow = { line, vehicle: '', file: '', class: '', targets: {} };
      for (const [i, cell] of cells.entries()) {
        const column = columns.at(i);
        if (cell === '') continue;
        if (!column) throw new InputError(`"${cell}" stands under no heading`);
        enter(row, column, cell, delimiter);
      }
      return row;
    }),
  );
  const isReport = columns.some((column) => column && ['file', ...REMARKS].includes(column.name));
  return { path: file.path, rows, isReport };
}
