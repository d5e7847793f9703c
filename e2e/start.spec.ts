import { expect, test } from './support/index.ts';

const CHARTS = ['Forward friction', 'Torque against RPM', 'Gear-shift trace'];

test('the first start shows a geared example: editor, three charts and results', async ({
  sandbox,
}) => {
  const studio = await sandbox.launch();
  await studio.settled();
  await expect(studio.editor).toContainText(/Wheel_Mass|EngineMaxTorque/);
  await expect(studio.figure('shiftCount', 'b')).toHaveText(/^[1-9]/);
  for (const chart of CHARTS)
    for (const side of ['a', 'b'] as const)
      await expect(studio.lines(chart, side).first()).toHaveAttribute('d', /^M[\d.]+,/);
});

test('a file named at the start opens with its profile', async ({ sandbox }) => {
  const studio = await sandbox.launch(sandbox.mod()('Vehicles/Kestrel/Kestrel.dat'));
  await expect(studio.tab('Road_Tune.dat')).toBeVisible();
  await studio.settled();
  await studio.replace('EngineMaxTorque 5', 'EngineMaxTorque 6');
  await expect(studio.tab('Kestrel.dat, unsaved')).toBeVisible();
  await expect(studio.figure('zeroTo100', 'b')).not.toHaveText(
    await studio.figure('zeroTo100', 'a').innerText(),
  );
});

test('the table is busy until it is whole, and no awaited figure reads as not reached', async ({
  sandbox,
}) => {
  const studio = await sandbox.launch();
  await studio.settled();
  const toggle = studio.page.getByRole('button', { name: 'Show the figures' });
  await toggle.click();
  const states = await studio.page.locator('.results').evaluateHandle((results) => {
    const seen: string[] = [];
    new MutationObserver(() => {
      const cells = results.querySelectorAll('[data-metric=topSpeed] [data-side]');
      const mark = results.querySelector('[aria-busy=true]') ? 'busy' : 'done';
      seen.push([mark, ...[...cells].map((cell) => cell.textContent)].join(' '));
    }).observe(results, { subtree: true, childList: true, attributes: true, characterData: true });
    return seen;
  });

  await toggle.click();
  await studio.settled();
  const seen = await states.jsonValue();
  expect(seen.at(0)).toBe('busy');
  expect(seen.at(-1)).toMatch(/^done [\d.]+ [\d.]+$/);
  expect(seen.filter((state) => state === 'done' || state.includes('–'))).toEqual([]);
});
