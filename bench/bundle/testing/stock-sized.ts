import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { unityFs } from '../../../core/unity/bundle/testing/write-bundle.ts';
import * as make from '../../../core/unity/bundle/testing/write-prefab.ts';

// Writes a bundle like the stock game's to the path that it is given: one LZMA block, whose
// serialized file is 171 MiB and holds 200 vehicles among 300,000 other objects.

const SIZE = 171 * 2 ** 20;
const VEHICLES = 200;
const PROPS = 100_000;

let seed = 14;
const random = (below) => (seed = (seed * 48_271) % 2_147_483_647) % below;

/** Vertices that mostly repeat nearby ones, which makes them pack about as real ones do. */
function vertices(bytes) {
  const numbers = new Float32Array(bytes >> 2);
  for (let at = 0; at < numbers.length;) {
    const [length, back] = [6 + random(24), 1 + random(2000)];
    numbers[at++] = random(4096) / 64;
    if (back < at)
      for (const end = Math.min(numbers.length, at + length); at < end; at++)
        numbers[at] = numbers[at - back];
  }
  return new Uint8Array(numbers.buffer);
}

const content = new make.BundleContent();
for (let n = 0; n < VEHICLES; n++) {
  const children = Array.from({ length: 60 }, (_, part) => ({
    name: `Part_${part}`,
    at: [random(200) / 100, random(200) / 100, random(400) / 100],
  }));
  content.prefab(
    `assets/coremasterbundle/vehicles/car_${n}/vehicle.prefab`,
    make.car({ children }),
  );
}
for (let n = 0; n < PROPS; n++)
  content.place({ name: `Prop_${n}`, components: [make.box([1, 1, random(100)], [0, 0, 0])] });

const filler = { m_DataSize: new Uint8Array(0) };
content.add([43, filler]);
filler.m_DataSize = vertices(SIZE - content.entries()[0].bytes.length + 3);

const [, , path] = process.argv;
mkdirSync(dirname(path), { recursive: true });
writeFileSync(path, unityFs(content.entries(), { compression: 'lzma' }));
