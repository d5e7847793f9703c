import type { TextEdit } from '../../text/edits.ts';
import { endOf, lineEndOf, rangeBetween } from '../../text/source.ts';
import { readNumber, type Value } from './value.ts';

// Edits to a text, given values that were read from it. They touch nothing but those values.

const lineStartAt = (text: string, offset: number): number =>
  Math.max(text.lastIndexOf('\n', offset - 1), text.lastIndexOf('\r', offset - 1)) + 1;

/** Where the line that holds `offset` ends, ahead of its line end. */
function lineStopAt(text: string, offset: number): number {
  const ahead = text.slice(offset).search(/[\r\n]/);
  return ahead < 0 ? text.length : offset + ahead;
}

/** Written in brackets, rather than as indented lines. */
const isFlow = (text: string, { range }: Value): boolean =>
  !!range && '[{'.includes(text[range.offset]);

/** No edit when the value is already that, however it is spelt. */
export function replaceValue(text: string, value: Value, written: string): TextEdit[] {
  const { range, number } = value;
  if (!range || value.text === written) return [];
  if (number !== undefined && number === readNumber(written)) return [];
  const before = text[range.offset - 1] === ':' ? ' ' : '';
  const after = text[endOf(range)] === '#' ? ' ' : '';
  return [{ ...range, text: before + written + after }];
}

/** Changes the items that differ, then adds or drops items at the end. `items` isn't empty. */
export function replaceList(text: string, list: Value, items: readonly string[]): TextEdit[] {
  const old = list.kind === 'list' ? list.children : [];
  const last = old.at(-1)?.range;
  const lastKept = old[Math.min(old.length, items.length) - 1]?.range;
  if (!last || !lastKept) return replaceValue(text, list, `[${items.join(', ')}]`);

  const edits = old.slice(0, items.length).flatMap((item, i) => replaceValue(text, item, items[i]));
  if (items.length === old.length) return edits;
  const stop = (offset: number): number => (isFlow(text, list) ? offset : lineStopAt(text, offset));
  const start = stop(endOf(lastKept));
  const indent = /^[ \t]*/.exec(text.slice(lineStartAt(text, last.offset), last.offset))?.[0];
  const separator = isFlow(text, list) ? ', ' : `${lineEndOf(text.slice(last.offset))}${indent}- `;
  const added = items.slice(old.length).map((item) => separator + item);
  return [...edits, { ...rangeBetween(start, stop(endOf(last))), text: added.join('') }];
}

/** Adds `path: written` below a map, with whatever maps lie between. */
export function insertKey(
  text: string,
  map: Value,
  path: readonly string[],
  written: string,
): TextEdit[] {
  const inline = path.reduceRight(
    (inner, key, depth) => `${key}: ${depth === path.length - 1 ? inner : `{ ${inner} }`}`,
    written,
  );
  const { range, children } = map;
  if (!range) return [];
  if (map.kind !== 'map' || children.length === 0) return replaceValue(text, map, `{ ${inline} }`);
  if (isFlow(text, map)) return [{ offset: range.offset + 1, length: 0, text: ` ${inline},` }];

  const indent = range.offset - lineStartAt(text, range.offset);
  const lineEnd = lineEndOf(text);
  const lines = path.map((key, depth) => `${lineEnd}${' '.repeat(indent + 2 * depth)}${key}:`);
  const offset = lineStopAt(text, text.slice(0, endOf(range)).trimEnd().length);
  return [{ offset, length: 0, text: `${lines.join('')} ${written}` }];
}

/** Adds maps to the end of a list, each given as its `key: value` lines. */
export function appendMaps(text: string, list: Value, maps: readonly string[][]): TextEdit[] {
  const { range, keyRange, children } = list;
  if (!range || !keyRange) return [];
  if (children.length > 0 && isFlow(text, list)) {
    const inline = maps.map((lines) => `, {${lines.join(', ')}}`).join('');
    return [{ offset: endOf(children.at(-1)?.range ?? range), length: 0, text: inline }];
  }
  const { offset: first } = children.length > 0 ? range : keyRange;
  const newLine = lineEndOf(text) + ' '.repeat(first - lineStartAt(text, first));
  const added = maps.map((lines) => `${newLine}- ${lines.join(`${newLine}  `)}`).join('');
  if (children.length === 0)
    return [{ ...rangeBetween(endOf(keyRange), endOf(range)), text: `:${added}` }];
  const offset = lineStopAt(text, text.slice(0, endOf(range)).trimEnd().length);
  return [{ offset, length: 0, text: added }];
}
