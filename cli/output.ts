import { legible } from '../core/text/stray-bytes.ts';
import type { SpeedUnit } from '../core/text/units.ts';
import type { OutputOptions } from './options.ts';

/** A file's text may hold control characters, which a terminal would obey. */
const printable = (text: string): string => legible(text).replace(/[^\P{Cc}\n\t]/gu, '\uFFFD');

export const print = (text: string): void => void process.stdout.write(`${printable(text)}\n`);

/** For what isn't the result: it goes to stderr, so that stdout can be piped. */
export const note = (text: string): void => void process.stderr.write(`${printable(text)}\n`);

/** Rewrites one line of a terminal, and prints nothing anywhere else. */
export function showStatus(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${printable(text)}`);
}

export function printJson(value: unknown): void {
  const plain = (_: string, item: unknown) => (item instanceof Float64Array ? [...item] : item);
  // Many readers of JSON refuse the escape of a lone surrogate, be it in a key or in a value.
  const json = JSON.stringify(value, plain).replace(
    /\\(?:\\|u(d[89a-f]..))/g,
    (escape, unit?: string) =>
      unit ? `\\${legible(String.fromCharCode(parseInt(unit, 16)))}` : escape,
  );
  // PowerShell decodes a pipe in the console's code page, and ASCII is the same in all of them.
  const escaped = (unit: string): string =>
    `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const safe = process.platform === 'win32' ? json.replace(/[\x7f-\uffff]/g, escaped) : json;
  process.stdout.write(`${safe}\n`);
}

export const speedUnit = ({ mph }: OutputOptions): SpeedUnit => (mph ? 'mph' : 'km/h');

export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;

/** `align` has an `l` or an `r` for each column; its last letter holds for any further ones. */
export function table(align: string, cells: readonly (readonly string[])[]): string {
  const rows = cells.map((row) => row.map(legible));
  const widths: number[] = [];
  for (const row of rows)
    row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, cell.length)));
  const pad = (cell: string, column: number): string =>
    (align[column] ?? align.at(-1)) === 'r'
      ? cell.padStart(widths[column])
      : cell.padEnd(widths[column]);
  return rows.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}

/** Prints the blocks that have text, with a blank line between them. */
export const printBlocks = (...blocks: string[]): void =>
  print(blocks.filter((block) => block !== '').join('\n\n'));

/** A titled list, or nothing when it is empty. */
export const section = (title: string, lines: readonly string[]): string =>
  lines.length === 0 ? '' : [title, ...lines.map((line) => `  ${line}`)].join('\n');
