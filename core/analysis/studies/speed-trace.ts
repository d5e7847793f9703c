import Papa from 'papaparse';
import { InputError, type Place } from '../../text/input-error.ts';
import type { SourceFile } from '../../text/source.ts';
import { displayUnit } from '../../text/units.ts';
import type { Point } from '../../vehicle/plot.ts';
import { LONGEST_SPRINT } from '../probes.ts';
import {
  isSpeed,
  speedColumns,
  speedUnitIn,
  statesNoUnit,
  timeColumns,
  timeUnitIn,
  TRACE_UNITS,
  type TraceTimeUnit,
  type TraceUnit,
} from './trace-heading.ts';

/** What the user says of a trace. A unit in the heading holds over these. */
export interface TraceChoices {
  unit?: TraceUnit;
  timeUnit?: TraceTimeUnit;
  /** By heading, or by number from 1. */
  timeColumn?: string;
  speedColumn?: string;
}

export interface SpeedTrace {
  /** Seconds since the start, and m/s. */
  points: Point[];
  /** Neither the file nor the user named the unit of speed, so it was taken to be m/s. */
  unitAssumed: boolean;
}

/** A refusal that one of the choices would settle. */
export class TraceDoubt extends InputError {
  constructor(
    readonly choice: keyof TraceChoices,
    message: string,
    place?: Place,
  ) {
    super(message, place);
  }
}

export const WHICH_UNIT = `Say which it is: ${TRACE_UNITS.join(', ')}`;

/** Below this speed (m/s) the vehicle hasn't left yet. */
const AT_REST = 0.05;
/** The comma is last, as where it is the decimal point the fields are parted by something else. */
const DELIMITERS = [';', '\t', '|', ','];

const numberIn = (cell = ''): number =>
  cell.trim() === '' ? NaN : Number(cell.trim().replace(',', '.'));
const isBlank = (cell: string): boolean => cell.trim() === '';
const isData = (row: string[]): boolean => row.map(numberIn).filter(Number.isFinite).length >= 2;
const isHeading = (row: string[]): boolean => row.filter(Boolean).length >= 2 && row.some(isSpeed);

/** Split by whichever delimiter gives the most rows of numbers. */
function rowsOf(text: string): string[][] {
  const lines = text.replace(/\r\n?/g, '\n');
  const split = (delimiter: string, preview = 0): string[][] =>
    Papa.parse<string[]>(lines, { delimiter, preview }).data;
  const counts = DELIMITERS.map((delimiter) => split(delimiter, 200).filter(isData).length);
  return split(DELIMITERS[counts.indexOf(Math.max(...counts))]);
}

const widthOf = (row: readonly string[] = []): number =>
  row.findLastIndex((cell) => !isBlank(cell)) + 1;

interface Table {
  rows: string[][];
  /** A name for each column; none when the file has no heading. */
  heading: string[];
  /** Row indices: of the heading or else the first numbers, and of the first data. */
  top: number;
  first: number;
}

/** Rows above the first numbers are a title or a heading. */
function tableOf({ path, text }: SourceFile): Table {
  const rows = rowsOf(text);
  const numbers = rows.findIndex(isData);
  if (numbers < 0)
    throw new InputError(
      'No row has a time and a speed as plain numbers, parted by a comma, a semicolon or a tab',
      { file: path, line: 1 },
    );
  const above = rows.slice(0, numbers);
  const known = above.findLastIndex(isHeading);
  if (known < 0) {
    // In any language, a heading is the last row above the numbers, with a cell for each of them.
    const last = above.findLastIndex((row) => widthOf(row) > 0);
    const isAsWide = widthOf(rows[last]) === widthOf(rows[numbers]);
    return {
      rows,
      heading: isAsWide ? rows[last].slice(0, widthOf(rows[last])) : [],
      top: isAsWide ? last : numbers,
      first: numbers,
    };
  }
  // Units may have a row of their own, above or below the names.
  const isUnits = known > 0 && isHeading(rows[known - 1]);
  const isNames = known + 1 < numbers && !/\p{Nd}/u.test(rows[known + 1].join());
  const [names, units] = isUnits
    ? [rows[known - 1], rows[known]]
    : [rows[known], isNames ? rows[known + 1] : []];
  const heading = Array.from({ length: Math.max(names.length, units.length) }, (_, i) =>
    `${names[i] ?? ''} ${units[i] ?? ''}`.trim(),
  );
  // Below a heading, a row with a digit is data, however badly it is written.
  const first = rows.findIndex((row, i) => i > known && /\p{Nd}/u.test(row.join()));
  return { rows, heading, top: known, first };
}

/** What each column is called, or its number, for a list to choose from. */
export const traceColumnsOf = (file: SourceFile): string[] => namesOf(tableOf(file));

const namesOf = ({ rows, heading, first }: Table): string[] =>
  Array.from(
    { length: Math.max(widthOf(heading), widthOf(rows[first])) },
    (_, i) => heading[i]?.trim() || String(i + 1),
  );

const MOST_LISTED = 12;

/** The columns of the time and the speed. `isByOrder` when nothing but their order tells them apart. */
function columnsIn(
  table: Table,
  choices: TraceChoices,
  place: Place,
): { timeAt: number; speedAt: number; isByOrder: boolean } {
  const names = namesOf(table);
  const ask = (quantity: 'time' | 'speed', among: number[], why: string): never => {
    const listed = among
      .slice(0, MOST_LISTED)
      .map((i) => (names[i] === String(i + 1) ? names[i] : `${i + 1} "${names[i]}"`));
    throw new TraceDoubt(
      `${quantity}Column`,
      `${why}. Say which column is the ${quantity}: ${listed.join(', ')}`,
      place,
    );
  };
  const columnOf = (quantity: 'time' | 'speed', found: number[]): number | undefined => {
    const chosen = choices[`${quantity}Column`]?.trim().toLowerCase();
    if (chosen === undefined)
      return found.length > 1
        ? ask(quantity, found, `More than one column may be the ${quantity}`)
        : found.at(0);
    const at = /^\d+$/.test(chosen)
      ? Number(chosen) - 1
      : names.findIndex((name) => name.toLowerCase() === chosen);
    return at in names ? at : ask(quantity, [...names.keys()], `There is no column "${chosen}"`);
  };
  const speedAt = columnOf('speed', speedColumns(table.heading));
  const timeAt = columnOf(
    'time',
    timeColumns(table.heading).filter((i) => i !== speedAt),
  );
  if (speedAt !== undefined && timeAt !== undefined) {
    if (speedAt === timeAt)
      ask('time', [...names.keys()], 'The time and the speed are the same column');
    return { timeAt, speedAt, isByOrder: false };
  }
  if (names.length > 2 && (table.heading.length > 2 || (speedAt ?? timeAt ?? 0) > 1))
    ask(
      speedAt === undefined ? 'speed' : 'time',
      [...names.keys()],
      `There are ${names.length} columns`,
    );
  const isSwapped = speedAt === 0 || timeAt === 1;
  return {
    timeAt: Number(isSwapped),
    speedAt: Number(!isSwapped),
    isByOrder: (speedAt ?? timeAt) === undefined,
  };
}

/** A vehicle gains speed fastest at first. Read the wrong way round, a trace is below this share at half time. */
const LEAST_AT_HALF_TIME = 0.4;

/**
 * A CSV of speed against time, from rest at full throttle. A heading picks the columns and their
 * units; without one they are the first two, in seconds and m/s. Throws `TraceDoubt` rather than guess.
 */
export function readSpeedTrace(file: SourceFile, choices: TraceChoices = {}): SpeedTrace {
  const table = tableOf(file);
  const { rows, heading, top, first } = table;
  const placeOf = (row: number): Place => ({ file: file.path, line: row + 1 });
  const refuse = (row: number, message: string): never => {
    throw new InputError(message, placeOf(row));
  };
  const { timeAt, speedAt, isByOrder } = columnsIn(table, choices, placeOf(top));
  const [timeName, speedName] = [heading[timeAt] ?? '', heading[speedAt] ?? ''];
  const unit = speedUnitIn(speedName) ?? choices.unit;
  if (!unit && !statesNoUnit(speedName))
    throw new TraceDoubt(
      'unit',
      `"${speedName.trim()}" names no unit of speed that the studio knows. ${WHICH_UNIT}`,
      placeOf(top),
    );
  const timeUnit = timeUnitIn(timeName) ?? choices.timeUnit;
  if (timeUnit === 'other')
    refuse(top, `The time must be in seconds or milliseconds, and "${timeName.trim()}" isn’t`);
  const perSpeed = !unit || unit === 'm/s' ? 1 : displayUnit('m/s', unit).factor;
  const perSecond = timeUnit === 'ms' ? 1000 : 1;
  const isChosen = choices.timeColumn !== undefined && choices.speedColumn !== undefined;
  const width = Math.max(2, heading.length, isChosen ? widthOf(rows[first]) : 0);

  // The start is the last row at rest. With none, the times count from the start as they are.
  let [start, last] = [0, -Infinity];
  const points: Point[] = [[0, 0]];
  for (const [at, row] of rows.entries()) {
    if (at < first || row.every(isBlank)) continue;
    if (widthOf(row) > width)
      throw new TraceDoubt(
        'speedColumn',
        'This row has more fields than a time and a speed. With decimal commas, part the fields by semicolons; with more columns, say which two they are',
        placeOf(at),
      );
    const [time, speed] = [numberIn(row[timeAt]) / perSecond, numberIn(row[speedAt]) / perSpeed];
    if (!Number.isFinite(time + speed)) {
      const cell = Number.isFinite(time) ? row[speedAt] : row[timeAt];
      refuse(at, `The time and the speed must be plain numbers, and "${cell ?? ''}" isn’t one`);
    }
    if (time <= last) refuse(at, 'The time must rise from row to row');
    last = time;
    if (points.length === 1 && speed < AT_REST) start = time;
    else if (time <= start) refuse(at, 'The vehicle is moving already, and a trace begins at rest');
    else if (time - start <= LONGEST_SPRINT) points.push([time - start, speed]);
    else if (timeUnit) refuse(at, `A trace may last ${LONGEST_SPRINT} s at most`);
    else
      throw new TraceDoubt(
        'timeUnit',
        `A trace may last ${LONGEST_SPRINT} s at most. Is the time in seconds? Say which it is: s, ms`,
        placeOf(at),
      );
  }
  if (points.length < 2) refuse(first, 'The vehicle never moves in this trace');

  const [end, fastest] = points[points.length - 1];
  const halfway = points.find(([time]) => time >= end / 2)?.[1] ?? fastest;
  if (isByOrder && halfway < LEAST_AT_HALF_TIME * fastest)
    throw new TraceDoubt(
      'speedColumn',
      'The speed rises ever faster, as if it were the time. Say which column is the speed: 1, 2',
      placeOf(top),
    );
  return { points, unitAssumed: !unit };
}
