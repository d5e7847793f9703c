import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { median } from '../core/analysis/studies/outliers.ts';
import { Sandbox } from '../e2e/support/studio.ts';
import { timeRounds } from './keystroke/rounds.ts';

const FILES = 1000;
/** Milliseconds in which the pack's first check ends. */
const PAUSE = 10_000;

/** `another` makes one more file of a pack from the text of `like`. */
const CASES = [
  {
    game: 'unturned',
    file: 'Vehicles/Kestrel/Kestrel.dat',
    value: 'EngineMaxTorque 5',
    like: 'Vehicles/Kestrel/Kestrel.dat',
    another: (text: string, count: number) => ({
      path: `Pack/Car${count}/Car${count}.dat`,
      text: text.replace(/(?<=^GUID )\w+/, count.toString(16).padStart(32, 'f')),
    }),
  },
  {
    game: 'fivem',
    file: 'vehicle_config.lua',
    value: 'power = 0.22',
    like: 'handling.meta',
    another: (text: string, count: number) => ({
      path: `pack/car${count}/handling.meta`,
      text: text.replaceAll('</handlingName>', `${count}</handlingName>`),
    }),
  },
];

async function keystrokeAmong(
  others: number,
  { game, file, value, like, another }: (typeof CASES)[number],
): Promise<number> {
  const sandbox = new Sandbox();
  try {
    const mod = sandbox.mod(game);
    const model = readFileSync(mod(like), 'utf8');
    for (let count = 0; count < others; count++) {
      const { path, text } = another(model, count);
      mkdirSync(dirname(mod(path)), { recursive: true });
      writeFileSync(mod(path), text);
    }
    const studio = await sandbox.launch(mod(file));
    await studio.page.waitForTimeout(PAUSE);
    return median((await timeRounds(studio, value)).typed);
  } finally {
    await sandbox.dispose();
  }
}

/** A keystroke in one car of a large pack, beside the same keystroke without the pack. */
export default async function packKeystroke(): Promise<void> {
  const rows = [];
  for (const one of CASES) {
    const [alone, inPack] = [await keystrokeAmong(0, one), await keystrokeAmong(FILES, one)];
    rows.push({
      game: one.game,
      'alone, ms': Math.round(alone),
      [`among ${FILES} files, ms`]: Math.round(inPack),
      ratio: Number((inPack / alone).toFixed(2)),
    });
  }
  console.table(rows);
}
