import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { button, editAs, entry, field, tableRow } from './support/editing.ts';
import { expect, ROAD_TUNE, test, textOf } from './support/index.ts';

const MULE = 'Vehicles/Mule/Mule.dat';
const guidOf = (path) => /GUID\W+(\w{32})/.exec(textOf(path))[1];

function addVan(mod, number, keys) {
  const name = `Van_${number}`;
  mkdirSync(mod('Vehicles', name));
  const guid = String(number).padStart(32, 'a');
  writeFileSync(
    mod('Vehicles', name, `${name}.dat`),
    `GUID ${guid}\nType Vehicle\nSpeed_Min -5\nSteer_Max 30\nSteer_Min 13\nBrake 28\n${keys}\n`,
  );
}

test('an export links the vehicle, keeps its GUID, and asks before replacing a stranger', async ({
  sandbox,
}) => {
  const mod = sandbox.mod();
  const mule = textOf(mod(MULE));
  mkdirSync(mod('Vehicles/Mule/Taken'));
  writeFileSync(mod('Vehicles/Mule/Taken/Taken.dat'), 'Type Gun\n');
  const studio = await sandbox.launch(mod(MULE));
  const dialog = studio.page.getByRole('dialog', { name: 'Export B' });
  const exported = mod('Vehicles/Mule/Van_Tune/Van_Tune.dat');
  const setMass = async (mass) => {
    await field(studio, 'Wheel_Mass').getByRole('textbox').fill(mass);
    await studio.page.keyboard.press('Enter');
  };
  await editAs(studio, 'Sliders');
  await setMass('4');

  await studio.menu('export');
  await dialog.getByLabel('Name').fill('Taken');
  await expect(dialog).toContainText(/different file/);
  await dialog.getByRole('button', { name: 'Export' }).click();
  await studio.page
    .getByRole('dialog', { name: /^Replace/ })
    .getByRole('button', { name: 'Cancel' })
    .click();
  await dialog.getByLabel('Name').fill('Van_Tune');
  await expect(dialog).toContainText('Van_Tune.dat (new)');
  await expect(dialog.getByLabel('Make Mule.dat use this profile')).toBeChecked();
  await studio.answer('Export');
  await expect(dialog).toContainText('Mule.dat now uses it');
  const guid = guidOf(exported);
  expect(textOf(exported)).toMatch(/Wheel_Mass\W+4\b/);
  expect(textOf(mod(MULE))).toBe(`${mule}Physics_Profile ${guid}\n`);
  expect(textOf(mod('Vehicles/Mule/Taken/Taken.dat'))).toBe('Type Gun\n');
  await button(studio, 'Copy').first().click();
  await expect(button(studio, 'Copied')).toBeVisible();
  expect(await studio.app.evaluate(({ clipboard }) => clipboard.readText())).toBe(
    `/reload ${mod('Vehicles/Mule/Van_Tune')}`,
  );
  await expect(dialog).toContainText(`/reload ${guidOf(mod(MULE))}`);
  await studio.screenshot('exported');
  await studio.answer('Done');
  await expect(entry(studio, 'Van_Tune')).toContainText('1 vehicle');

  await expect(studio.tab(/DefaultProfile|Mule_Profile/)).toHaveCount(0);

  await setMass('5');
  await expect(studio.tab('Van_Tune.dat, unsaved')).toBeVisible();
  await studio.menu('export');
  await expect(dialog.getByLabel('Name')).toHaveValue('Van_Tune');
  await studio.answer('Export');
  await expect(dialog).toContainText(`/reload ${guid}`);
  expect(guidOf(exported)).toBe(guid);
  expect(textOf(exported)).toMatch(/Wheel_Mass\W+5\b/);
  await studio.answer('Done');
  await expect(studio.tab(/unsaved/)).toHaveCount(0);
});

test('vehicles get a shared profile, and the fleet shows what editing it does to each', async ({
  sandbox,
}) => {
  const mod = sandbox.mod();
  for (const [number, speed] of [13, 13.5, 14.5, 15, 4].entries())
    addVan(mod, number, `Speed_Max ${speed}`);
  addVan(mod, 9, 'Speed_Max 14\nWheel_Collider_Mass_Override 0');
  const studio = await sandbox.launch(mod());
  const { page } = studio;
  const status = page.getByTestId('fleet-status');
  const names = page.getByRole('table', { name: 'Fleet' }).getByRole('rowheader');

  await test.step('from a vehicle to its profile, and back', async () => {
    await entry(studio, 'Kestrel').click();
    await page.getByRole('navigation', { name: 'Linked files' }).getByText('Road_Tune.dat').click();
    await expect(studio.editor).toContainText(guidOf(mod(ROAD_TUNE)));
    await button(studio, 'Used by 1 vehicle').click();
    await page.getByRole('menuitem', { name: 'Kestrel GT' }).click();
    await expect(studio.tab('Kestrel.dat')).toHaveAttribute('aria-selected', 'true');
  });

  await test.step('the table, the scatter and the CSV', async () => {
    await studio.show('Fleet');
    await expect(status).toHaveText('12 vehicles');
    await expect(names.first()).toHaveText('Kestrel GT');
    await expect(
      tableRow(studio, 'Fleet', 'Van_4').getByRole('img', { name: 'outlier' }).first(),
    ).toBeVisible();
    await expect(tableRow(studio, 'Fleet', 'Van_9')).toContainText('Wheel_Collider_Mass_Override');
    await expect(page.locator('[data-mark=outlier]', { hasText: 'Van_4' })).toBeVisible();
    await studio.screenshot('fleet');
    expect(await studio.accessibilityFaults()).toEqual([]);
    await page.getByRole('button', { name: /^Top speed/ }).click();
    await expect(names.first()).toHaveText('Van_4');

    const csv = mod('fleet.csv');
    await studio.answerDialogs(csv);
    await button(studio, 'Save CSV…').click();
    await expect.poll(() => existsSync(csv) && textOf(csv).trim().split('\n').length).toBe(13);
  });

  await test.step('a new profile, after its diff', async () => {
    const mule = textOf(mod(MULE));
    await entry(studio, 'Mule').click();
    await entry(studio, 'Van_0').click({ modifiers: ['Control'] });
    await button(studio, 'New profile for 2 vehicles…').click();
    await page.getByLabel('Changes to 3 files').selectOption({ index: 1 });
    await expect(page.getByRole('dialog').locator('.editor.modified')).toContainText(
      /Physics_Profile\s\w{32}/,
    );
    expect(textOf(mod(MULE))).toBe(mule);
    await studio.answer('Create and save');
    await expect(studio.tab('Shared_Profile.dat')).toHaveAttribute('aria-selected', 'true');
    const profile = mod('Vehicles/Mule/Shared_Profile/Shared_Profile.dat');
    // The default profile, which they lose, has this.
    expect(textOf(profile)).toMatch(/Wheel_Mass\W+2\b/);
    for (const vehicle of [MULE, 'Vehicles/Van_0/Van_0.dat'])
      expect(textOf(mod(vehicle))).toContain(`Physics_Profile ${guidOf(profile)}`);
  });

  await test.step('A against B for each user', async () => {
    await studio.replace('Mass" "2', 'Mass" "1');
    await expect(status).toHaveText('2 vehicles');
    const topSpeed = (name) => tableRow(studio, 'Fleet', name).getByRole('cell').nth(3);
    await expect(topSpeed('Mule')).toHaveText(/^6\d\.\d → 2\d\.\d$/);
    await expect(topSpeed('Van_0')).toContainText('→');
    await expect(page.locator('[data-mark=a]')).toHaveCount(2);
    await studio.screenshot('fleet-users');
  });
});

test('a long fleet run shows its progress, and can be cancelled', async ({ sandbox }) => {
  const mod = sandbox.mod();
  for (let number = 0; number < 1000; number++)
    addVan(mod, number, `Speed_Max ${14 + number / 1000}`);
  const studio = await sandbox.launch(mod(MULE));
  await studio.settled();
  await studio.show('Fleet');
  await expect(studio.page.getByTestId('fleet-status')).toHaveText(/^[1-9]\d* of 1006$/);
  await button(studio, 'Cancel').click();
  await expect(studio.page.getByText('Cancelled.')).toBeVisible();
  await studio.show('Charts');
  await studio.replace('Speed_Max 14', 'Speed_Max 10');
  await expect(studio.figure('topSpeed', 'b')).toHaveText(/^4\d/);
});
