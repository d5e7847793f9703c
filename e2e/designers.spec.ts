import { expect, test } from './support/index.ts';

const press = (view, name) => view.getByRole('button', { name, exact: true }).click();

test('the Mule gets three gears, and is then tuned by a ready-made goal and like A', async ({
  sandbox,
}) => {
  test.slow();
  const studio = await sandbox.launch(sandbox.mod()('Vehicles/Mule/Mule.dat'));
  await studio.resize(1366, 768);
  const view = studio.page.locator('.tuning');
  const slowly = { timeout: 60_000 };
  await studio.show('Gearbox');
  await press(studio.page, 'Design…');
  await view.getByLabel('Gears', { exact: true }).press('Enter');
  await expect(view.locator('.study-verdict')).toContainText('Reached. It shifts up at', slowly);
  await studio.screenshot('gears-design');
  expect.soft(await studio.accessibilityFaults()).toEqual([]);
  await press(view, 'Apply to B');
  await expect(view.getByRole('button', { name: 'Applied' })).toBeVisible();
  await press(view, 'Back to the charts');
  await studio.settled();
  await studio.screenshot('gears-charts');

  await studio.show('Tuning');
  await press(view, '10% quicker');
  await expect(view.getByLabel('Target 1', { exact: true })).toHaveValue('zeroTo50');
  await expect(view.getByLabel('Target 1: value')).toHaveValue(/^2\.[23]/);
  await press(view, 'Drive like A');
  await expect(view.getByLabel('Target 1: value')).toHaveValue(/^61\./);
  await expect(view.getByLabel('Target 8', { exact: true })).toHaveValue(/^speedAt:/);
  await studio.screenshot('goals-like');
  expect.soft(await studio.accessibilityFaults()).toEqual([]);
  await press(view, 'Tune');
  await expect(view.locator('tr[data-metric^="speedAt:"]')).toHaveCount(4, slowly);
  await expect(view.getByRole('button', { name: 'Apply to B' })).toBeEnabled();
});
