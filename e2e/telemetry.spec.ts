import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, launchCompared, test, textOf } from './support/index.ts';

const numberIn = async (locator) =>
  Number(/[−\d.]+/.exec(await locator.textContent())[0].replace('−', '-'));

test('telemetry: channels, cursors, zoom, axes, units, and the three exports', async ({
  sandbox,
}) => {
  const studio = await launchCompared(sandbox);
  const { page } = studio;
  const button = (name) => page.getByRole('button', { name, exact: true });
  const chart = (name) => page.getByRole('figure', { name, exact: true });
  const reading = (name, side) => chart(name).locator(`.cursor-values [data-side=${side}]`);
  const cursor = page.getByRole('slider', { name: 'Cursor', exact: true });
  const onSpeed = page.getByRole('slider', { name: 'Cursor on Speed' });
  const saved = async (name, press) => {
    const path = join(sandbox.folder, name);
    await studio.answerDialogs(path);
    await press();
    await expect.poll(() => existsSync(path)).toBe(true);
    return path;
  };
  await studio.show('Telemetry');

  await test.step('a channel is added by typing part of its name, and removed', async () => {
    await page.getByPlaceholder('Add a channel').fill('engine sp');
    await page.getByRole('option', { name: 'Engine speed' }).click();
    await expect(studio.lines('Engine speed', 'b')).toHaveAttribute('d', /^M/);
    await expect(page.getByPlaceholder('Add a channel')).toHaveValue('');
    await button('Remove Throttle').click();
    await expect(chart('Throttle')).toBeHidden();
  });

  await test.step('the cursor reads 100 km/h at the table’s 0–100 time, on every chart', async () => {
    const time = await numberIn(studio.figure('zeroTo100', 'b'));
    await cursor.fill(String(Math.round(time * 50) / 50));
    expect(await numberIn(reading('Speed', 'b'))).toBeCloseTo(100, 0);
    expect(await numberIn(reading('Speed', 'a'))).toBeLessThan(99);
    await expect(page.locator('.cursor-line')).toHaveCount(await page.getByRole('figure').count());
    await button('mph').click();
    expect(await numberIn(reading('Speed', 'b'))).toBeCloseTo(62.1, 0);
    await button('km/h').click();
  });

  await test.step('a second cursor gives the change between the two', async () => {
    const before = await numberIn(reading('Speed', 'b'));
    await onSpeed.press('m');
    await onSpeed.press('Shift+ArrowRight');
    const change = page.locator('tr[data-channel=speed][data-side=b] td').nth(1);
    expect(await numberIn(change)).toBeGreaterThan(1);
    expect(await numberIn(change)).toBeCloseTo((await numberIn(reading('Speed', 'b'))) - before, 0);
    await studio.screenshot('two-cursors');
    await onSpeed.press('Escape');
    await expect(change).toBeHidden();
  });

  await test.step('zoom and pan hold for every chart', async () => {
    const other = page.getByRole('slider', { name: 'Cursor on Engine speed' });
    const shown = () =>
      Promise.all(
        ['min', 'max'].map(async (end) => Number(await other.getAttribute(`aria-value${end}`))),
      );
    const [, end] = await shown();
    await onSpeed.hover();
    await page.keyboard.down('Control');
    await page.mouse.wheel(0, -600);
    await page.keyboard.up('Control');
    await expect(other).not.toHaveAttribute('aria-valuemin', '0');
    const [from, to] = await shown();
    expect(to - from).toBeCloseTo(end / 4);
    await onSpeed.press('PageDown');
    expect((await shown())[0]).toBeCloseTo((from + to) / 2);
    await button('Show the whole drive').click();
    expect(await shown()).toEqual([0, end]);
  });

  await test.step('by distance, the time gained at the quarter mile is the table’s', async () => {
    await button('Distance').click();
    await cursor.fill('402');
    const [a, b] = await Promise.all(
      ['a', 'b'].map((side) => numberIn(studio.figure('quarterMileTime', side))),
    );
    const gained = page.getByRole('figure', { name: /^Time B has/ }).locator('[data-side=b]');
    expect(await numberIn(gained)).toBeCloseTo(b - a, 1);
  });

  await test.step('CSV, PNG and the report', async () => {
    const csv = await saved('b.csv', async () => {
      await button('Save every channel as CSV').click();
      await page.getByRole('menuitem', { name: /^B/ }).click();
    });
    const rows = textOf(csv)
      .trim()
      .split('\r\n')
      .map((row) => row.split(','));
    expect(rows[0]).toEqual(
      expect.arrayContaining(['time [s]', 'speed [m/s]', 'wheels.3.load [N]']),
    );
    expect(Number(rows.at(-1)[rows[0].indexOf('speed [m/s]')]) * 3.6).toBeCloseTo(
      await numberIn(studio.figure('finalSpeed', 'b')),
      0,
    );

    const png = readFileSync(
      await saved('charts.png', () => button('Save the charts as a PNG').click()),
    );
    expect(png.toString('latin1', 1, 4)).toBe('PNG');
    expect(png.readUInt32BE(16)).toBe(2000);

    const report = textOf(await saved('report.html', () => button('Save an HTML report').click()));
    expect(report).toContain('<ins>+EngineMaxTorque 6');
    expect(report).toContain('--side-a:');
    expect(report).toContain(`<td>${await studio.figure('topSpeed', 'b').innerText()}</td>`);
  });

  await test.step('each wheel, and g-g', async () => {
    await page.getByLabel('Drive', { exact: true }).selectOption('skidpad');
    await expect(studio.figure('maxRoll', 'b')).toBeVisible();
    await button('Wheels').click();
    for (const quantity of ['slip', 'travel', 'load']) {
      await page.getByLabel('Quantity for each wheel').selectOption(quantity);
      await expect(page.locator(`path[name^="b wheels."][name$=".${quantity}"]`)).toHaveCount(4);
    }
    await studio.screenshot('wheel-loads');
    await button('g-g').click();
    await button('Show the figures').click();
    await expect(studio.figure('maxRoll', 'b')).toBeHidden();
    await expect(studio.lines('g-g', 'b')).toHaveAttribute('d', /^M.+L/);
    await studio.screenshot('g-g');
  });
});
