import { expect, test } from 'vitest';
import { VAN, workshop } from './testing/skidpad.ts';

test('saves and stray files in a server’s folder get no diagnostic', () => {
  const { json } = workshop({
    'One/Level/PEI/Objects.dat': Buffer.from([2, 255, 12, 255, 10, 255, 11, 255]),
    'One/Players/7/PEI/Player/Player.dat': Buffer.alloc(9),
    'One/Bundles/Pack/notes.dat': 'Speed_Max 20',
    'One/Bundles/Pack/MasterBundle.dat': 'Asset_Prefix Assets\\Vans',
  });
  expect(json('check', 'One').diagnostics).toEqual([]);
});

test('drive and each row of fleet say that an assumed body is estimated', () => {
  const { json } = workshop({ 'Mod/Van/Van.dat': VAN });
  expect(json('drive', 'Mod/Van/Van.dat', '--drive', 'launch').estimated).toBe(true);
  expect(json('fleet', 'Mod').vehicles).toMatchObject([{ estimated: true }]);
});
