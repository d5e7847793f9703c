import type { TextEdit } from '../../text/edits.ts';
import { endOf, lineEndOf, rangeBetween, type Range } from '../../text/source.ts';
import {
  entryIn,
  type DatDictionary,
  type DatEntry,
  type DatList,
  type DatValue,
} from './parser.ts';

/** What to write for a key: a value, a flag (`null`), a list of values, or a dictionary of values. */
export type Content = string | null | readonly string[] | { readonly [key: string]: string };

const escape = (value: string): string =>
  value
    .replaceAll('\\', '\\\\')
    .replace(/\r\n?|\n/g, '\\n')
    .replaceAll('\t', '\\t');

/** Bare where that reads back the same, and otherwise in quotes. */
function spell(value: string, quoted: boolean): string {
  const needsQuotes = quoted || value === '' || /^[\s\u0085"/{}[\]]/.test(value);
  return needsQuotes ? `"${escape(value).replaceAll('"', '\\"')}"` : escape(value);
}

function lineStart(text: string, offset: number): number {
  let start = offset;
  while (start > 0 && text[start - 1] !== '\n' && text[start - 1] !== '\r') start--;
  return start;
}

const indentAt = (text: string, offset: number): string =>
  /^[ \t]*/.exec(text.slice(lineStart(text, offset), offset))?.[0] ?? '';

const rangeOfEntry = ({ key, node }: DatEntry): Range =>
  rangeBetween(key.range.offset, endOf((node ?? key).range));

/**
 * Replaces a value's own characters, keeping its quotes and any spaces after it. What was meant as
 * a comment after a bare value stays, and becomes one, as the new value goes in quotes.
 */
export function replaceValue(text: string, node: DatValue, value: string): TextEdit {
  const { offset } = node.range;
  const written = text.slice(offset, endOf(node.range));
  const comment = node.quoted ? -1 : written.search(/(?<!:)\/\//);
  const own = comment < 0 ? written : written.slice(0, comment);
  return {
    offset,
    length: (node.quoted ? own : own.trimEnd()).length,
    text: spell(value, node.quoted || comment >= 0),
  };
}

/** What follows a key, in the style of `quoted` and at the key's `indent`. */
function spellContent(content: Content, quoted: boolean, indent: string, newLine: string): string {
  if (content === null) return '';
  if (typeof content === 'string') return ` ${spell(content, quoted)}`;
  const isList = Array.isArray(content);
  const lines = Object.entries(content).map(([key, value]) =>
    isList ? spell(value, quoted) : `${spell(key, quoted)} ${spell(value, quoted)}`,
  );
  const block = [isList ? '[' : '{', ...lines.map((line) => `\t${line}`), isList ? ']' : '}'];
  return block.map((line) => newLine + indent + line).join('');
}

/** Sets a key of a dictionary, changing the entry that wins, or adding one in its neighbours' style. */
export function setEntry(
  text: string,
  dictionary: DatDictionary,
  key: string,
  content: Content,
): TextEdit[] {
  const entry = entryIn(dictionary, key);
  if (!entry) return [addEntry(text, dictionary, key, content)];
  const { node } = entry;
  if (content === null) return [];
  if (typeof content === 'string' && node?.type === 'value')
    return [replaceValue(text, node, content)];
  if (Array.isArray(content) && node?.type === 'list') {
    const edits = setItems(text, node, content);
    if (edits) return edits;
  }
  const indent = indentAt(text, entry.key.range.offset);
  const range = rangeBetween(endOf(entry.key.range), endOf(rangeOfEntry(entry)));
  return [{ ...range, text: spellContent(content, entry.key.quoted, indent, lineEndOf(text)) }];
}

/** Item by item, so that comments between them stay. Undefined for a list that isn't plain values. */
function setItems(
  text: string,
  { items }: DatList,
  values: readonly string[],
): TextEdit[] | undefined {
  const plain = items.filter((item) => item.type === 'value');
  const last = plain.at(-1);
  if (!last || plain.length < items.length) return undefined;
  const edits = plain.flatMap((item, i) => {
    if (i >= values.length) return [remove(text, item.range)];
    return item.text.trim() === values[i] ? [] : [replaceValue(text, item, values[i])];
  });
  const opening = lineEndOf(text) + indentAt(text, last.range.offset);
  const added = values.slice(plain.length).map((value) => opening + spell(value, last.quoted));
  return added.length > 0
    ? [...edits, { offset: endOf(last.range), length: 0, text: added.join('') }]
    : edits;
}

/** Adds a dictionary to the end of a key's list, and the list too if the key is missing. */
export function addBlock(
  text: string,
  dictionary: DatDictionary,
  key: string,
  block: Readonly<Record<string, string>>,
): TextEdit[] {
  const entry = entryIn(dictionary, key);
  const newLine = lineEndOf(text);
  const blockAt = (indent: string, quoted: boolean): string =>
    spellContent(block, quoted, indent, newLine);
  if (!entry) {
    const added = addEntry(text, dictionary, key, []);
    const filled = added.text.replace(
      /([ \t]*)\[(?=\s*\])/,
      (opening, indent: string) => opening + blockAt(`${indent}\t`, added.text.includes('"')),
    );
    return [{ ...added, text: filled }];
  }
  if (entry.node?.type !== 'list') return [];
  const last = entry.node.items.at(-1);
  const indent = `${indentAt(text, entry.key.range.offset)}\t`;
  const offset = last ? endOf(last.range) : entry.node.range.offset + 1;
  return [{ offset, length: 0, text: blockAt(indent, entry.key.quoted) }];
}

function addEntry(
  text: string,
  dictionary: DatDictionary,
  key: string,
  content: Content,
): TextEdit {
  const newLine = lineEndOf(text);
  const sibling = [...dictionary.entries.values()].at(-1);
  const isRoot = dictionary.range.offset === 0;
  const owner = text.slice(0, dictionary.range.offset).trimEnd();
  const quoted = sibling?.key.quoted ?? owner.endsWith('"');
  const ownIndent = indentAt(text, dictionary.range.offset);
  const indent = sibling
    ? indentAt(text, sibling.key.range.offset)
    : isRoot
      ? ''
      : `${ownIndent}\t`;
  const line = indent + spell(key, quoted) + spellContent(content, quoted, indent, newLine);

  const end = dictionary.closed ? endOf(dictionary.range) - 1 : text.length;
  const start = lineStart(text, end);
  if (text.slice(start, end).trim() === '')
    return { offset: start, length: 0, text: line + newLine };
  return {
    offset: end,
    length: 0,
    text: newLine + line + (dictionary.closed ? newLine + ownIndent : ''),
  };
}

const FILLER = /[^\S\r\n]|,/;

/** Takes a range out, and its lines too when it has them to itself. */
function remove(text: string, range: Range): TextEdit {
  let [start, end] = [range.offset, endOf(range)];
  while (FILLER.test(text.charAt(start - 1))) start--;
  while (FILLER.test(text.charAt(end))) end++;
  const alone = /^[\r\n]*$/.test(text.charAt(start - 1) + text.charAt(end));
  if (!alone) return { ...range, text: '' };
  const after = Math.min(text.length, end + (text.startsWith('\r\n', end) ? 2 : 1));
  return { ...rangeBetween(start, after), text: '' };
}

export const removeEntry = (text: string, entry: DatEntry): TextEdit =>
  remove(text, rangeOfEntry(entry));
