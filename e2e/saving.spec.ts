import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { editAs, field } from './support/editing.ts';
import { expect, KESTREL, ROAD_TUNE, test, textOf } from './support/index.ts';

const edited = (text: string) => text.replace('Brake 30', 'Brake 45');

test('a save changes only the edit, whatever the line ends and the encoding', async ({
  sandbox,
}) => {
  const mod = sandbox.mod();
  let line = 0;
  const mixed = textOf(mod(KESTREL)).replaceAll('\n', () => ['\r\n', '\n', '\r\n'][line++ % 3]);
  writeFileSync(mod(KESTREL), mixed);
  const profile = `\uFEFF${textOf(mod(ROAD_TUNE))}// Жигули\r\n`;
  writeFileSync(mod(ROAD_TUNE), profile, 'utf16le');
  const names = readdirSync(mod(), { recursive: true });

  const studio = await sandbox.launch(mod(KESTREL));
  await studio.replace('Brake 30', 'Brake 45');
  await studio.page.keyboard.press('Control+s');
  await expect.poll(() => textOf(mod(KESTREL))).toBe(edited(mixed));
  await expect(studio.tab('unsaved')).toHaveCount(0);

  await studio.tab('Road_Tune.dat').click();
  await studio.replace('Wheel_Mass 6', 'Wheel_Mass 7');
  await studio.menu('save');
  const wanted = Buffer.from(profile.replace('Wheel_Mass 6', 'Wheel_Mass 7'), 'utf16le');
  await expect.poll(() => readFileSync(mod(ROAD_TUNE))).toEqual(wanted);

  expect(readdirSync(mod(), { recursive: true })).toEqual(names);
  const backups = join(sandbox.userData, 'backups');
  const copies = readdirSync(backups, { recursive: true }).filter((name) =>
    name.endsWith(' Kestrel.dat'),
  );
  expect(copies.map((name) => textOf(join(backups, name)))).toEqual([mixed]);
});

test('a save keeps ANSI bytes, and a read-only file stops it, with the reason', async ({
  sandbox,
}) => {
  const mod = sandbox.mod();
  const ansi = Buffer.from(`// r\xe9glage\n${textOf(mod(KESTREL))}`, 'latin1');
  writeFileSync(mod(KESTREL), ansi);
  const profile = textOf(mod(ROAD_TUNE));
  chmodSync(mod(ROAD_TUNE), 0o444);

  const studio = await sandbox.launch(mod(KESTREL));
  await studio.replace('Brake 30', 'Brake 45');
  await studio.menu('save');
  await expect
    .poll(() => readFileSync(mod(KESTREL), 'latin1'))
    .toBe(edited(ansi.toString('latin1')));

  await studio.tab('Road_Tune.dat').click();
  await studio.replace('Wheel_Mass 6', 'Wheel_Mass 7');
  await studio.menu('save');
  await expect(studio.page.getByRole('alert').filter({ hasText: 'read-only' })).toBeVisible();
  await expect(studio.tab('Road_Tune.dat, unsaved')).toBeVisible();
  expect(textOf(mod(ROAD_TUNE))).toBe(profile);

  await studio.answerDialogs(mod('Copy.dat'));
  await studio.menu('saveAs');
  await expect(studio.side('b')).toContainText('Copy.dat');
  expect(textOf(mod('Copy.dat'))).toBe(profile.replace('Wheel_Mass 6', 'Wheel_Mass 7'));
});

test('a file that another program holds is left whole, and saves once it is let go', async ({
  sandbox,
}) => {
  const mod = sandbox.mod();
  const original = textOf(mod(KESTREL));
  const studio = await sandbox.launch(mod(KESTREL));
  // Only Windows locks files, so here the file system is made to answer as Windows does.
  const lock = await studio.app.evaluateHandle((_, path) => {
    const fs = process.getBuiltinModule('fs/promises');
    const { rename } = fs;
    const use = (replacement) => {
      fs.rename = replacement;
      process.getBuiltinModule('module').syncBuiltinESMExports();
    };
    const busy = Object.assign(new Error('resource busy or locked'), { code: 'EBUSY' });
    use((from, to) => (to === path ? Promise.reject(busy) : rename(from, to)));
    return { release: () => use(rename) };
  }, mod(KESTREL));

  await studio.replace('Brake 30', 'Brake 45');
  await studio.menu('save');
  await expect(studio.page.getByRole('alert').filter({ hasText: 'holds it open' })).toBeVisible();
  await expect(studio.tab('Kestrel.dat, unsaved')).toBeVisible();
  expect(textOf(mod(KESTREL))).toBe(original);
  expect(readdirSync(mod('Vehicles/Kestrel')).sort()).toEqual(['English.dat', 'Kestrel.dat']);

  await lock.evaluate(({ release }) => release());
  await studio.menu('save');
  await expect.poll(() => textOf(mod(KESTREL))).toBe(edited(original));
});

test('a change on disk is reloaded, or offered as a diff when both changed', async ({
  sandbox,
}) => {
  const mod = sandbox.mod();
  const original = textOf(mod(KESTREL));
  const withBrake = (force: number) => original.replace('Brake 30', `Brake ${force}`);
  const studio = await sandbox.launch(mod(KESTREL));
  const clash = studio.page.getByRole('alert').filter({ hasText: 'Another program' });
  await studio.settled();

  writeFileSync(mod(KESTREL), withBrake(31));
  await expect(studio.editor).toContainText('Brake 31');
  await expect(studio.tab('unsaved')).toHaveCount(0);

  await studio.replace('Brake 31', 'Brake 32');
  writeFileSync(mod(KESTREL), withBrake(33));
  await clash.getByRole('button', { name: 'Compare' }).click();
  for (const text of ['Brake 32', 'Brake 33'])
    await expect(studio.page.getByRole('dialog')).toContainText(text);
  await studio.answer('Take the disk’s');
  await expect(studio.editor).toContainText('Brake 33');

  await studio.replace('Brake 33', 'Brake 34');
  writeFileSync(mod(KESTREL), withBrake(35));
  await expect(clash).toBeVisible();
  await studio.menu('save');
  await expect(studio.page.getByRole('dialog')).toContainText('Overwrite Kestrel.dat?');
  await studio.answer('Cancel');
  expect(textOf(mod(KESTREL))).toBe(withBrake(35));
  await clash.getByRole('button', { name: 'Keep mine' }).click();
  await studio.menu('save');
  await expect.poll(() => textOf(mod(KESTREL))).toBe(withBrake(34));
  await expect(studio.tab('unsaved')).toHaveCount(0);

  rmSync(mod(KESTREL));
  await expect(studio.tab('Kestrel.dat, unsaved')).toBeVisible();
  await expect(studio.editor).toContainText('Brake 34');
});

test('what is typed in a slider’s box is saved, or asked about', async ({ sandbox }) => {
  const mod = sandbox.mod();
  const studio = await sandbox.launch(mod(KESTREL));
  await studio.settled();
  await editAs(studio, 'Sliders');
  const box = field(studio, 'Brake').getByRole('textbox');
  await box.fill('45');
  await box.press('Control+s');
  await expect.poll(() => textOf(mod(KESTREL))).toContain('Brake 45');

  await box.fill('4,6');
  await studio.pressClose();
  await expect(studio.page.getByRole('dialog')).toContainText('“4,6” isn’t a number');
  await studio.answer('Cancel');
  await expect(box).toHaveValue('4,6');

  await box.fill('46');
  await studio.pressClose();
  await studio.answer('Save');
  await studio.exited();
  expect(textOf(mod(KESTREL))).toContain('Brake 46');
});
