import { median } from '../core/analysis/studies/outliers.ts';
import { Sandbox } from '../e2e/support/studio.ts';
import { timeRounds } from './keystroke/rounds.ts';

const CASES = [
  { game: 'unturned', file: 'Vehicles/Kestrel/Kestrel.dat', value: 'EngineMaxTorque 5' },
  { game: 'fivem', file: 'vehicle_config.lua', value: 'power = 0.22' },
  { game: 'vpp', file: 'saloon.yaml', value: 'peakRpmTorque: 29' },
];

/**
 * From a key going down in the editor to the painted frame with B's new lines, in the real window
 * on its first screen. The peer is the same redraw from results that are already in the page.
 */
export default async function keystroke(): Promise<void> {
  const rows = [];
  for (const { game, file, value } of CASES) {
    const sandbox = new Sandbox();
    try {
      const studio = await sandbox.launch(sandbox.mod(game)(file));
      const { typed, fixed } = await timeRounds(studio, value);
      rows.push({
        game,
        'keystroke to charts, ms': Math.round(median(typed)),
        'slowest, ms': Math.round(Math.max(...typed)),
        'fixed data, ms': Math.round(median(fixed)),
        ratio: Number((median(typed) / median(fixed)).toFixed(2)),
      });
    } finally {
      await sandbox.dispose();
    }
  }
  console.table(rows);
}
