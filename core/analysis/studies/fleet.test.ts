import { expect, test, vi } from 'vitest';
import * as runner from '../../drives/runner.ts';
import { surveyFolder } from '../../games/files.ts';
import { runHere } from '../jobs.ts';
import { measure } from '../measure.ts';
import { packOf, TAME, topping } from '../testing/pack.ts';
import { labelsOf } from './fleet-rows.ts';
import { fleet, fleetKeys } from './fleet.ts';

vi.mock('../../drives/runner.ts', { spy: true });

const workers = { run: runHere };
function sourceOf(vehicles) {
  const folder = Object.entries(packOf(TAME, vehicles)).map(([path, text]) => ({ path, text }));
  return { folder, entries: surveyFolder(folder) };
}

test('copies are driven once, keep a row each, and make no outlier of the others', async () => {
  const copies = Array.from({ length: 12 }, (_, i) => [`Van${i}`, `${topping(10)}\nHealth ${i}`]);
  const others = [14, 17, 20, 23].map((speed) => [`Car${speed}`, topping(speed)]);
  const source = sourceOf(Object.fromEntries([...copies, ...others]));
  const rows = await fleet(workers, { ...source, metrics: ['topSpeed'] });
  expect(runner.runDrive).toHaveBeenCalledTimes(5);
  expect(rows).toHaveLength(16);
  expect(rows.flatMap(({ outliers }) => outliers)).toEqual([]);
  for (const { file, metrics } of rows.slice(-6)) {
    const files = source.folder.filter(({ path }) => path === file);
    expect(metrics).toEqual(
      measure({ files, neighbours: source.folder }, { metrics: ['topSpeed'] }),
    );
  }
});

test('any key of the files can be a column, and one that none has is refused', async () => {
  const source = sourceOf({ Bus: 'Health 600\nMy_Plugin_Tag taxi', Cab: 'Health 250' });
  expect(await fleetKeys(workers, source, ['health', 'My_Plugin_Tag'])).toEqual([
    { health: 600, My_Plugin_Tag: 'taxi' },
    { health: 250, My_Plugin_Tag: null },
  ]);
  await expect(fleetKeys(workers, source, ['Helth'])).rejects.toThrow('Helth');
});

test('namesakes get as much of their paths as tells them apart', () => {
  const files = ['a/Van/Van.dat', 'b/Van/Van.dat'].map((file) => ({ name: 'Van', file }));
  expect(labelsOf([...files, { name: 'Bus', file: 'Bus.dat' }])).toEqual([
    'Van (a/Van/Van.dat)',
    'Van (b/Van/Van.dat)',
    'Bus',
  ]);
});
