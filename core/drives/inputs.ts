import { real } from '../physics/real.ts';

/** An input that the script hasn't set. */
export const UNSET = -1000;

export const GEARBOX_MODES = ['M', 'P', 'R', 'N', 'D', 'D1', 'D2', 'D3', 'D4', 'D5'] as const;
export const SELECTOR_MODES = ['off', 'manual', 'automatic'] as const;

/** The inputs that only some games have. */
// prettier-ignore
export const CONTROLS = [
  'clutch', 'mode', 'autoShiftOverride', 'selector', 'gear', 'shift', 'tcs', 'esc', 'boost', 'pitch', 'roll', 'carjack',
] as const;

export type Control = (typeof CONTROLS)[number];

/** What the driver does during one step. */
export class Inputs {
  /** −1..1 */
  throttle = real(0);
  /** −1..1, right positive. */
  steer = real(0);
  /** 0..1 */
  brake = real(0);
  handbrake = real(0);
  /** 0..1, or `UNSET`. */
  clutch = real(UNSET);

  /** An index of `GEARBOX_MODES`, or `UNSET`. */
  mode = UNSET;
  /** 0 none, 1 force automatic, 2 force manual. */
  autoShiftOverride = 0;
  /** An index of `SELECTOR_MODES`. */
  selector = 0;
  /** For one step: the gear to select, or `UNSET`. */
  gear = UNSET;
  /** For one step: gears to shift by. */
  shift = 0;

  /** 0 off, 1 on, or `UNSET` for as the files have it. */
  tcs = UNSET;
  esc = UNSET;

  /** 0 or 1. */
  boost = 0;
  /** −1..1, nose down positive. */
  pitch = real(0);
  /** −1..1, right side down positive. */
  roll = real(0);
  /** 1 for one step. */
  carjack = 0;
  /** The height (m above the start) that an aircraft's pilot should hold, or `UNSET`. */
  height = real(UNSET);
}
