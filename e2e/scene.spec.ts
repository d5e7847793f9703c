import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { extent, mean } from 'd3-array';
import { builtInDrive, evaluate } from '../core/index.ts';
import { hasChromium, inChromium } from './support/chromium.ts';
import { expect, launchCompared, test, textOf } from './support/index.ts';
import { blueIn, choose, dial, holdPad, listenToDrive, picture } from './support/scene.ts';

/** The camera on the whole course holds still, with the middle of the drive in the middle of its picture. */
async function expectDrawnAsRecorded(page, path) {
  const { run, info } = evaluate(
    { files: [{ path, text: textOf(path) }] },
    builtInDrive('skidpad'),
  );
  const { time, x, z, heading } = run.channels;
  const cursor = page.getByRole('slider', { name: 'Cursor', exact: true });
  await page.getByLabel('Drive', { exact: true }).selectOption('skidpad');
  await page.locator('.pane-tabs').getByRole('tab', { name: 'Replay' }).click();
  await choose(page, 'Follow', 'Course');
  await expect(cursor).toHaveAttribute('max', `${time.at(-1)}`);
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);

  for (const step of [200, 450, 700]) {
    await cursor.fill(`${time[step]}`);
    await expect(async () => {
      const bar = page.locator('.scale-bar');
      const scale =
        (await bar.locator('i').boundingBox()).width / parseFloat(await bar.innerText());
      const drawn = await blueIn(page);
      const nose = (heading[step] * Math.PI) / 180;
      const across =
        drawn.x / scale - (z[step] + info.outline.z * Math.cos(nose) - mean(extent(z)));
      const down = drawn.y / scale - (x[step] + info.outline.z * Math.sin(nose) - mean(extent(x)));
      expect(Math.hypot(across, down)).toBeLessThan(0.6);
      expect(Math.abs(Math.sin(nose - (drawn.slant * Math.PI) / 180))).toBeLessThan(0.15);
    }).toPass({ timeout: 20_000 });
  }
}

test('with WebGL, the vehicle is drawn where the recording says, and a lost context ends no drive', async ({
  sandbox,
}) => {
  test.skip(!hasChromium(), 'There is no Chromium here');
  const path = sandbox.mod('vpp')('saloon.yaml');
  await inChromium(sandbox.userData, [path], async (page) => {
    await expectDrawnAsRecorded(page, path);
    await expect(picture(page).locator('canvas')).toBeVisible();

    const drive = await listenToDrive(page);
    await page.getByRole('button', { name: 'Drive it yourself' }).click();
    await holdPad(page, { buttons: { 7: 1 } });
    await expect(dial(page, 'throttle')).toHaveText('1.00');
    const loser = await picture(page)
      .locator('canvas')
      .evaluateHandle((canvas) => canvas.getContext('webgl2').getExtension('WEBGL_lose_context'));
    await loser.evaluate((extension) => extension.loseContext());
    await expect(picture(page).locator('svg path').first()).toBeAttached();
    const { time } = await drive.latest();
    await expect.poll(async () => (await drive.latest()).time).toBeGreaterThan(time);
    await page.getByRole('button', { name: 'Save as a drive' }).click();
    await expect(page.getByTestId('editor')).toContainText('throttle: 1');
  });
});

test('without WebGL, the vehicle is drawn where the recording says, and the picture can be saved', async ({
  sandbox,
}) => {
  const path = sandbox.mod('vpp')('saloon.yaml');
  const studio = await sandbox.launch(path);
  const { page } = studio;
  await studio.resize(1366, 768);
  await studio.settled();
  await expectDrawnAsRecorded(page, path);

  const saved = join(sandbox.folder, 'scene.png');
  await choose(page, 'Follow', 'B');
  await choose(page, 'Camera', 'Side');
  await studio.answerDialogs(saved);
  await page.getByRole('button', { name: 'Save the picture' }).click();
  await expect.poll(() => existsSync(saved)).toBe(true);
  const [onScreen, inFile] = [await blueIn(page), await blueIn(page, readFileSync(saved))];
  expect(Math.abs(inFile.area / onScreen.area / 4 - 1)).toBeLessThan(0.15);
});

test('the scene follows the cursor that the charts share, and keeps a climbing aircraft whole', async ({
  sandbox,
}) => {
  const studio = await launchCompared(sandbox);
  const { page } = studio;
  const button = (name) => page.getByRole('button', { name, exact: true });
  const cursor = page.getByRole('slider', { name: 'Cursor', exact: true });
  await studio.show('Replay');

  await test.step('B is ahead of A’s ghost', async () => {
    await choose(page, 'Camera', 'Side');
    await cursor.fill('3');
    await expect(page.locator('.vehicle-tag')).toHaveText(['A', 'B']);
    await expect.poll(async () => (await blueIn(page)).x).toBeGreaterThan(10);
  });

  await test.step('playing moves the cursor', async () => {
    await button('Play').click();
    await expect.poll(async () => Number(await cursor.inputValue())).toBeGreaterThan(3.2);
    await studio.show('Telemetry');
    await cursor.fill('14');
    const speed = await page.locator('.cursor-values [data-side=b]').first().textContent();
    await studio.show('Replay');
    await expect(dial(page, 'speed')).toHaveText(speed.slice(1));
  });

  await test.step('an aircraft', async () => {
    await page.getByText('Swift Trainer').first().click();
    await expect(page.getByRole('row', { name: /^Take-off run/ })).toBeVisible();
    await studio.settled();
    await cursor.press('End');
    await expect(dial(page, 'pitch')).toHaveText(/^−1[2-9]\./);
    const { top, bottom, height, slant } = await blueIn(page);
    expect(Math.max(-top, bottom)).toBeLessThan(height / 2 - 3);
    expect(slant).toBeLessThan(-8);
  });
});
