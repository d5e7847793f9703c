import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { button, editAs, field } from './support/editing.ts';
import { expect, KESTREL, ROAD_TUNE, test, textOf } from './support/index.ts';

const MULE = 'Vehicles/Mule/Mule.dat';

test('typing in the default profile goes on in a profile of the vehicle’s own, which is saved and unsaved with its link', async ({
  sandbox,
}) => {
  const mod = sandbox.mod();
  const original = textOf(mod(MULE));
  const own = mod('Vehicles/Mule/Mule_Profile/Mule_Profile.dat');
  const studio = await sandbox.launch(mod(MULE));
  const { keyboard } = studio.page;
  await studio.settled();
  const before = await studio.figure('topSpeed', 'b').innerText();

  await button(studio, 'DefaultProfile_Car.asset').click();
  await expect(studio.editor).toContainText('Wheel_Mass');
  await studio.select('"Wheel_Mass" "2"');
  await keyboard.press('End');
  await keyboard.press('Enter');
  await expect(studio.tab('Mule_Profile.dat, unsaved')).toBeVisible();
  await keyboard.insertText('Root_Drag_Multiplier 9');
  await expect(studio.figure('topSpeed', 'b')).not.toHaveText(before);
  await expect(studio.tab(/Default/)).toHaveCount(0);

  await keyboard.press('Control+s');
  await expect(studio.tab(/unsaved/)).toHaveCount(0);
  expect(textOf(own)).toMatch(/"Wheel_Mass" "2"\n\s*Root_Drag_Multiplier 9\n/);
  expect(textOf(mod(MULE))).toContain(`Physics_Profile ${/[\da-f]{32}/.exec(textOf(own))[0]}`);

  await studio.menu('undoWrite');
  await studio.answer('Take it back');
  await expect(studio.figure('topSpeed', 'b')).toHaveText(before);
  expect([existsSync(own), textOf(mod(MULE))]).toEqual([false, original]);
});

test('a slider spares the other users of a profile, and names them', async ({ sandbox }) => {
  const mod = sandbox.mod();
  mkdirSync(mod('Taxi'));
  writeFileSync(mod('Taxi/Taxi.dat'), textOf(mod(KESTREL)).replace(/^GUID \w/, 'GUID f'));
  const studio = await sandbox.launch(mod(KESTREL));
  const bar = studio.page.locator('.sharing-bar');
  const box = field(studio, 'Root_Drag_Multiplier').getByRole('textbox');
  const slide = async (value: string) => {
    await expect(box).toHaveValue('0.8');
    await box.fill(value);
    await studio.page.keyboard.press('Enter');
    await expect(button(studio, 'Change Taxi too')).toBeVisible();
  };
  await studio.resize(1366, 768);
  await editAs(studio, 'Both');

  await slide('0.3');
  await expect(studio.tab('Kestrel_Profile.dat, unsaved')).toBeVisible();
  await studio.settled();
  await studio.screenshot('own-copy');
  await studio.menu('undo');
  await expect(studio.tab(/unsaved|Kestrel_Profile/)).toHaveCount(0);
  await expect(bar).toBeHidden();

  await slide('0.4');
  await button(studio, 'Change Taxi too').click();
  await expect(bar).toContainText('Sliders change Taxi too');
  await expect(studio.tab(/unsaved/)).toHaveText(['Road_Tune.dat']);
  await button(studio, 'From now on, only this vehicle').click();
  await expect(bar).toContainText('This file’s changes are for Taxi too');
  await studio.menu('save');
  await expect(bar).toBeHidden();
  expect(textOf(mod(ROAD_TUNE))).toContain('Root_Drag_Multiplier 0.4');
});
