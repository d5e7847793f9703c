import { isEqual } from 'es-toolkit';
import { useEffect, useState, type RefObject } from 'react';
import { HANDS_OFF } from '../../../core/drives/live-hands.ts';
import {
  ACTION_KEYS,
  actionsHeld,
  connectedPads,
  handsOn,
  HELD_KEYS,
  type Action,
} from './controls.ts';
import { ACTIONS, hold, pause } from './live-state.ts';

/** A gamepad has no events, so it is read this often (ms), however slowly the scene is drawn. */
const POLL_MS = 8;

/**
 * Sends the keyboard and any gamepad to the drive. Keys count in `seat`, and on a slider while the
 * mouse drags it, so one hand can drive as the other tunes. Gives the number of gamepads.
 */
export function useControls(seat: RefObject<HTMLElement | null>): number {
  const [padCount, setPadCount] = useState(0);
  useEffect(() => {
    const keys = new Set<string>();
    let hands = HANDS_OFF;
    let held: Action[] = [];
    let isSliding = false;

    function read(): void {
      const pads = connectedPads();
      const [now, pressed] = [handsOn(keys, pads), actionsHeld(pads)];
      if (!isEqual(now, hands)) hold((hands = now));
      for (const action of pressed) if (!held.includes(action)) ACTIONS[action]();
      held = pressed;
      setPadCount(pads.length);
    }

    function press(event: KeyboardEvent): void {
      const { code, target, repeat } = event;
      const action = ACTION_KEYS[code];
      const isHeard = isSliding || (target instanceof Node && seat.current?.contains(target));
      if (!isHeard || event.ctrlKey || event.metaKey || event.altKey) return;
      if (!action && !HELD_KEYS[code]) return;
      event.preventDefault();
      if (repeat) return;
      if (action) return ACTIONS[action]();
      keys.add(code);
      read();
    }

    const ending = new AbortController();
    const on = <Name extends keyof WindowEventMap>(
      name: Name,
      listener: (event: WindowEventMap[Name]) => void,
    ) => addEventListener(name, listener, { signal: ending.signal, capture: name !== 'blur' });
    on('keydown', press);
    on('keyup', ({ code }) => keys.delete(code) && read());
    on(
      'pointerdown',
      ({ target }) => (isSliding = target instanceof HTMLInputElement && target.type === 'range'),
    );
    on('pointerup', () => {
      // After the slider has taken its last value.
      if (isSliding) setTimeout(() => seat.current?.focus());
      isSliding = false;
    });
    on('blur', () => (keys.clear(), read(), pause()));
    const timer = setInterval(read, POLL_MS);
    return () => {
      ending.abort();
      clearInterval(timer);
      pause();
      hold(HANDS_OFF);
    };
  }, [seat]);
  return padCount;
}
