import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../scripts/lib/run.ts';
import { generatePack } from './command-line/pack.ts';
import { RELEASED, releasedCheckout } from './command-line/released.ts';
import { timeCommand, type Timed } from './command-line/time.ts';
import { inScratch } from './window/scratch.ts';

/** GTA's own cars, which aren't ours to ship. */
const HANDLING = join(ROOT, '..', 'shared', 'data', 'gta', 'handling.meta');
const TARGETS = ['--target', 'topSpeed=150km/h', 'zeroTo50=3.5'];
const PACK = 200;

const round = (number: number): number => Number(number.toFixed(2));

/** Whole commands, from start to exit, each beside the released version's on the same files. */
export default async function waits(): Promise<void> {
  const released = releasedCheckout();
  const rows: Record<string, object> = {};
  const enter = (name: string, then: Timed, now: Timed): void => {
    rows[name] = {
      [`${RELEASED}, s`]: round(then.seconds),
      'now, s': round(now.seconds),
      'share of the time': round(now.seconds / then.seconds),
      'share of the CPU': round(now.cpuSeconds / then.cpuSeconds),
      [`${RELEASED}, MB`]: then.megabytes,
      'now, MB': now.megabytes,
    };
  };
  const compare = (name: string, ...args: string[]): void => {
    const [then, now] = [released, ROOT].map((root) => timeCommand(root, [...args, '--json']));
    enter(name, then, now);
    // The released fleet gave no findings, so this is the same work.
    if (args[0] === 'fleet')
      enter(`${name}, no findings`, then, timeCommand(ROOT, [...args, '--json', '--no-findings']));
  };

  if (existsSync(HANDLING)) compare('fleet, handling.meta', 'fleet', HANDLING);
  else console.log(`Skipped: there is no ${HANDLING}`);
  const examples = join(released, 'resources', 'examples');
  compare(
    'tune, Unturned',
    'tune',
    join(examples, 'unturned/Vehicles/Kestrel/Kestrel.dat'),
    ...TARGETS,
  );
  compare('tune, VPP', 'tune', join(examples, 'vpp', 'hatchback.yaml'), ...TARGETS);
  await inScratch((folder) => {
    for (const count of [PACK, 10 * PACK]) {
      const root = join(folder, `pack-${count}`);
      generatePack(root, count);
      compare(`fleet, ${count} vehicles`, 'fleet', root);
    }
    return Promise.resolve();
  });
  console.table(rows);
}
