import { InvalidArgumentError } from 'commander';
import type { SweepAxis } from '../core/analysis/studies/sweep.ts';
import type { Movable } from '../core/analysis/studies/variables.ts';
import { metricSpec } from '../core/drives/metrics.ts';
import type { Choices } from '../core/vehicle/choices.ts';

/** A mistake in the call itself, not in a file. It ends the command with exit code 2. */
export class WrongCall extends Error {}

export interface OutputOptions {
  json?: boolean;
  mph?: boolean;
}

export interface SetupOptions extends OutputOptions, Choices {
  root?: string;
  set?: Record<string, string>;
}

export interface DriveOptions extends SetupOptions {
  drive?: string;
}

export interface StudyOptions extends DriveOptions {
  threads?: number;
  metric?: string[];
}

export interface CsvOptions extends OutputOptions {
  /** `true` for stdout. */
  csv?: string | true;
}

// Parsers for commander. It hands a repeated option's earlier result back as `earlier`.

function splitPair(text: string, form: string): [string, string] {
  const [, key, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (!key?.trim()) throw new InvalidArgumentError(`Write it as ${form}.`);
  return [key.trim(), value];
}

function toNumber(text: string): number {
  if (text.trim() !== '' && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError(`"${text}" is not a number. Decimals take a point.`);
}

export const words = (text: string, earlier: string[] = []): string[] => [...earlier, text];

export function keyValues(text: string, earlier: Record<string, string> = {}) {
  const [key, value] = splitPair(text, 'KEY=VALUE');
  return { ...earlier, [key]: value };
}

const METRES_A_SECOND: Record<string, number> = { 'km/h': 1 / 3.6, kmh: 1 / 3.6, mph: 0.44704 };

/** Values are SI, unless a speed ends in its unit. */
export function metricValues(text: string, earlier: Record<string, number> = {}) {
  const [metric, value] = splitPair(text, 'METRIC=VALUE');
  const [, digits, unit = ''] = /^(.*?)(km\/?h|mph)?$/is.exec(value) ?? [];
  if (unit && (metricSpec(metric)?.unit ?? 'm/s') !== 'm/s')
    throw new InvalidArgumentError(`${metric} isn’t a speed, so it can’t be in ${unit}.`);
  return { ...earlier, [metric]: toNumber(digits) * (METRES_A_SECOND[unit.toLowerCase()] ?? 1) };
}

export function wholeNumber(text: string): number {
  const value = toNumber(text);
  if (Number.isInteger(value) && value >= 1) return value;
  throw new InvalidArgumentError(`"${text}" is not a whole number from 1 up.`);
}

export function axes(text: string, earlier: SweepAxis[] = []): SweepAxis[] {
  const form = 'KEY=FROM:TO:COUNT';
  const [key, span] = splitPair(text, form);
  const parts = span.split(':');
  if (parts.length !== 3) throw new InvalidArgumentError(`Write it as ${form}.`);
  const [from, to, count] = parts;
  return [...earlier, { key, from: toNumber(from), to: toNumber(to), count: wholeNumber(count) }];
}

/** A key, or a key with the bounds that it may move between. */
export function movables(text: string, earlier: Movable[] = []): Movable[] {
  if (!text.includes('=')) return [...earlier, text];
  const [key, span] = splitPair(text, 'KEY=MIN:MAX');
  const bounds = span.split(':').map(toNumber);
  if (bounds.length !== 2 || bounds[0] >= bounds[1])
    throw new InvalidArgumentError('Write it as KEY or KEY=MIN:MAX, the lower bound first.');
  return [...earlier, { key, min: bounds[0], max: bounds[1] }];
}
