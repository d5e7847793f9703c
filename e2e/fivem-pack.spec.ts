import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { resource } from '../core/games/fivem/testing/pack.ts';
import { expect, test, textOf } from './support/index.ts';

test('a pack is listed, a clash leads to both files, and a car’s springs are saved as one line', async ({
  sandbox,
}) => {
  const files = [
    ...resource('chopper', 'CHOPPER', {}, { type: 'HELI' }),
    ...resource('coupe', 'SHARED'),
    ...resource('hauler', 'SHARED', { fInitialDriveMaxFlatVel: 100 }, { vehicleClass: 'VAN' }),
    ...resource('wagon', 'LONGROOF', { fRollCentreHeightFront: 0.1 }, { vehicleClass: 'SUV' }),
  ].map(({ path, text }) => ({ path: join(sandbox.folder, 'server', path), text }));
  for (const { path, text } of files) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  const studio = await sandbox.launch(join(sandbox.folder, 'server', 'resources'));
  const { page } = studio;
  const row = (name) => page.getByRole('option', { name: new RegExp(`^${name}`) });
  await expect(row('chopper')).toContainText('helicopter');
  await expect(row('wagon')).toContainText('VC_SUV');
  await expect(studio.side('b')).toContainText('coupe');

  const clashes = page.locator('.problem[data-code=handling-clash]');
  await expect(clashes).toContainText(
    /\d+ km\/h or [\d.]+ mph\) and in hauler\/data\/handling\.meta:4 \([\d.]+ km\/h/,
  );
  const placeIn = (name) => clashes.first().locator(`button[title*=${name}]`);
  await placeIn('hauler').click();
  await expect(studio.editor).toContainText(/MaxFlatVel\svalue="100"/);
  await expect(clashes).toHaveCount(2);
  await studio.screenshot('fivem-pack-clash');
  await placeIn('coupe').click();
  await expect(studio.editor).toContainText(/MaxFlatVel\svalue="155"/);

  await row('wagon').click();
  await expect(studio.side('b')).toContainText('wagon');
  await page.getByRole('combobox', { name: 'Drive', exact: true }).selectOption('skidpad');
  await page.getByRole('radiogroup', { name: 'Edit as' }).getByText('Sliders').click();
  await page.getByRole('searchbox', { name: 'Filter fields' }).fill('fSuspensionForce');
  const springs = page.locator('.field[data-key="fSuspensionForce"]').getByRole('textbox');
  await springs.fill('3.5');
  await springs.press('Enter');
  const roll = async (side) => Number(await studio.figure('maxRoll', side).innerText());
  await expect.poll(async () => (await roll('b')) / (await roll('a'))).toBeLessThan(0.9);

  await studio.menu('save');
  const saved = files.map(({ text }) =>
    text.includes('LONGROOF') ? text.replace('Force value="2.2"', 'Force value="3.500000"') : text,
  );
  await expect.poll(() => files.map(({ path }) => textOf(path))).toEqual(saved);
});
