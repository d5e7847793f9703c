import { appendFileSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hasSharedData, sharedPath } from '../core/testing/shared-data.ts';
import { BundleContent, car } from '../core/unity/bundle/testing/write-prefab.ts';
import { tableRow } from './support/editing.ts';
import { expect, KESTREL, test } from './support/index.ts';

function bundleOf(radius, fillerBytes = 0) {
  const content = new BundleContent();
  content.add([43, { m_DataSize: new Uint8Array(fillerBytes) }]);
  const key = 'assets/coremasterbundle/vehicles/ural/vehicle.prefab';
  return content.prefab(key, car({ radius })).write({ compression: 'lzma' });
}

const BORROWS = '\nMaster_Bundle_Override core.masterbundle\nBundle_Override_Path /Vehicles/Ural\n';

test('a vehicle borrows from the game’s bundle once that is located', async ({ sandbox }) => {
  const mod = sandbox.mod();
  appendFileSync(mod(KESTREL), BORROWS);
  writeFileSync(join(sandbox.folder, 'core.masterbundle'), bundleOf(0.4));
  const studio = await sandbox.launch(mod(KESTREL));
  await studio.settled();
  const guessed = await studio.figure('topSpeed', 'b').innerText();

  await studio.answerDialogs(sandbox.folder);
  await studio.menu('locateStockBundle');
  for (const side of ['a', 'b'] as const)
    await expect(studio.figure('topSpeed', side)).not.toHaveText(guessed);
  await expect(studio.tab(/prefab/i)).toHaveCount(0);
  expect(existsSync(join(sandbox.userData, 'stock-bundle.json'))).toBe(true);
});

test('a large bundle can be cancelled, read again, and replaced', async ({ sandbox }) => {
  const mod = sandbox.mod();
  appendFileSync(mod(KESTREL), BORROWS);
  const master = 'Asset_Bundle_Name core.masterbundle\nAsset_Prefix Assets/CoreMasterBundle\n';
  writeFileSync(mod('MasterBundle.dat'), master);
  writeFileSync(mod('core.masterbundle'), bundleOf(0.4, 150_000_000));
  const studio = await sandbox.launch(mod(KESTREL));
  const notice = studio.page.getByRole('status').filter({ hasText: 'Unpacking core.masterbundle' });
  await notice.waitFor();
  await studio.screenshot('unpacking');
  await notice.getByRole('button', { name: 'Cancel' }).click();
  await studio.settled();
  const speed = studio.figure('topSpeed', 'b');
  const guessed = await speed.innerText();

  await studio.menu('retryBundles');
  await expect(speed).not.toHaveText(guessed, { timeout: 60_000 });
  await expect(notice).toHaveCount(0);
  await studio.settled();
  const real = await speed.innerText();

  writeFileSync(mod('core.masterbundle'), bundleOf(0.5));
  await expect(speed).not.toHaveText(real);
  await expect(studio.figure('topSpeed', 'a')).toHaveText(real);
});

test('a Workshop helicopter flies on its own prefab, alone and in the fleet', async ({
  sandbox,
}) => {
  test.skip(!hasSharedData);
  const mod = sandbox.mod(sharedPath('bundles', 'workshop', '2528363491', 'Bundles'));
  const studio = await sandbox.launch(mod('Vehicles/Helis/WV_Alouette_II/WV_Alouette_II.dat'));
  await expect(studio.figure('topSpeed', 'b')).toContainText('209', { timeout: 60_000 });
  await studio.show('Values');
  await expect(studio.page.getByText('windvehicles.masterbundle').first()).toBeVisible();
  await studio.screenshot('bundle-values');
  await studio.show('Fleet');
  const row = tableRow(studio, 'Fleet', 'WV_Alouette_II');
  await expect(studio.page.getByTestId('fleet-status')).toHaveText(/^73 vehicles/, {
    timeout: 60_000,
  });
  await studio.screenshot('bundle-fleet');
  await expect(row).toContainText('209');
});
