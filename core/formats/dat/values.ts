// How the game turns a value's text into a typed value. `undefined` means that it can't.

/** .NET's invariant "any" style: a sign before or after, or parentheses, and commas before the point. */
const NUMBER = /^([(+-]?)¤?(\d[\d,]*(?:\.\d*)?|\.\d+)(e[+-]?\d+)? *¤?([)+-]?)$/i;
const SPECIAL_NUMBERS = ['NaN', 'Infinity', '-Infinity'];

const trim = (text: string): string => text.replace(/^[\t-\r ]+/, '').trimEnd();

/** The shortest decimal that stands for the same 32-bit float, so that 0.1 stays 0.1. */
function toFloat(value: number): number {
  const float = Math.fround(value);
  for (let digits = 6; digits < 9 && Number.isFinite(float); digits++) {
    const short = Number(float.toPrecision(digits));
    if (Math.fround(short) === float) return short;
  }
  return Number(float.toPrecision(9));
}

export function readNumber(text: string | undefined): number | undefined {
  const word = trim(text ?? '');
  if (SPECIAL_NUMBERS.includes(word)) return Number(word);
  const match = NUMBER.exec(word);
  if (!match) return undefined;
  const [, before, digits, exponent = '', after] = match;
  const signs = before + after;
  if (!['', '+', '-', '()'].includes(signs)) return undefined;
  const size = toFloat(Number(digits.replaceAll(',', '') + exponent));
  if (!Number.isFinite(size)) return undefined;
  return signs === '-' || signs === '()' ? -size : size;
}

export function readBoolean(text: string | undefined): boolean | undefined {
  if (text?.length === 1)
    return 'yt1'.includes(text) ? true : 'nf0'.includes(text) ? false : undefined;
  const word = text?.trim().toLowerCase();
  return word === 'true' ? true : word === 'false' ? false : undefined;
}

/** The index of one of `names`, in any case. Any whole number is taken too, even out of range. */
export function readEnum(text: string | undefined, names: readonly string[]): number | undefined {
  const word = text?.trim().toLowerCase() ?? '';
  if (/^[+-]?\d+$/.test(word))
    return Number(word) === (Number(word) | 0) ? Number(word) : undefined;
  const index = names.findIndex((name) => name.toLowerCase() === word);
  return index < 0 ? undefined : index;
}

const DASHED = String.raw`[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}`;
const GUID = new RegExp(String.raw`^(?:[\da-f]{32}|${DASHED}|\{${DASHED}\}|\(${DASHED}\))$`);

/** As 32 hex digits in lower case. */
export function readGuid(text: string | undefined): string | undefined {
  const word = text?.trim().toLowerCase() ?? '';
  return GUID.test(word) ? word.replace(/[^\da-f]/g, '') : undefined;
}

/** `x, y, z`. With parentheses, whatever lies outside them is ignored. */
export function readVector(text: string | undefined): [number, number, number] | undefined {
  const line = text ?? '';
  const open = line.indexOf('(');
  const close = line.indexOf(')', open);
  const parts = (open >= 0 && close > open ? line.slice(open + 1, close) : line).split(',');
  const [x, y, z] = parts.map(readNumber);
  return parts.length === 3 && x !== undefined && y !== undefined && z !== undefined
    ? [x, y, z]
    : undefined;
}
