import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from './support/index.ts';

const KESTREL = 'Vehicles/Kestrel/Kestrel.dat';

async function openStudy(studio, name) {
  await studio.show('Tuning');
  await studio.page.getByRole('group', { name: 'Study' }).getByRole('button', { name }).click();
  return studio.page.locator('.tuning');
}

const press = (view, name) =>
  view.locator('.tuning-body').getByRole('button', { name, exact: true }).click();
const box = (view, name) => view.getByLabel(name, { exact: true });
const cellOf = (view, metric, column) => view.locator(`tr[data-metric="${metric}"] td`).nth(column);

async function topSpeedOfB(studio) {
  await studio.show('Charts');
  await studio.settled();
  return studio.figure('topSpeed', 'b');
}

test('a sweep is a line or a heat map, and a click makes that point B', async ({ sandbox }) => {
  const studio = await sandbox.launch(sandbox.mod()(KESTREL));
  const view = await openStudy(studio, 'Sweep');
  await box(view, 'First key').selectOption('EngineMaxTorque');
  await box(view, 'First key: from').fill('3');
  await box(view, 'First key: to').fill('7');
  await box(view, 'First key: steps').fill('1000000');
  await press(view, 'Sweep');
  await expect(view.getByRole('alert')).toContainText('the limit is 100000');

  await box(view, 'First key: steps').fill('90000');
  await press(view, 'Sweep');
  await press(view, 'Cancel');
  await box(view, 'First key: steps').fill('9');
  await press(view, 'Sweep');
  const surface = view.getByRole('application');
  await surface.press('ArrowRight');
  await expect(view.getByRole('status')).toHaveText(/^EngineMaxTorque 5.5: [\d.]+ km\/h$/);
  await surface.press('Enter');
  await expect(studio.editor).toContainText('EngineMaxTorque 5.5');
  await studio.screenshot('tuning-line');

  await box(view, 'Second key').selectOption('ForwardGearRatios.3');
  await box(view, 'Second key: from').fill('7');
  await box(view, 'Second key: to').fill('11');
  await box(view, 'Second key: steps').fill('9');
  await press(view, 'Sweep');
  await expect(view.locator('.heat-cells').first()).toBeVisible();
  await surface.click({ position: { x: 4, y: 4 } });
  await expect(studio.editor).toContainText('EngineMaxTorque 3');
  const reading = await view.getByRole('status').textContent();
  expect(reading).toContain('EngineMaxTorque 3, ForwardGearRatios.3 11:');
  await expect(view).not.toContainText('B has changed');
  await studio.screenshot('tuning-heat-map');
  expect.soft(await studio.accessibilityFaults()).toEqual([]);
  await expect(await topSpeedOfB(studio)).toHaveText(/([\d.]+) km/.exec(reading)[1]);

  await openStudy(studio, 'Sensitivity');
  await press(view, 'Rank');
  await expect(view.getByRole('rowheader').first()).toHaveText(
    /EngineMaxTorque|ForwardGearRatios|Damping/,
  );
  await studio.screenshot('tuning-sensitivity');
  expect.soft(await studio.accessibilityFaults()).toEqual([]);
});

test('a tune is previewed, applied and undone, and an impossible one says why', async ({
  sandbox,
}) => {
  const mod = sandbox.mod();
  const studio = await sandbox.launch(mod(KESTREL));
  const view = await openStudy(studio, 'Targets');
  await box(view, 'Target 1: value').fill('-50');
  await press(view, 'Tune');
  await expect(view.getByRole('alert')).toHaveText('Top speed must be above 0');

  await box(view, 'Target 1: value').fill('900');
  await view.getByRole('combobox', { name: 'Keys that may move' }).fill('EngineMaxTorque');
  await studio.page.locator('[role=option]', { hasText: 'EngineMaxTorque' }).click();
  await studio.page.keyboard.press('Escape');
  await box(view, 'EngineMaxTorque: upper bound').fill('8');
  await press(view, 'Tune');
  await expect(view.locator('.study-verdict')).toContainText(/Not reached.*upper bound, 8/);

  await box(view, 'Target 1: value').fill('150');
  await press(view, 'Tune');
  await expect(view.locator('.study-verdict')).toHaveText('Reached.');
  const after = parseFloat(await cellOf(view, 'topSpeed', 2).textContent());
  expect(Math.abs(after - 150)).toBeLessThan(1.5);
  await expect(view.getByTestId('text-diff')).toContainText(/EngineMaxTorque\s5\.\d/);
  await expect(studio.editor).not.toContainText(/EngineMaxTorque\s5\./);
  await expect(view.getByRole('list', { name: 'Side effects' })).toContainText(
    /0–100 km\/h 13.52 s → \d/,
  );
  await studio.screenshot('tuning-targets');
  expect.soft(await studio.accessibilityFaults()).toEqual([]);

  await press(view, 'Apply to B');
  await expect(await topSpeedOfB(studio)).toHaveText(after.toFixed(1));
  await studio.select('EngineMaxTorque');
  await studio.page.keyboard.press('Control+z');
  await expect(studio.editor).not.toContainText(/EngineMaxTorque\s5\./);
  await studio.show('Tuning');
  await press(view, 'Apply to B');
  await expect(await topSpeedOfB(studio)).toHaveText(after.toFixed(1));
  await studio.select('EngineMaxTorque');
  await studio.page.keyboard.press('Control+z');

  await studio.replace('Brake 30', 'Brake 31');
  await studio.show('Tuning');
  await expect(view.getByRole('button', { name: 'Apply to B' })).toBeDisabled();
});

test('a fleet is tuned in one edit', async ({ sandbox }) => {
  const mod = sandbox.mod('fivem');
  const studio = await sandbox.launch(mod('vehicle_config.lua'));
  const view = await openStudy(studio, 'Targets');
  await box(view, 'Target 1: value').fill('220');
  await box(view, 'Which vehicles').selectOption({ index: 1 });
  await press(view, 'Tune');
  await expect(view.locator('.study-verdict')).toHaveText(/Reached for (\d) of \1\./, {
    timeout: 150_000,
  });
  await studio.screenshot('tuning-fleet');
  await press(view, 'Apply to all');
  await expect(view.getByRole('button', { name: 'Applied' })).toBeVisible();
  await expect(await topSpeedOfB(studio)).toHaveText(/^2(19|20)\./);
});

test('a calibration from a spreadsheet’s CSV is kept for the vehicle', async ({ sandbox }) => {
  const mod = sandbox.mod();
  const before = readFileSync(mod(KESTREL), 'utf8');
  const studio = await sandbox.launch(mod(KESTREL));
  const view = await openStudy(studio, 'Calibration');
  const choose = (text) => {
    writeFileSync(mod('run.csv'), `\uFEFF${text}`, 'utf16le');
    return box(view, 'Trace file').setInputFiles(mod('run.csv'));
  };
  await choose('time;speed\r\n0;0\r\n1;fast\r\n');
  await expect(view.getByTestId('trace-reading')).toContainText('run.csv:3:');
  await choose('Время, с;Скорость, км/ч\r\n0;0\r\n2,5;51,5\r\n');
  await expect(view.getByTestId('trace-reading')).toContainText('km/h, mph, m/s');
  await studio.screenshot('tuning-trace-doubt');
  await box(view, 'Unit of speed').selectOption('km/h');
  await expect(view.getByTestId('trace-reading')).toContainText('51.5 km/h after 2.50 s');
  await choose('Kestrel run\r\nTime;Speed km/h\r\n0;0\r\n2,5;51,5\r\n14;101\r\n');
  await expect(view.getByTestId('trace-reading')).toContainText('101 km/h after 14 s');
  await box(view, 'Measurement 1: value').fill('142');
  await press(view, 'Calibrate');
  await expect(view.locator('.study-verdict')).toContainText('Fitted:', { timeout: 150_000 });
  const after = parseFloat(await cellOf(view, 'topSpeed', 2).textContent());
  expect(Math.abs(after / 142 - 1)).toBeLessThan(0.02);
  await studio.screenshot('tuning-calibration');
  expect.soft(await studio.accessibilityFaults()).toEqual([]);
  await press(view, 'Keep for this vehicle');
  await expect(view.getByRole('button', { name: 'Applied' })).toBeVisible();

  await openStudy(studio, 'Ranges');
  await press(view, 'Find the ranges');
  await expect(cellOf(view, 'topSpeed', 1)).toHaveText(`${after.toFixed(1)} km/h`, {
    timeout: 150_000,
  });
  expect(parseFloat(await cellOf(view, 'topSpeed', 0).textContent())).toBeLessThan(after);
  await studio.screenshot('tuning-ranges');
  await expect
    .poll(() => readFileSync(`${sandbox.userData}/settings.yaml`, 'utf8'))
    .toMatch(/Kestrel @ [\da-f]{32}/);
  expect(readFileSync(mod(KESTREL), 'utf8')).toBe(before);
});

test('a kept calibration holds for A too, so less torque reads as worse', async ({ sandbox }) => {
  const studio = await sandbox.launch(sandbox.mod()(KESTREL));
  const view = await openStudy(studio, 'Calibration');
  await box(view, 'Measurement 1: value').fill('1420');
  await press(view, 'Calibrate');
  await expect(view.locator('.study-verdict')).toContainText('can’t be fitted', {
    timeout: 150_000,
  });
  await box(view, 'Measurement 1: value').fill('145');
  await press(view, 'Calibrate');
  await expect(view.locator('.study-verdict')).toContainText('Fitted:', { timeout: 150_000 });
  await press(view, 'Keep for this vehicle');
  await expect(await topSpeedOfB(studio)).toHaveText(/^14[45]\./);
  await studio.page.getByText('The assumed values that you changed hold for A too').click();
  await expect(studio.page.getByText('A calibration is in force')).toBeVisible();

  await studio.replace('EngineMaxTorque 5', 'EngineMaxTorque 4.8');
  await expect(studio.figure('topSpeed', 'a')).toHaveText(/^14[45]\./);
  await expect(studio.page.locator('tr[data-metric="topSpeed"]')).toContainText('worse');
  await studio.screenshot('tuning-calibrated');
});

test('a VPP car is converted, overlaid and exported', async ({ sandbox }) => {
  const mod = sandbox.mod('vpp');
  const studio = await sandbox.launch(mod('saloon.yaml'));
  await studio.settled();
  await studio.page.getByRole('button', { name: 'Export', exact: true }).click();
  await studio.page
    .getByRole('dialog')
    .getByRole('button', { name: /^Convert to/ })
    .click();
  const view = studio.page.locator('.tuning');
  await press(view, 'Convert to Unturned');
  await expect(studio.lines('Both runs', 'b')).toHaveCount(1, { timeout: 150_000 });
  await expect(studio.lines('Both runs', 'a')).toHaveCount(1);
  await expect(view.getByRole('table', { name: 'Converted', exact: true })).toContainText(
    'ForwardGearRatios',
  );
  await expect(view.getByRole('table', { name: 'Fitted' })).toContainText('EngineMaxTorque');
  await expect(view.getByRole('list', { name: 'Lost' })).toContainText('torque curve');
  await studio.screenshot('tuning-conversion');
  expect.soft(await studio.accessibilityFaults()).toEqual([]);

  await press(view, 'Export…');
  await studio.answer('Export');
  await expect(studio.page.getByRole('dialog')).toContainText('Saloon_Vehicle.dat.');
  await studio.answer('Done');
  expect(readFileSync(mod('Saloon/Saloon.dat'), 'utf8')).toContain('Wheel_Damping_Rate');
  expect(existsSync(mod('Saloon/Saloon_Vehicle.dat'))).toBe(true);
  await view.getByRole('list', { name: 'Lost' }).scrollIntoViewIfNeeded();
  await studio.screenshot('tuning-conversion-lists');
});
