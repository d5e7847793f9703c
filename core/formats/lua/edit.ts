import type { TextEdit } from '../../text/edits.ts';
import { endOf, lineEndOf } from '../../text/source.ts';
import { KEYWORDS } from './scanner.ts';
import type { Key, LuaTable, Path, Slot } from './values.ts';

/** A number with a point stays a float, because natives can misread a Lua integer. */
export function numberText(value: number, float: boolean): string {
  const text = String(value);
  return float && /^-?\d+$/.test(text) ? `${text}.0` : text;
}

export function stringText(value: string, quote = '"'): string {
  const escaped = value
    .replaceAll('\\', '\\\\')
    .replaceAll(quote, `\\${quote}`)
    .replaceAll('\n', '\\n')
    .replaceAll('\r', '\\r');
  return quote + escaped + quote;
}

/** A value written in the manner of the one that it replaces: as a float, or in the same quotes. */
export function literalLike(text: string, old: Slot | undefined, value: Key): string {
  if (typeof value === 'number') return numberText(value, !old?.integer);
  if (typeof value === 'boolean') return String(value);
  return stringText(value, old && text[old.offset] === "'" ? "'" : '"');
}

export function keyText(key: Key): string {
  if (typeof key !== 'string') return `[${key}]`;
  return /^[A-Za-z_]\w*$/.test(key) && !KEYWORDS.has(key) ? key : `[${stringText(key)}]`;
}

export const replaceValue = (slot: Slot, text: string): TextEdit => ({ ...slot.range, text });

/** The spaces and tabs before `offset`, if nothing else precedes it on its line. */
function indentBefore(text: string, offset: number): string | undefined {
  let start = offset;
  while (text[start - 1] === ' ' || text[start - 1] === '\t') start--;
  return start === 0 || /[\r\n]/.test(text[start - 1]) ? text.slice(start, offset) : undefined;
}

/** Adds `a = { b = value }` for the path `a.b` at the end of a table, in the table's own layout. */
export function addField(text: string, table: LuaTable, path: Path, value: string): TextEdit[] {
  const isNextItem = path[0] === table.items().length + 1 && table.lastField?.keyLength === 0;
  const inner = path
    .slice(1)
    .reduceRight<string>((held, key) => `{ ${keyText(key)} = ${held} }`, value);
  const field = isNextItem ? inner : `${keyText(path[0])} = ${inner}`;
  const insert = (offset: number, added: string): TextEdit => ({ offset, length: 0, text: added });

  const { lastField, trailingSeparator } = table;
  const closing = endOf(table) - 1;
  const closingIndent = indentBefore(text, closing);
  if (closingIndent === undefined) {
    if (lastField) return [insert(endOf(lastField), `, ${field}`)];
    return [insert(table.offset + 1, ` ${field}${closing === table.offset + 1 ? ' ' : ''}`)];
  }
  const indent = (lastField && indentBefore(text, lastField.keyOffset)) ?? `${closingIndent}    `;
  const needsComma = lastField && !trailingSeparator;
  const line = `${indent}${field}${needsComma ? '' : ','}${lineEndOf(text)}`;
  return [
    ...(needsComma ? [insert(endOf(lastField), ',')] : []),
    insert(closing - closingIndent.length, line),
  ];
}

/** A table of these items in place of `old`: a line each if `old` spans lines, else on one line. */
export function listLike(
  text: string,
  old: LuaTable | undefined,
  items: readonly string[],
): string {
  const outer = old && indentBefore(text, endOf(old) - 1);
  if (!old || outer === undefined) return `{ ${items.join(', ')} }`;
  const first = old.slots.at(0);
  const indent = (first && indentBefore(text, first.keyOffset)) ?? `${outer}    `;
  return ['{', ...items.map((item) => `${indent}${item},`), `${outer}}`].join(lineEndOf(text));
}
