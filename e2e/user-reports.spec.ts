import { appendFileSync } from 'node:fs';
import {
  button,
  chooseDrive,
  cursorLine,
  editAs,
  entry,
  field,
  numberIn,
  problem,
  rewrite,
  saveAll,
  tableRow,
} from './support/editing.ts';
import { expect, KESTREL, test, textOf } from './support/index.ts';

// Troubles that modders have reported in public, each from the symptom to its cause or cure.

const tryAsB = (finding) => finding.getByRole('button', { name: /^Try as B/ }).click();

// https://github.com/SmartlyDressedGames/U3-SDK/issues/1534
test('report 1: a car that sags to a crawl has wheels that are too light', async ({ sandbox }) => {
  const mule = sandbox.mod()('Vehicles/Mule/Mule.dat');
  appendFileSync(mule, 'Wheel_Collider_Mass_Override 1\n');
  const studio = await sandbox.launch(mule);
  await studio.settled();
  expect(await numberIn(studio.figure('topSpeed', 'b'))).toBeLessThan(30);

  await studio.show('Values');
  await studio.page.getByLabel('Filter values').fill('wheels mass');
  await expect(tableRow(studio, 'Effective values', 'wheels.0–3.mass')).toContainText(
    /1 kg.*Mule\.dat:13/,
  );

  await studio.show('Problems');
  const finding = problem(studio, 'stuck-in-wheelspin');
  await finding.getByRole('button', { name: 'Mule.dat:13' }).click();
  await expect.poll(() => cursorLine(studio)).toBe('Wheel_Collider_Mass_Override 1');
  await tryAsB(finding);
  await expect.poll(() => cursorLine(studio)).toBe('Wheel_Collider_Mass_Override 2');
  await expect(finding).toBeHidden();
  await expect.poll(() => numberIn(studio.figure('topSpeed', 'b'))).toBeGreaterThan(55);
  expect(await numberIn(studio.figure('topSpeed', 'a'))).toBeLessThan(30);
});

// https://github.com/SmartlyDressedGames/U3-SDK/issues/5236
test('report 3: more gears make a car slower, because speed follows torque', async ({
  sandbox,
}) => {
  const studio = await sandbox.launch(sandbox.mod()(KESTREL));
  await studio.settled();
  await studio.show('Gearbox');
  const shapes = (side) =>
    studio
      .lines('Wheel force in each gear', side)
      .evaluateAll((lines) => lines.map((line) => line.getAttribute('d')));
  await expect(studio.lines('Speed against RPM', 'b').first()).toBeAttached();

  await studio.replace('9.5', '9.5\n6\n4');
  await expect(problem(studio, 'gear-hunting')).toContainText(
    'gear 5 can’t hold the speed that gear 4 reached',
  );
  await studio.settled();
  const [a, b] = [await shapes('a'), await shapes('b')];
  expect(b.length - a.length).toBe(2);
  expect(await numberIn(studio.figure('topSpeed', 'b'))).toBeLessThan(
    await numberIn(studio.figure('topSpeed', 'a')),
  );
});

// https://github.com/SmartlyDressedGames/Unturned-Docs/pull/418
test('report 5: a server snaps a fast car back on a hill', async ({ sandbox }) => {
  const kestrel = sandbox.mod()(KESTREL);
  rewrite(kestrel, ['EngineMaxTorque 5', 'EngineMaxTorque 6.5']);
  const studio = await sandbox.launch(kestrel);
  await studio.settled();
  await chooseDrive(studio, 'hill');
  const finding = problem(studio, 'snap-back');
  await expect(finding).toContainText(
    /climbs at up to [\d.]+ m\/s, and Valid_Speed_Up allows 12\.5/,
  );
  const peak = Number(/up to ([\d.]+)/.exec(await finding.innerText())[1]);

  await tryAsB(finding);
  await expect(finding).toBeHidden();
  await saveAll(studio);
  expect(Number(/^Valid_Speed_Up (.+)$/m.exec(textOf(kestrel))[1])).toBeGreaterThan(peak);
});

// https://github.com/citizenfx/fivem/issues/3658
test('report 9: more power won’t raise a top speed, and the studio names what will', async ({
  sandbox,
}) => {
  const studio = await sandbox.launch(sandbox.mod('fivem')('vehicle_config.lua'));
  await studio.settled();
  await chooseDrive(studio, 'top-speed');
  const gain = async () =>
    (await numberIn(studio.figure('topSpeed', 'b'))) -
    (await numberIn(studio.figure('topSpeed', 'a')));

  await studio.replace('power = 0.22', 'power = 0.30');
  await expect(studio.figure('zeroTo100', 'b')).not.toHaveText(
    await studio.figure('zeroTo100', 'a').innerText(),
  );
  await studio.settled();
  expect(await gain()).toBeLessThan(5);

  const finding = problem(studio, 'limited-by-gearing');
  await expect(finding).toContainText('Gearing holds it');
  await finding.getByRole('button', { name: /^vehicle_config\.lua:/ }).click();
  await expect.poll(() => cursorLine(studio)).toBe('topSpeed = 185.0,');
  await studio.replace('185.0', '230.0');
  await expect.poll(gain).toBeGreaterThan(35);
});

// https://github.com/fkk-cz/noire_vehicles/pull/1022
test('report 10: a car falls short of its setting, and the tuner finds the value', async ({
  sandbox,
}) => {
  const config = sandbox.mod('fivem')('vehicle_config.lua');
  rewrite(
    config,
    ['topSpeed = 185.0', 'topSpeed = 320.0'],
    ['dragCoefficient = 0.33', 'dragCoefficient = 3.0'],
  );
  const studio = await sandbox.launch(config);
  const { page } = studio;
  await studio.settled();
  await studio.menu('toggleUnits');
  await chooseDrive(studio, 'top-speed');
  await expect(problem(studio, 'limited-by-drag')).toContainText(
    /Drag holds it at \d+ mph, short of the 199 mph that the files ask for/,
  );
  const target = Math.round(await numberIn(studio.figure('topSpeed', 'b'))) + 10;

  await studio.show('Tuning');
  await page.getByLabel('Target 1', { exact: true }).selectOption('topSpeed');
  await page.getByLabel('Target 1: value').fill(String(target));
  await button(studio, 'Tune').click();
  await button(studio, 'Apply to B').click();
  await studio.show('Charts');
  await expect
    .poll(async () => Math.abs((await numberIn(studio.figure('topSpeed', 'b'))) / target - 1))
    .toBeLessThan(0.01);
});

// https://github.com/JustInvoke/Randomation-Vehicle-Physics/issues/11
test('report 13: wheelspin causes upshifts, and close thresholds cause hunting', async ({
  sandbox,
}) => {
  const saloon = sandbox.mod('vpp')('saloon.yaml');
  rewrite(
    saloon,
    ['MinSpeed: 8', 'MinSpeed: 0'],
    ['tractionControl: { enabled: 1', 'tractionControl: { enabled: 0'],
  );
  const studio = await sandbox.launch(saloon);
  await studio.settled();
  await chooseDrive(studio, 'snow');
  const early = problem(studio, 'wheelspin-upshift');
  await expect(early).toContainText('Wheelspin makes it shift out of gear 1');
  await tryAsB(early);
  await expect(early).toBeHidden();
  await saveAll(studio);
  expect(textOf(saloon)).toMatch(/auto2ndGearMinSpeed: [1-9]/);

  const kestrel = sandbox.mod()(KESTREL);
  rewrite(kestrel, ['DownThresholdRPM 2400', 'DownThresholdRPM 4200']);
  await studio.answerDialogs(kestrel);
  await studio.menu('openFile');
  await expect(entry(studio, 'Kestrel')).toBeVisible();
  await chooseDrive(studio, 'launch');
  const hunting = problem(studio, 'gear-hunting');
  await expect(hunting).toContainText(/hunts between gears 1 and 2.*it shifts down at 4200/);
  await tryAsB(hunting);
  await expect(studio.figure('shiftCount', 'b')).toHaveText(/^3\b/);
  expect(await numberIn(studio.figure('shiftCount', 'a'))).toBeGreaterThan(10);
});

// https://github.com/Saarg/Arcade_Car_Physics/issues/4
test('report 15: a real engine’s dyno table becomes each game’s own curve', async ({ sandbox }) => {
  const config = sandbox.mod('fivem')('vehicle_config.lua');
  const saved = textOf(config);
  const studio = await sandbox.launch(config);
  const dialog = studio.page.getByRole('dialog');
  const paste = async (text) => {
    await button(studio, 'Paste dyno…').click();
    await dialog.getByRole('textbox').fill(text);
  };
  const table = 'RPM\tTorque (lb-ft)\r\n1,000\t150\r\n3,000\t250\r\n5,000\t300\r\n6,500\t220\r\n';
  const box = (key) => field(studio, key).getByRole('textbox');
  await editAs(studio, 'Both');

  await paste('1000 150\n3000');
  await expect(dialog).toContainText('Line 2: it needs two numbers');
  await expect(button(studio, 'Write into B')).toBeDisabled();
  await dialog.getByRole('textbox').fill(table);
  await expect(dialog).toContainText(/4 points, with a peak of 40[67]/);
  await studio.screenshot('dyno');
  await studio.answer('Write into B');
  await saveAll(studio);
  // 300 lb·ft is 406.7 N·m.
  expect(textOf(config)).toMatch(/rpm = 5000(\.0)?, torque = 40(6\.7\d*|7)/);
  const otherCars = (text) => text.slice(text.indexOf('Halden Corsair'));
  expect(otherCars(textOf(config))).toBe(otherCars(saved));

  await studio.answerDialogs(sandbox.mod('vpp')('saloon.yaml'));
  await studio.menu('openFile');
  await expect(box('engine.peakRpmTorque')).toHaveValue('290');
  await paste(table);
  await studio.answer('Write into B');
  await expect(box('engine.peakRpmTorque')).toHaveValue(/^4[01]\d/);

  await studio.answerDialogs(sandbox.mod()(KESTREL));
  await studio.menu('openFile');
  await expect(box('EngineMaxTorque')).toHaveValue('5');
  await paste(table);
  await expect(dialog).toContainText('EngineCurvesComponent');
  await studio.answer('Write into B');
  await expect(studio.figure('zeroTo100', 'b')).not.toHaveText(
    await studio.figure('zeroTo100', 'a').innerText(),
  );
});
