import { evaluate } from '../core/index.ts';
import { editAs } from './support/editing.ts';
import { expect, test, textOf } from './support/index.ts';
import { choose, dial, holdPad, listenToDrive } from './support/scene.ts';

const [FLIP, SHIFT_UP, THROTTLE] = [3, 5, 7];

test('a drive by hand takes keys and a gamepad, keeps an exact tape, and feels an edit on the way', async ({
  sandbox,
}) => {
  const path = sandbox.mod('vpp')('saloon.yaml');
  const studio = await sandbox.launch(path);
  const { page } = studio;
  const button = (name) => page.getByRole('button', { name, exact: true });
  await studio.resize(1366, 768);
  await studio.settled();
  await studio.show('Replay');
  let drive = await listenToDrive(page);
  const latest = (name) => expect.poll(async () => (await drive.latest())[name]);
  await button('Drive it yourself').click();
  await expect(page.getByRole('application')).toBeFocused();

  await test.step('a trigger and a stick are analogue, and the keys go on when the gamepad is unplugged', async () => {
    await holdPad(page, { buttons: { [THROTTLE]: 0.55 }, axes: [-0.28] });
    await expect(dial(page, 'throttle')).toHaveText('0.50');
    await expect(dial(page, 'steer')).toHaveText('−0.20');
    await latest('speed').toBeGreaterThan(1);
    await holdPad(page);
    await expect(dial(page, 'throttle')).toHaveText('0.00');
    await page.keyboard.down('ArrowRight');
    await expect(dial(page, 'steer')).toHaveText('1.00');
    await page.keyboard.press('p');
    await page.keyboard.up('ArrowRight');
    await expect(page.getByText('paused')).toBeVisible();
  });

  await test.step('the tape outlasts a look at another view, and repeats the drive to the bit', async () => {
    await studio.show('Charts');
    await studio.show('Replay');
    const tape = await page.evaluate(() =>
      window.skidpad.call('live', { do: 'tape', name: 'Mine' }),
    );
    const setup = { files: [{ path, text: textOf(path) }] };
    const { time, ...channels } = evaluate(setup, { path: 'mine.yaml', text: tape.value }).run
      .channels;
    await latest('time').toBe(time.at(-1));
    for (const name of ['x', 'z', 'orientationY', 'engineRpm'])
      expect(await drive.column(name)).toEqual([...channels[name]]);

    await expect(page.getByRole('timer')).toHaveText(`${time.at(-1).toFixed(1)} s`);
    await page.getByRole('application').press('Enter');
    await expect(studio.tab(/my-drive\.yaml/)).toBeVisible();
    await expect(studio.editor).toContainText('My drive');
    await expect(page.getByRole('slider', { name: 'Cursor', exact: true })).toHaveAttribute(
      'max',
      `${time.at(-1)}`,
    );
  });

  await test.step('an edit acts from where the car is, and a button flips to A', async () => {
    await studio.tab('saloon.yaml').click();
    await button('Drive it yourself').click();
    await choose(page, 'Gears', 'Manual');
    const held = { buttons: { [THROTTLE]: 0.3 }, axes: [1] };
    await holdPad(page, held);
    await latest('speed').toBeGreaterThan(0.5);
    drive = await listenToDrive(page);
    const lock = Number(/maxSteerAngle: (\d+)/.exec(textOf(path))[1]);
    await studio.replace(`maxSteerAngle: ${lock}`, 'maxSteerAngle: 12');
    await latest('wheels.1.steerAngle').toBeCloseTo(12);
    await expect(page.getByText('changed on the way')).toBeVisible();
    await holdPad(page, { ...held, buttons: { ...held.buttons, [FLIP]: 1, [SHIFT_UP]: 1 } });
    await latest('wheels.1.steerAngle').toBeCloseTo(lock);
    await latest('gear').toBe(2);
    await expect(page.locator('.vehicle-tag')).toHaveText('A');

    const z = await drive.column('z');
    expect(Math.max(...z.slice(1).map((at, step) => Math.abs(at - z[step])))).toBeLessThan(0.5);
  });

  await test.step('the keys go on driving while the mouse holds a slider', async () => {
    await holdPad(page);
    await editAs(studio, 'Sliders');
    await page.locator('.field [type=range]').first().hover();
    await page.mouse.down();
    await page.keyboard.down('ArrowLeft');
    await latest('steer').toBe(-1);
    await page.mouse.up();
    await expect(page.getByRole('application')).toBeFocused();
    await page.keyboard.up('ArrowLeft');
    await latest('steer').toBe(0);
  });
});
