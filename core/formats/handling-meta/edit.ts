import type { TextEdit } from '../../text/edits.ts';
import { endOf, lineEndOf } from '../../text/source.ts';
import { escaped } from '../xml/read.ts';
import { valueNamed, type HandlingEntry } from './read.ts';

/** As the game's own files have it: six decimals, and none for a count (`n…`). */
export function handlingNumber(name: string, value: number): string {
  if (name.startsWith('n')) return String(value);
  const fixed = value.toFixed(6);
  return Number(fixed) === value ? fixed : String(value);
}

/** A flag word as the game's own files have it. */
export const flagWord = (flags: number): string => (flags >>> 0).toString(16).toUpperCase();

/** A vector is added whole. Its other parts get the value that changes nothing. */
function elementFor(name: string, value: string): string {
  const [element, part] = name.split('.');
  if (/^(str|AIHandling$)/.test(name)) return `<${name}>${value}</${name}>`;
  if (!part) return `<${name} value="${value}" />`;
  const neutral = handlingNumber(element, element.endsWith('Multiplier') ? 1 : 0);
  const parts = ['x', 'y', 'z'].map((own) => `${own}="${own === part ? value : neutral}"`);
  return `<${element} ${parts.join(' ')} />`;
}

/** Replaces one value, or adds its element on a new line below the `handlingName`. */
export function setHandlingValue(
  text: string,
  entry: HandlingEntry,
  name: string,
  value: string,
): TextEdit {
  const old = valueNamed(entry, name);
  if (old?.isSelfClosed) return { ...old.range, text: elementFor(name, escaped(value)) };
  if (old) return { ...old.range, text: escaped(value) };
  const [element, part] = name.split('.');
  const sibling = entry.values.findLast((other) => other.name.startsWith(`${element}.`));
  if (part && sibling)
    return { offset: endOf(sibling.range) + 1, length: 0, text: ` ${part}="${escaped(value)}"` };
  const before = text.slice(entry.range.offset, text.lastIndexOf('<', entry.nameRange.offset));
  const indent =
    before
      .slice(before.trimEnd().length)
      .split(/[\r\n]/)
      .at(-1) ?? '';
  const offset = text.indexOf('>', entry.nameRange.offset) + 1;
  return {
    offset,
    length: 0,
    text: `${lineEndOf(text)}${indent}${elementFor(name, escaped(value))}`,
  };
}
