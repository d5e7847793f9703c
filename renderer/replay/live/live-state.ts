import { create } from 'zustand';
import type { LiveNews, LiveOrder, LiveVehicle } from '../../../core/analysis/live-contract.ts';
import { sameSetup } from '../../../core/analysis/selection.ts';
import { HANDS_OFF, type Hands } from '../../../core/drives/live-hands.ts';
import type { Scene } from '../../../core/drives/run.ts';
import { STEPS_A_SECOND } from '../../../core/physics/constants.ts';
import { problemOf } from '../../../electron/contract/problem.ts';
import {
  call,
  newDocument,
  setDrive,
  setView,
  studio,
  tryAction,
  useStudio,
  type Side,
} from '../../store/index.ts';
import { Track, TRACK_STRIDE } from '../scene/track.ts';
import type { Action } from './controls.ts';
import { Film } from './film.ts';

// The page's end of a drive by hand, which runs on a thread of main's. It outlasts the view, so a
// look at another tab only pauses it.

interface LiveState {
  isOpen: boolean;
  isRunning: boolean;
  /** Whose setup is driven. */
  side: Side;
  scene?: Scene;
  vehicle?: LiveVehicle;
  film: Film;
  track: Track;
  /** The vehicle was changed on the way, so the tape won't repeat this drive. */
  wasChanged: boolean;
  /** Why it can't start or go on. */
  ended?: string;
  /** Why the latest change hasn't been taken. */
  refused?: string;
}

const fresh = () => ({
  film: new Film(),
  track: new Track(),
  wasChanged: false,
  ended: undefined,
  refused: undefined,
});

export const useLive = create<LiveState>(() => ({
  isOpen: false,
  isRunning: false,
  side: 'b',
  ...fresh(),
}));
const { getState: live, setState: update } = useLive;

export const hasDriven = (): boolean => (live().film.latest?.time ?? 0) > 0;
export const wantsManual = (views: Readonly<Record<string, string>>): boolean =>
  views['live-gears'] === 'manual';

let hands = HANDS_OFF;

function order(what: LiveOrder, failure: 'ended' | 'refused' = 'ended'): void {
  call('live', what).catch((error: unknown) => update({ [failure]: problemOf(error).message }));
}

function hear({ scene, vehicle, samples, ended }: LiveNews): void {
  if (scene) update({ scene, ...fresh() });
  if (vehicle) update({ vehicle, wasChanged: hasDriven(), refused: undefined });
  if (ended) update({ ended: ended.message, isRunning: false });
  const { film, track, vehicle: driven } = live();
  film.add(samples);
  for (const sample of samples)
    if (driven && Math.round(sample.time * STEPS_A_SECOND) % TRACK_STRIDE === 0)
      track.add(driven.info, (name) => sample[name]);
  // While the clock runs, the view redraws by itself.
  if (!live().isRunning) update({});
}

/** From the start of the chosen drive's ground. */
function restart(): void {
  const { results, views } = studio();
  const side = results[live().side].setup ? live().side : 'b';
  const { setup, drive } = results[side];
  update({ side, isRunning: false });
  if (setup && drive) order({ do: 'start', setup, drive, manual: wantsManual(views) });
  else update({ ended: 'B can’t be driven' });
}

export function takeTheWheel(): void {
  update({ isOpen: true, side: 'b', scene: undefined, vehicle: undefined, ...fresh() });
  restart();
}

function run(shift = 0): void {
  if (live().ended) return;
  if (!live().isRunning) update({ isRunning: true });
  order({ do: 'hold', hands, shift });
}

/** Any push starts the clock. Letting go doesn't. */
export function hold(now: Hands): void {
  const isPush = (Object.keys(now) as (keyof Hands)[]).some(
    (hand) => hands[hand] === 0 && now[hand] !== 0,
  );
  hands = now;
  if (isPush || live().isRunning) run();
}

export function pause(): void {
  if (live().isRunning) order({ do: 'pause' });
  update({ isRunning: false });
}

/** Carries on with the side's last good setup. */
export function driveSide(side: Side): void {
  const { setup } = studio().results[side];
  if (!setup) return;
  update({ side });
  order({ do: 'change', setup }, 'refused');
}

export function chooseGears(gears: string): void {
  setView('live-gears', gears);
  restart();
}

function leave(): void {
  pause();
  update({ isOpen: false });
}

async function keep(): Promise<void> {
  if (!hasDriven()) return;
  pause();
  const text = await call('live', { do: 'tape', name: 'My drive' });
  leave();
  if (text) setDrive(newDocument('my-drive.yaml', text));
}

export const ACTIONS: Record<Action, () => void> = {
  shiftUp: () => run(1),
  shiftDown: () => run(-1),
  flip: () => driveSide(live().side === 'a' ? 'b' : 'a'),
  pause: () => (live().isRunning ? pause() : run()),
  restart,
  keep: () => tryAction(keep),
  leave,
};

window.skidpad.on('live', hear);

useStudio.subscribe((now, before) => {
  const { isOpen, isRunning, side } = live();
  const [result, was] = [now.results[side], before.results[side]];
  if (!isOpen || result.evaluation === was.evaluation) return;
  // Until there is a tape to lose, the ground follows the chosen drive and the vehicle.
  if (!isRunning && !hasDriven()) restart();
  else if (!result.setup || !was.setup || !sameSetup(result.setup, was.setup)) driveSide(side);
});
