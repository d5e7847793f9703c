import { expect, KESTREL, test } from './support/index.ts';

test('the table earns its figures: one speed for stops, reasons, mph, and no stale CSV', async ({
  sandbox,
}) => {
  const mod = sandbox.mod();
  const studio = await sandbox.launch(mod(KESTREL));
  const { page } = studio;
  const button = (name) => page.getByRole('button', { name, exact: true });
  const stop = page.locator('tr[data-metric=brakingDistance]');
  await studio.resize(1366, 768);
  await studio.settled();

  await test.step('a weaker engine brakes no better', async () => {
    await studio.replace('EngineMaxTorque 5', 'EngineMaxTorque 2');
    await expect(stop).toContainText(/from \d+ km\/h/);
    await studio.settled();
    await expect(studio.figure('brakingDistance', 'b')).toHaveText(/^\d\.\d+$/);
    await expect(studio.figure('brakingDistance', 'a')).toHaveText(
      await studio.figure('brakingDistance', 'b').innerText(),
    );
  });

  await test.step('mph has its own sprints', async () => {
    await button('mph').click();
    await expect(studio.figure('zeroTo30Mph', 'a')).toHaveText(/\d/);
    await expect(page.locator('.result-tables')).not.toContainText('km/h');
    await studio.settled();
    await studio.screenshot('figures-one-speed');
  });

  await test.step('a stale run isn’t saved', async () => {
    await studio.replace('EngineMaxTorque 2', 'EngineMaxTorque 1e12');
    await expect(page.locator('.stale-room')).not.toBeEmpty();
    await studio.show('Telemetry');
    await button('Save every channel as CSV').click();
    await page.getByRole('menuitem', { name: /^B/ }).click();
    await expect(page.getByText('no run of it to save')).toBeVisible();
  });

  await test.step('a car that shakes has the reason in place of its figure', async () => {
    await studio.replace('EngineMaxTorque 1e12', 'EngineMaxTorque 5');
    await studio.tab(/Road_Tune/).click();
    await studio.replace('Wheel_Suspension_Force 28', 'Wheel_Suspension_Force 2000');
    await expect(studio.figure('zeroTo60Mph', 'b')).toHaveText('body shook');
    await studio.settled();
    await studio.screenshot('figures-withheld');
  });
});
