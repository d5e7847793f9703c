import { clamp } from 'es-toolkit';
import { HANDS_OFF, type Hands } from '../../../core/drives/live-hands.ts';

export type Action = 'shiftUp' | 'shiftDown' | 'flip' | 'pause' | 'restart' | 'keep' | 'leave';

type Push = [hand: keyof Hands, way: number];

/** By the key's place, so that W A S D lie together on any layout. */
export const HELD_KEYS: Partial<Record<string, Push>> = {
  ArrowUp: ['forward', 1],
  KeyW: ['forward', 1],
  ArrowDown: ['back', 1],
  KeyS: ['back', 1],
  ArrowLeft: ['steerKeys', -1],
  KeyA: ['steerKeys', -1],
  ArrowRight: ['steerKeys', 1],
  KeyD: ['steerKeys', 1],
  Space: ['handbrake', 1],
  KeyB: ['boost', 1],
  KeyI: ['pitch', 1],
  KeyK: ['pitch', -1],
  KeyJ: ['roll', -1],
  KeyL: ['roll', 1],
};

export const ACTION_KEYS: Partial<Record<string, Action>> = {
  KeyE: 'shiftUp',
  KeyQ: 'shiftDown',
  KeyF: 'flip',
  KeyP: 'pause',
  KeyR: 'restart',
  Enter: 'keep',
  Escape: 'leave',
};

// A gamepad's buttons and axes go by the web's standard layout, and are named as on an Xbox's.
const BUTTON = {
  a: 0,
  x: 2,
  y: 3,
  leftBumper: 4,
  rightBumper: 5,
  leftTrigger: 6,
  rightTrigger: 7,
  view: 8,
  menu: 9,
};
const AXIS = { leftX: 0, rightX: 2, rightY: 3 };
const ACTION_BUTTONS: [number, Action][] = [
  [BUTTON.rightBumper, 'shiftUp'],
  [BUTTON.leftBumper, 'shiftDown'],
  [BUTTON.y, 'flip'],
  [BUTTON.menu, 'pause'],
  [BUTTON.view, 'restart'],
];
/** A stick or a trigger at rest may read up to this. */
const DEAD_ZONE = 0.1;

export type Pad = Pick<Gamepad, 'axes' | 'buttons'>;

/** A wheel or a joystick has a layout of its own, in which a pedal at rest may read as full lock. */
export const connectedPads = (): Pad[] =>
  navigator
    .getGamepads()
    .flatMap((pad) => (pad?.connected && pad.mapping === 'standard' ? pad : []));

const pastDeadZone = (value = 0): number =>
  (Math.sign(value) * Math.max(0, Math.abs(value) - DEAD_ZONE)) / (1 - DEAD_ZONE);

const pushesOf = ({ axes, buttons }: Pad): Push[] => [
  ['forward', pastDeadZone(buttons[BUTTON.rightTrigger]?.value)],
  ['back', pastDeadZone(buttons[BUTTON.leftTrigger]?.value)],
  ['handbrake', pastDeadZone(buttons[BUTTON.a]?.value)],
  ['boost', pastDeadZone(buttons[BUTTON.x]?.value)],
  ['stick', pastDeadZone(axes[AXIS.leftX])],
  ['roll', pastDeadZone(axes[AXIS.rightX])],
  ['pitch', -pastDeadZone(axes[AXIS.rightY])],
];

export function handsOn(keys: Iterable<string>, pads: readonly Pad[]): Hands {
  const hands = { ...HANDS_OFF };
  const pushes = [...[...keys].map((code) => HELD_KEYS[code]), ...pads.flatMap(pushesOf)];
  for (const [hand, way] of pushes.filter((push) => !!push))
    hands[hand] = clamp(hands[hand] + way, -1, 1);
  return hands;
}

export const actionsHeld = (pads: readonly Pad[]): Action[] =>
  ACTION_BUTTONS.filter(([button]) => pads.some(({ buttons }) => buttons[button]?.pressed)).map(
    ([, action]) => action,
  );
