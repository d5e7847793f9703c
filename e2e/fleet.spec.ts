import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { packOf, RUNAWAY } from '../core/analysis/testing/pack.ts';
import { button, tableRow } from './support/editing.ts';
import { expect, test, textOf } from './support/index.ts';

const LONG = { timeout: 120_000 };

test('a fleet is cured of a finding, and a vehicle is dragged to another class', async ({
  sandbox,
}) => {
  test.slow();
  const mod = sandbox.mod();
  const pack = packOf(RUNAWAY, {
    Ute: 'Speed_Max 14\nHealth 321',
    Van: 'Speed_Max 14\nHealth 321',
  });
  for (const [path, text] of Object.entries(pack)) {
    mkdirSync(dirname(mod(path)), { recursive: true });
    writeFileSync(mod(path), text);
  }
  const studio = await sandbox.launch(mod('Pack/Van/Van.dat'));
  const { page } = studio;
  const row = (name) => tableRow(studio, 'Fleet', name);
  const save = async () => {
    await button(studio, 'Review…').click(LONG);
    await page.getByRole('button', { name: /^Save \d+ file/ }).click();
    await expect(button(studio, 'Review…')).toBeHidden(LONG);
    await expect(page.getByTestId('fleet-status')).toHaveText(/^8 vehicles/, LONG);
  };
  await studio.settled();
  await studio.show('Fleet');

  await expect(row('Ute')).toContainText(/\+1.*Snap back/, LONG);
  await page.getByLabel('Keys as columns').first().fill('Health');
  await page.keyboard.press('Enter');
  await expect(row('Ute')).toContainText('321');
  await page.getByLabel('Vehicles with a finding').selectOption('snap-back');
  await button(studio, 'Cure all').click();
  await save();
  await expect.poll(() => textOf(mod('Pack/Van/Van.dat'))).toContain('Valid_Speed_Horizontal');
  await expect(row('Ute')).not.toContainText('Snap back');

  await page.getByText('Balance', { exact: true }).click();
  await row('Mule')
    .getByRole('cell')
    .first()
    .dragTo(page.getByLabel('Class C', { exact: true }));
  await expect(page.getByLabel('Performance class of Mule')).toHaveValue('C');
  expect(await studio.accessibilityFaults()).toEqual([]);
  await button(studio, 'Tune 1 vehicle').click();
  await expect(row('Mule')).toContainText(/→ 4\d\d C/, LONG);
  await expect(page.locator('[data-mark=a]')).toHaveCount(1);
  await save();
  await expect(page.getByLabel('Performance class of Mule')).toHaveValue('C');
});
