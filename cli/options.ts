import { InvalidArgumentError } from 'commander';
import { attempt } from '../core/analysis/outcome.ts';
import { readTarget, type AskedTargets } from '../core/analysis/studies/read-target.ts';
import type { SweepAxis } from '../core/analysis/studies/sweep.ts';
import type { Movable } from '../core/analysis/studies/variables.ts';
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

/** Values are SI, unless they end in a unit or are a percentage. */
export function targets(text: string, earlier: AskedTargets = {}): AskedTargets {
  const [metric, value] = splitPair(text, 'METRIC=VALUE');
  const read = attempt(() => readTarget(metric, value));
  if (!read.ok) throw new InvalidArgumentError(`${read.problem.message}.`);
  return { ...earlier, [metric]: read.value };
}

/** The same, for figures that were measured. */
export function metricValues(text: string, earlier: Record<string, number> = {}) {
  const [[metric, value]] = Object.entries(targets(text));
  if (typeof value === 'number') return { ...earlier, [metric]: value };
  throw new InvalidArgumentError('A measured figure can’t be a percentage.');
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
