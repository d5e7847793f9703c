import { expect, KESTREL, ROAD_TUNE, test, textOf } from './support/index.ts';

const middleOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
};

async function drag(page, grip, across, down) {
  const [x, y] = await middleOf(grip);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + across, y + down, { steps: 5 });
  await page.mouse.up();
}

/** The lines of a file that differ from an earlier text of as many lines. */
const changedLines = (path, before) =>
  textOf(path)
    .split('\n')
    .filter((line, index) => line !== before.split('\n')[index])
    .map((line) => line.trim());

test('dragging a threshold or a curve’s point is a text edit, and one step of undo', async ({
  sandbox,
}) => {
  const mod = sandbox.mod();
  const [vehicle, profile] = [textOf(mod(KESTREL)), textOf(mod(ROAD_TUNE))];
  const studio = await sandbox.launch(mod(KESTREL));
  const { page } = studio;
  await studio.resize(1366, 768);
  await studio.settled();
  const trace = page.getByRole('figure', { name: 'Gear-shift trace' });
  const rpm = (side) => trace.locator(`path[name="${side} engineRpm"]`);
  await expect(trace.getByText('A = B')).toBeVisible();
  await studio.chartsFit();
  const sprint = studio.figure('zeroTo100', 'b');
  const first = await sprint.innerText();
  // A stays as saved. Both lines are read in one go, so they share a size and their axes.
  const distinctLines = () =>
    trace
      .locator('path[name$=" engineRpm"]')
      .evaluateAll((lines) => [
        lines.length,
        new Set(lines.map((one) => one.getAttribute('d'))).size,
      ]);

  await test.step('a threshold, by the pointer', async () => {
    await drag(page, trace.getByRole('slider', { name: 'Upshift' }), 0, -20);
    await expect(studio.editor).toContainText(/GearShift_UpThresholdRPM\s5\d\d\d/);
    await expect.poll(distinctLines).toEqual([2, 2]);
    await expect(sprint).not.toHaveText(first);
    await expect(trace.getByText('A = B')).toBeHidden();
  });

  await test.step('A is dashed and B is solid', async () => {
    await expect(rpm('a')).toHaveCSS('stroke-dasharray', /\dpx/);
    await expect(rpm('a')).toHaveCSS('stroke-opacity', '1');
    await expect(rpm('b')).toHaveCSS('stroke-dasharray', 'none');
  });

  await test.step('Ctrl+Z takes back the whole drag, with the keyboard still on the chart', async () => {
    await page.keyboard.press('Control+z');
    await expect(studio.tab(/unsaved/)).toHaveCount(0);
    await expect.poll(distinctLines).toEqual([2, 1]);
    await expect(sprint).toHaveText(first);
    await expect(trace.getByText('A = B')).toBeVisible();
  });

  await test.step('a threshold, by the keyboard', async () => {
    const grip = trace.getByRole('slider', { name: 'Downshift' });
    await grip.press('ArrowUp');
    await grip.press('ArrowUp');
    await expect(studio.editor).toContainText(/GearShift_DownThresholdRPM\s2600/);
    await studio.menu('save');
    await expect
      .poll(() => changedLines(mod(KESTREL), vehicle))
      .toEqual(['GearShift_DownThresholdRPM 2600']);
  });

  await test.step('a point of the friction curve, which is in the other file', async () => {
    const friction = page.getByRole('figure', { name: 'Forward friction' });
    await drag(page, friction.getByRole('slider', { name: 'Extremum' }), -30, 25);
    await expect(studio.tab('Road_Tune.dat, unsaved')).toHaveAttribute('aria-selected', 'true');
    await studio.menu('save');
    await expect
      .poll(() => changedLines(mod(ROAD_TUNE), profile))
      .toEqual([
        expect.stringMatching(/^Extremum_Slip 0\.[23]\d{0,2}$/),
        expect.stringMatching(/^Extremum_Value 0\.[78]\d{0,2}$/),
      ]);
  });

  await test.step('half-typed text leaves the charts where they are', async () => {
    await studio.settled();
    const place = await trace.boundingBox();
    await studio.replace('Wheel_Mass 6', 'Wheel_Mass 0');
    await expect(page.getByRole('status').filter({ hasText: 'B is stale' })).toBeVisible();
    expect(await trace.boundingBox()).toEqual(place);
    await studio.screenshot('stale');
  });

  await test.step('a helicopter has its speed and height in place of shifts', async () => {
    await page.getByText('Dragonfly').first().click();
    await expect(studio.lines('Speed and height', 'b')).toHaveCount(2);
    await studio.screenshot('helicopter');
  });
});

test('a drag past the chart’s edge ends there, and a hover after it edits nothing', async ({
  sandbox,
}) => {
  const mod = sandbox.mod();
  const profile = textOf(mod(ROAD_TUNE));
  const studio = await sandbox.launch(mod(KESTREL));
  const { page } = studio;
  await studio.resize(1366, 768);
  await studio.settled();
  await studio.chartsFit();
  const friction = page.getByRole('figure', { name: 'Forward friction' });
  const knob = friction.getByRole('slider', { name: 'Asymptote' });
  const { x, width } = await friction.boundingBox();
  const [from, y] = await middleOf(knob);
  await page.mouse.move(from, y);
  await page.mouse.down();
  await page.mouse.move(x + width + 100, y, { steps: 5 });
  await expect(studio.tab('Road_Tune.dat, unsaved')).toBeVisible();
  await studio.settled();
  expect((await middleOf(knob))[0]).toBeLessThan(x + width);
  await page.mouse.up();

  await studio.settled();
  await friction.getByRole('slider', { name: 'Extremum' }).hover({ position: { x: 6, y: 6 } });
  await studio.menu('save');
  await expect.poll(() => textOf(mod(ROAD_TUNE))).toMatch(/Asymptote_Slip/);
  const others = (text) => text.replace(/^\s*Asymptote_.*\r?\n/gm, '');
  expect(textOf(mod(ROAD_TUNE))).not.toBe(profile);
  expect(others(textOf(mod(ROAD_TUNE)))).toBe(others(profile));
});

test('VPP: design charts, each shift’s cause, side by side, and the data bus', async ({
  sandbox,
}) => {
  const studio = await sandbox.launch(sandbox.mod('vpp')('saloon.yaml'));
  const { page } = studio;
  await studio.resize(1366, 768);
  await studio.settled();

  await studio.show('Gearbox');
  const sawtooth = page.getByRole('figure', { name: 'Speed against RPM' });
  for (const name of ['Upshift', 'Downshift', '1st', '6th'])
    await expect(sawtooth).toContainText(name);
  for (const name of ['Grip limit', 'Resistance', '1st'])
    await expect(page.getByRole('figure', { name: 'Wheel force' })).toContainText(name);
  await drag(page, sawtooth.getByRole('slider', { name: 'Upshift' }), 0, 35);
  await expect(studio.editor).toContainText(/automaticGearUpRevs:\s4\d\d\d/);
  await expect(studio.figure('shiftCount', 'b')).not.toHaveText(
    await studio.figure('shiftCount', 'a').innerText(),
  );
  await studio.screenshot('gearbox');

  await studio.show('Charts');
  const trace = page.getByRole('figure', { name: 'Gear-shift trace' });
  await expect(trace).toContainText('Gearbox mode');
  const firstShift = await trace.locator('path.moment.side-b').boundingBox();
  await page.mouse.move(firstShift.x + 4, firstShift.y + 20);
  await expect(page.getByRole('tooltip')).toContainText(
    /B: 1 → 2 at [\d.]+ s, 4\d{3} rpm, [\d.]+ km\/h: \w+/,
  );
  await studio.screenshot('shift-cause');

  await page.getByRole('button', { name: 'A and B side by side' }).click();
  const halves = trace.locator('.chart-half');
  for (const [index, side] of ['a', 'b'].entries()) {
    await expect(halves.nth(index).locator('path[name]')).toHaveCount(2);
    await expect(halves.nth(index).locator(`path[name^="${side} "]`)).toHaveCount(2);
  }
  await studio.screenshot('side-by-side');

  await studio.show('Game');
  const gear = page.getByRole('row', { name: /^GearboxGear/ }).getByRole('cell');
  const cursor = page.getByRole('slider', { name: 'Cursor', exact: true });
  await cursor.fill('1');
  await expect(gear).toHaveText(['1', '1']);
  await cursor.fill('14');
  await expect(gear).toHaveText(['4', '5']);
  await expect(page.getByRole('row', { name: /^GearboxMode/ })).toContainText('D (4)');
  await studio.screenshot('bus');
});

test('FiveM: the aids on the shift trace, the pipeline at the cursor, heat and wear', async ({
  sandbox,
}) => {
  const studio = await sandbox.launch(sandbox.mod('fivem')('vehicle_config.lua'));
  const { page } = studio;
  await studio.resize(1366, 768);
  await studio.settled();
  await page.getByLabel('Car', { exact: true }).selectOption('marauderv8');
  const trace = page.getByRole('figure', { name: 'Gear-shift trace' });
  await expect(trace).toContainText('TCS');
  for (const name of ['Cold', 'Warm', 'Hot'])
    await expect(page.getByRole('figure', { name: 'Sideways traction' })).toContainText(name);
  await studio.settled();
  await studio.screenshot('fivem-charts');

  // A click on TCS's mark puts the cursor where it acts.
  const mark = await trace.locator('.span.depth-3.side-b').first().boundingBox();
  await page.mouse.click(mark.x + 4, mark.y + 2);
  await studio.show('Game');
  const value = async (section, label) => {
    const row = page.getByRole('table', { name: section }).getByRole('row', { name: label });
    return Number(await row.locator('[data-side=b]').innerText());
  };
  const factors = await Promise.all(
    ['Torque', 'Power', 'Weight', 'Induction'].map((name) =>
      value('torque multiplier', new RegExp(`^${name} factor`)),
    ),
  );
  const published = await value('physicsTorque', /^physicsTorque \d/);
  // Each is shown to three digits.
  expect(factors.reduce((product, factor) => product * factor) / published).toBeCloseTo(1, 1.5);
  const [tcs, esc] = [
    await value('Application', /^TCS/),
    await value('Application', /^ESC factor/),
  ];
  expect(tcs).toBeLessThan(1);
  expect(await value('Application', /^Final/)).toBeCloseTo(published * tcs * esc, 1.5);
  await expect(page.getByRole('table', { name: 'dynamic:tyre:config' })).toContainText(
    'thermalMassK',
  );
  await studio.screenshot('pipeline');

  await studio.show('Charts');
  await page.getByLabel('Drive', { exact: true }).selectOption('lane-change');
  await expect(trace).toContainText('ESC');
  await studio.screenshot('fivem-esc');

  await page.getByLabel('Drive', { exact: true }).selectOption('drift');
  await expect(studio.figure('peakTyreTemperature', 'b')).toBeVisible();
  await studio.show('Telemetry');
  await page.getByRole('slider', { name: 'Cursor', exact: true }).fill('20');
  const reading = (chart) =>
    page.getByRole('figure', { name: chart }).locator('.cursor-values [data-side=b]');
  await expect(reading('Mean tyre wear')).toHaveText(/^B0\.\d+$/);
  await page.getByRole('button', { name: 'Wheels' }).click();
  await page.getByLabel('Quantity for each wheel').selectOption('temperature');
  const heat = async (wheel) => Number((await reading(wheel).textContent()).slice(1));
  expect(await heat('Rear left')).toBeGreaterThan(await heat('Front left'));
  await studio.screenshot('wheels');
});
