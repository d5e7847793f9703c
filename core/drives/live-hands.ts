import { z } from 'zod';
import { moveTowards } from '../physics/exact-math.ts';
import type { Drive } from './drive.ts';

// From what a player holds to the inputs of one step.

const pedal = z.number().min(0).max(1);
const axis = z.number().min(-1).max(1);

/** What a player holds, on the keyboard and a gamepad together. */
export const handsSchema = z.object({
  forward: pedal,
  back: pedal,
  /** Right positive. A stick turns the wheel at once, and the keys wind it round. */
  stick: axis,
  steerKeys: axis,
  handbrake: pedal,
  boost: pedal,
  pitch: axis,
  roll: axis,
});

export type Hands = z.output<typeof handsSchema>;

export const HANDS_OFF: Hands = {
  forward: 0,
  back: 0,
  stick: 0,
  steerKeys: 0,
  handbrake: 0,
  boost: 0,
  pitch: 0,
  roll: 0,
};

export const HELD_INPUTS = [
  'throttle',
  'brake',
  'handbrake',
  'steer',
  'boost',
  'pitch',
  'roll',
] as const;
export type HeldInputs = Record<(typeof HELD_INPUTS)[number], number>;

/** An analogue input has this many places from rest to its end, so a steady hand adds nothing to the tape. */
const NOTCHES = 50;
/** Where a game takes keys only, a stick or a trigger presses one from here on. */
const KEY_TRAVEL = 0.4;
/** A key turns the wheel by a quarter of its lock in this many steps, so that a tap steers a little. */
const WINDING_STEPS = 4;
const WINDING = 0.25;
/** The pedal against the direction of travel brakes above this speed (m/s), and drives below it. */
const ROLLING = 0.5;

/** Adding 0 turns −0 into 0, which is what a script reads back. */
const notched = (value: number): number => Math.round(value * NOTCHES) / NOTCHES + 0;
const asKey = (value: number): number => (Math.abs(value) < KEY_TRAVEL ? 0 : Math.sign(value));

function steerOf({ stick, steerKeys }: Hands, { inputs: { steer }, motion, model }: Drive): number {
  if (model.keysOnly) return asKey(stick) || steerKeys;
  // With no key held, a wheel that is off the keys' quarters was the stick's, which has let go.
  if (stick !== 0 || (steerKeys === 0 && steer % WINDING !== 0)) return notched(stick);
  if (motion.steps % WINDING_STEPS !== 0) return steer;
  const isReturning = steer * (steerKeys - steer) < 0;
  return moveTowards(steer, steerKeys, isReturning ? 2 * WINDING : WINDING);
}

/** With a `manual` gearbox, reverse is a gear, and the back pedal only brakes. */
export function inputsFor(hands: Hands, drive: Drive, manual: boolean): HeldInputs {
  const { keysOnly } = drive.model;
  const travel = keysOnly ? asKey : notched;
  const [forward, back] = [travel(hands.forward), travel(hands.back)];
  const speed = keysOnly ? 0 : drive.motion.speed;
  let [throttle, brake] = [notched(forward - back), 0];
  if (manual || speed > ROLLING) [throttle, brake] = [forward, back];
  else if (speed < -ROLLING) [throttle, brake] = [0 - back, forward];
  return {
    throttle,
    brake,
    handbrake: travel(hands.handbrake),
    steer: steerOf(hands, drive),
    boost: asKey(hands.boost),
    pitch: notched(hands.pitch),
    roll: notched(hands.roll),
  };
}
