import { readNumber } from '../../../formats/unity-yaml/value.ts';
import type { Key } from '../keys/shape.ts';

/** What a number may not exceed in size: Unity's floats end near 3.4e38, and sums of ours sooner. */
const LARGEST = 1e12;

/** The number that a text gives a key, or why it gives none, as the end of "KEY …". */
export function readValue(key: Key, text: string): number | { fault: string } {
  const value = readNumber(text);
  const { choices, bound } = key;
  const not = text === '' ? 'and has no value' : `not "${text.slice(0, 40)}"`;
  if (key.type === 'boolean')
    return value === 0 || value === 1 ? value : { fault: `takes 0 or 1, ${not}` };
  if (choices) {
    if (value !== undefined && Number.isInteger(value) && choices[value]) return value;
    const offered = choices.map((choice) => `${choice.value} (${choice.label})`);
    return { fault: `takes one of ${offered.join(', ')}, ${not}` };
  }
  if (value === undefined) return { fault: `takes a number, with a point for decimals, ${not}` };
  if (Math.abs(value) > LARGEST) return { fault: `is too large to simulate` };
  if (key.type === 'integer' && !Number.isInteger(value))
    return { fault: `takes a whole number, ${not}` };
  return bound === 'positive' && value <= 0 ? { fault: `must be above 0, ${not}` } : value;
}

/** The digits for what people write in words: `true`, `off`, or a choice's label. */
export function inDigits(key: Key, text: string): string {
  const word = text.trim().toLowerCase();
  if (key.type === 'boolean' && /^(true|on|yes)$/.test(word)) return '1';
  if (key.type === 'boolean' && /^(false|off|no)$/.test(word)) return '0';
  const choice = key.choices?.find(({ label }) => label.toLowerCase() === word);
  return choice?.value ?? text.trim();
}

/** Why a ratio can't be in its list, as the end of "KEY …". */
export function ratioFault(list: Key, ratio: number): string | undefined {
  const forward = (list.range?.[0] ?? 0) > 0;
  if (ratio === 0) return 'is zero, and a gear ratio of 0 is illegal';
  if (ratio > 0 === forward) return undefined;
  return forward
    ? 'has the wrong sign: a forward gear ratio must be positive'
    : 'has the wrong sign: a reverse gear ratio must be negative';
}
