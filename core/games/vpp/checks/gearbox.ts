import type { Remark } from './catalogue.ts';
import type { VehicleReading } from '../files/reading.ts';
import { thresholdKeys, TRANSMISSION } from '../keys/gearbox.ts';
import { topRpmOf } from '../driving/engine-curve.ts';

/** Suggested thresholds are multiples of this (rpm). */
const ROUND = 50;
const roundedDown = (rpm: number): number => Math.floor(rpm / ROUND) * ROUND;

function* ratioOrder(reading: VehicleReading): Generator<Remark> {
  for (const list of ['forwardGearRatios', 'reverseGearRatios'] as const) {
    const ratios = reading.config.gearbox[list];
    const i = ratios.findIndex((ratio, k) => k > 0 && Math.abs(ratio) >= Math.abs(ratios[k - 1]));
    if (i < 0) continue;
    const message = `Gear ratios are out of order: ${ratios[i]} isn’t a longer gear than the ${ratios[i - 1]} before it, which automatic shifting needs`;
    const remark = reading.remark('vpp-ratio-order', `gearbox.${list}.${i}`, message);
    const edits = ratios
      .toSorted((a, b) => Math.abs(b) - Math.abs(a))
      .flatMap((ratio, k) => reading.editsFor(`gearbox.${list}.${k}`, ratio));
    yield { ...remark, fix: edits.length > 0 ? { title: 'Sort the ratios', edits } : undefined };
  }
}

function* thresholds(reading: VehicleReading): Generator<Remark> {
  const { gearbox, engine } = reading.config;
  const keys = thresholdKeys(gearbox);
  const [up, down] = [gearbox[keys.up], gearbox[keys.down]];
  const top = topRpmOf(engine);
  if (up >= top) {
    const limit = top < engine.maxRpm ? 'the limiter' : 'maxRpm';
    const message = `Gear Up Rpm (${up}) is at or above ${limit} (${top}), so the gearbox may never shift up`;
    yield reading.remark(
      'vpp-above-limiter',
      `gearbox.${keys.up}`,
      message,
      roundedDown(0.95 * top),
    );
  }

  const ratios = gearbox.forwardGearRatios;
  const landings = ratios.slice(1).map((ratio, k) => (up * ratio) / ratios[k]);
  const lowest = Math.min(up, ...landings);
  if (lowest > down) return;
  const gear = landings.indexOf(lowest) + 1;
  const [path, cure] = [`gearbox.${keys.down}`, roundedDown(0.9 * lowest)];
  if (up <= down) {
    yield reading.remark(
      'vpp-threshold-order',
      path,
      `Gear Down Rpm (${down}) must be below Gear Up Rpm (${up})`,
      cure,
    );
  } else {
    const message = `The gearbox may hunt: shifting from gear ${gear} to ${gear + 1} at ${up} rpm lands at ${Math.round(lowest)} rpm, and Gear Down Rpm is ${down}`;
    yield reading.remark('vpp-hunting', path, message, cure);
  }
}

function* pullingAway(reading: VehicleReading): Generator<Remark> {
  const { gearbox, engine } = reading.config;
  const { autoShiftNeutralRpm: neutral, autoShiftFirstGearRpm: first } = gearbox;
  const lowest = Math.min(first, gearbox.autoShiftDownRevs);
  if (first <= engine.idleRpm) {
    const message = `First Gear Rpm (${first}) isn’t above idle (${engine.idleRpm}), so Auto Shift won’t stay in neutral`;
    yield reading.remark(
      'vpp-threshold-order',
      'gearbox.autoShiftFirstGearRpm',
      message,
      roundedDown(engine.idleRpm) + 4 * ROUND,
    );
  }
  if (neutral >= lowest) {
    const message = `Neutral Rpm (${neutral}) must be below First Gear Rpm and Gear Down Rpm, or Auto Shift drops out of gear`;
    yield reading.remark(
      'vpp-threshold-order',
      'gearbox.autoShiftNeutralRpm',
      message,
      roundedDown(0.8 * lowest),
    );
  }
}

function* initialGears(reading: VehicleReading): Generator<Remark> {
  const { gearbox } = reading.config;
  for (const [name, low, high] of [
    ['automaticInitialGearForward', 1, gearbox.forwardGearRatios.length],
    ['automaticInitialGearReverse', -gearbox.reverseGearRatios.length, -1],
  ] as const) {
    const nearest = Math.max(low, Math.min(high, gearbox[name]));
    if (nearest !== gearbox[name])
      yield reading.remark(
        'vpp-out-of-range',
        `gearbox.${name}`,
        `There is no such gear: ${name} takes ${low} to ${high}`,
        nearest,
      );
  }
}

/** What loads in VPP, but shifts badly. */
export function* checkGearbox(reading: VehicleReading): Generator<Remark> {
  const { type, autoShift } = reading.config.gearbox;
  yield* ratioOrder(reading);
  if (type === TRANSMISSION.manual && autoShift === 0) return;
  yield* thresholds(reading);
  yield* type === TRANSMISSION.manual ? pullingAway(reading) : initialGears(reading);
}
