import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { chooseDrive } from '../support/editing.ts';
import { expect, KESTREL, test, type Studio } from '../support/index.ts';
import { choose } from '../support/scene.ts';
import { ROOT } from '../support/studio.ts';
import { everyView } from '../support/views.ts';

// Pictures for people to look at. They are taken only when asked for: see docs/studio.md.

/** The example car with less grip and less drag than it was saved with. */
async function retune(studio: Studio) {
  await studio.settled();
  await studio.tab('Road_Tune.dat').click();
  await studio.replace('Stiffness 2.2', 'Stiffness 1.4');
  await studio.replace('Root_Drag_Multiplier 0.8', 'Root_Drag_Multiplier 0.6');
  await studio.page.keyboard.press('Escape');
  await expect(studio.figure('topSpeed', 'b')).not.toHaveText(
    await studio.figure('topSpeed', 'a').innerText(),
  );
  await studio.settled();
}

for (const [width, height] of [
  [1366, 768],
  [1920, 1080],
])
  for (const theme of ['Light', 'Dark'] as const)
    test(`every view, ${width}, ${theme}`, async ({ sandbox }) => {
      const studio = await sandbox.launch(sandbox.mod()(KESTREL));
      await studio.resize(width, height);
      await studio.menu(`theme${theme}`);
      await retune(studio);
      for await (const view of everyView(studio))
        await studio.screenshot(`${width}-${theme.toLowerCase()}-${view}`);
    });

for (const [game, file, from, to] of [
  ['fivem', 'vehicle_config.lua', 'power = 0.22', 'power = 0.3'],
  ['vpp', 'saloon.yaml', 'peakRpmTorque: 29', 'peakRpmTorque: 34'],
])
  test(`every view, ${game}`, async ({ sandbox }) => {
    const studio = await sandbox.launch(sandbox.mod(game)(file));
    await studio.resize(1366, 768);
    await studio.settled();
    await studio.replace(from, to);
    for await (const view of everyView(studio)) await studio.screenshot(`${game}-${view}`);
  });

test('the README’s picture', async ({ sandbox }) => {
  const studio = await sandbox.launch();
  await studio.resize(1600, 960);
  await retune(studio);
  await studio.page.mouse.move(0, 0);
  await studio.page.screenshot({ path: join(ROOT, 'docs/screenshot.png') });
});

test('the README’s scene', async ({ sandbox }) => {
  const studio = await sandbox.launch(sandbox.mod('vpp')('saloon.yaml'));
  const { page } = studio;
  const saved = join(sandbox.folder, 'scene.png');
  await studio.resize(1600, 768);
  await studio.settled();
  await studio.replace('peakRpmTorque: 29', 'peakRpmTorque: 34');
  await chooseDrive(studio, 'lap');
  await expect(studio.figure('lapTime', 'b')).not.toHaveText(
    await studio.figure('lapTime', 'a').innerText(),
  );
  await studio.show('Replay');
  await choose(page, 'Camera', 'Orbit');
  for (const name of ['Tyre forces', 'Skid marks', 'Centre of mass'])
    await page.getByRole('button', { name }).click();
  await page.getByRole('slider', { name: 'Cursor', exact: true }).fill('18');
  await studio.answerDialogs(saved);
  await page.getByRole('button', { name: 'Save the picture' }).click();
  await expect(() => copyFileSync(saved, join(ROOT, 'docs/scene.png'))).toPass();
});
