import { create } from 'zustand';
import type { Unpacking } from '../../core/vehicle/bundled.ts';
import { bridge } from '../store/bridge.ts';

export const useUnpacking = create<{ unpacking?: Unpacking }>(() => ({}));

/** Follows main's reports from now on. Resolves when a bundle first takes long enough to be shown. */
export const followUnpacking = (): Promise<void> =>
  new Promise((resolve) =>
    bridge.on('unpacking', (unpacking) => {
      useUnpacking.setState({ unpacking });
      if (unpacking) resolve();
    }),
  );
