import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { EXAMPLES } from '../../core/games/unturned/files/examples.ts';
import { stemOf } from '../../core/text/paths.ts';

/** The examples in turn (cars, a truck, a boat, aircraft), no two alike, and their profiles. */
export function generatePack(root: string, vehicles: number): void {
  const write = (name: string, text: string): void => {
    mkdirSync(join(root, name), { recursive: true });
    writeFileSync(join(root, name, `${name}.dat`), text);
  };
  for (const { files } of EXAMPLES)
    for (const { path, text } of files.slice(1)) write(stemOf(path), text);
  for (let n = 0; n < vehicles; n++) {
    const text = EXAMPLES[n % EXAMPLES.length].files[0].text
      .replace(/^GUID \w+/m, `GUID b${n.toString(16).padStart(31, '0')}`)
      .replace(/(?<=^Speed_Max )\S+/m, (speed) =>
        (+speed * (0.8 + (0.4 * n) / vehicles)).toFixed(4),
      );
    write(`Vehicle_${n}`, text);
  }
}
