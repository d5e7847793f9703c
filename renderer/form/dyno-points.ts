import type { Point } from '../../core/vehicle/plot.ts';

export type TorqueUnit = 'N·m' | 'lb·ft';

const NEWTON_METRES: Record<TorqueUnit, number> = { 'N·m': 1, 'lb·ft': 1.355_817_948 };

/** The unit that a pasted table names, if it names exactly one. */
export function unitNamedIn(text: string): TorqueUnit | undefined {
  const pounds = /lbf?s?\W?ft|ft\W?lb/i.test(text);
  const newtons = /(?<![a-z])n\W?m\b/i.test(text);
  if (pounds === newtons) return undefined;
  return pounds ? 'lb·ft' : 'N·m';
}

/** No engine runs slower, so such a figure is part of a number, or counts in thousands. */
const LEAST_RPM = 100;

/** A heading of columns in the other order. */
const TORQUE_FIRST = /^\W*(?:torque|n\W?m|lb)[^\t;,\d]*[\t;,]\W*rpm/i;

/** A second cell that is empty or a spreadsheet's error, for which the third mustn't stand in. */
const NO_TORQUE = /^[^\t;#]*; *;|^[^\t;,]*(?:,[ "]*,|[\t;,][ "]*(?:#|N\/?A))/i;

function cellsOf(line: string): string[] {
  // A plain space can mark thousands only where something else parts the cells.
  const marks = /[\t;|]/.test(line.trim()) ? /[ '’\u00A0\u2009\u202F]/ : /['’\u2009\u202F]/;
  const grouped = new RegExp(`(?<=(?<![\\d.,])[1-9]\\d?)${marks.source}(?=\\d{3}(?!\\d))`, 'g');
  const spaced = line.replace(grouped, '').match(/-?\d+(?:[.,]\d+|e[-+]?\d+)*/gi) ?? [];
  // A comma parts the cells only when nothing else does.
  return spaced.length === 1 ? spaced[0].split(',') : spaced;
}

/** Of `1,200.5` and `1.200,5`, the last mark is the decimal one. */
const numberIn = (cell: string): number =>
  Number(cell.replace(/^(\d+)([.,])(\d{3})(?!\2)(?=[.,])/, '$1$3').replace(',', '.'));

/** `4.500` and `4,500` are both 4500, as no engine turns at 4.5 rpm. */
const rpmIn = (cell: string): number => numberIn(cell.replace(/^(\d\d?)[.,](\d{3})$/, '$1$2'));

/**
 * Reads a table with rpm in its first column and torque in its second, as rpm and N·m in order of
 * rpm. Lines that begin with a word, such as headings, and any further columns are passed over.
 */
export function readDynoPoints(
  text: string,
  unit: TorqueUnit,
): { points: Point[] } | { fault: string } {
  const torques = new Map<number, number>();
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const fault = (message: string) => ({ fault: `Line ${index + 1}: ${message}` });
    if (TORQUE_FIRST.test(line))
      return fault('rpm must be the first column, and torque the second');
    if (!/^\W*\d/.test(line)) continue;
    const [first, second = 'none'] = cellsOf(line);
    const [rpm, torque] = [rpmIn(first), NO_TORQUE.test(line) ? NaN : numberIn(second)];
    if (!Number.isFinite(rpm + torque)) return fault('it needs two numbers, rpm and then torque');
    if (rpm < 0 || torque < 0) return fault('rpm and torque can’t be negative');
    if (rpm > 0 && rpm < LEAST_RPM)
      return fault(`${rpm} rpm is too slow for an engine. Write it in full, such as 2500`);
    if (/^[1-9][.,]\d{3}$/.test(second))
      return fault(
        `the torque ${second} could be in thousands. Leave out the mark, or give fewer decimals`,
      );
    if (torques.has(rpm)) return fault(`${rpm} rpm is given twice`);
    torques.set(rpm, torque * NEWTON_METRES[unit]);
  }
  if (torques.size < 2) return { fault: 'A curve needs at least two points, one on each line' };
  return { points: [...torques].sort(([a], [b]) => a - b) };
}
