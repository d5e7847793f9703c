import type { Metrics } from './metrics.ts';

/** What can go wrong in a drive. Each is short enough to stand in a table, in place of a figure. */
export type Mishap =
  'body shook' | 'rolled over' | 'stood on end' | 'spun round' | 'left the course' | 'sank';

/** Why a figure isn't given. */
export type Reason = Mishap | 'never settled' | 'not the same speed';

export const REASON_IN_FULL: Record<Reason, string> = {
  'body shook':
    'The body shook on its suspension, which can throw a vehicle along faster than its engine would.',
  'rolled over': 'The vehicle overturned before the figure was taken.',
  'stood on end': 'The vehicle stood on its nose or its tail, with the body on the ground.',
  'spun round': 'The vehicle spun while the driver was trying to go straight.',
  'left the course': 'The driver couldn’t keep the vehicle on its line.',
  sank: 'The vehicle went under the water.',
  'never settled': 'The figure was still changing when the drive ended.',
  'not the same speed': 'The vehicle couldn’t brake from the speed that the others brake from.',
};

/** Metrics, with what a reader must know before trusting or comparing them. */
export interface Figures {
  /** One that is withheld is `null`, like one that wasn't reached. */
  metrics: Metrics;
  withheld: Record<string, Reason>;
  /** For each figure of a stop, the speed (m/s) at which that stop began. */
  stopSpeeds: Record<string, number>;
  /** Those of them whose stop began with wheelspin. */
  spunInto?: string[];
  /** See `VehicleInfo.estimated`. */
  estimated?: boolean;
}

export const WHY_ESTIMATED = 'no file gives the body and wheels, so they are assumed';

export const NO_FIGURES: Figures = { metrics: {}, withheld: {}, stopSpeeds: {} };

/** The named figures, in that order, each from the last of `sources` that has it. */
export function pickFigures(names: readonly string[], ...sources: readonly Figures[]): Figures {
  const picked: Figures = { metrics: {}, withheld: {}, stopSpeeds: {} };
  for (const name of names) {
    const { metrics, withheld, stopSpeeds, spunInto } =
      sources.findLast((source) => name in source.metrics) ?? NO_FIGURES;
    picked.metrics[name] = metrics[name] ?? null;
    if (name in withheld) picked.withheld[name] = withheld[name];
    if (name in stopSpeeds) picked.stopSpeeds[name] = stopSpeeds[name];
    if (spunInto?.includes(name)) (picked.spunInto ??= []).push(name);
  }
  return picked;
}

/** All the figures of `sources`, a later one's in place of an earlier one's. */
export const joinFigures = (...sources: readonly Figures[]): Figures =>
  pickFigures([...new Set(sources.flatMap(({ metrics }) => Object.keys(metrics)))], ...sources);

/** There is something to say of it: a value, or the reason for having none. */
export const isTaken = ({ metrics, withheld }: Figures, name: string): boolean =>
  typeof metrics[name] === 'number' || name in withheld;
