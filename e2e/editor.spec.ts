import { writeFileSync } from 'node:fs';
import { PREFAB } from '../core/games/vpp/testing/prefab.ts';
import {
  button,
  cursorLine,
  editAs,
  entry,
  field,
  rewrite,
  saveAll,
  tableRow,
} from './support/editing.ts';
import { expect, KESTREL, ROAD_TUNE, test, textOf } from './support/index.ts';

async function hoverOver(studio, text) {
  await studio.select(text);
  await studio.page.keyboard.press('ArrowLeft');
  await studio.page.keyboard.press('ArrowRight');
  await studio.page.keyboard.press('Control+k');
  await studio.page.keyboard.press('Control+i');
  return studio.page.locator('.monaco-hover:not(.hidden)');
}

async function closeHover({ page }) {
  await page.keyboard.press('Escape');
  await expect(page.locator('.monaco-hover:visible')).toHaveCount(0);
}

const suggestion = ({ page }, text) =>
  page.locator('.suggest-widget .monaco-list-row', { hasText: text });

test('completion, hover, fixes, dimming and sliders share one text and one undo stack', async ({
  sandbox,
}) => {
  const mod = sandbox.mod();
  const saved = textOf(mod(ROAD_TUNE));
  const studio = await sandbox.launch(mod(KESTREL));
  const { page, editor } = studio;
  await studio.settled();
  await studio.tab('Road_Tune.dat').click();

  await test.step('hover', async () => {
    const hover = await hoverOver(studio, 'Wheel_Mass');
    await expect(hover).toContainText(/Wheel_Mass kg/);
    await expect(hover).toContainText('uses 6 kg (Road_Tune.dat:12)');
    await studio.screenshot('hover');
    await closeHover(studio);
  });

  await test.step('completion of a key that a geared car ignores', async () => {
    await page.keyboard.press('ArrowUp');
    await page.keyboard.press('Tab');
    await page.keyboard.type('Motor_Torque_M');
    await expect(suggestion(studio, 'Motor_Torque_Multiplier')).toContainText('default 1');
    await studio.screenshot('completion');
    await page.keyboard.press('Tab');
    await expect.poll(() => cursorLine(studio)).toMatch(/^Motor_Torque_Multiplier [\d.]+$/);
    await expect(editor.locator('.inert-text').first()).toBeVisible();
    await expect(await hoverOver(studio, 'Motor_Torque_Multiplier')).toContainText(
      /No effect: a geared/,
    );
    await studio.screenshot('inert');
    await closeHover(studio);
  });

  await test.step('a fix from the editor, and one from the list', async () => {
    await studio.replace('Wheel_Mass', 'Wheel_Mas');
    await expect(page.locator('.problem', { hasText: /Wheel_Mas\b/ }).first()).toBeVisible();
    await page.keyboard.press('Escape');
    await page.keyboard.press('Control+.');
    await expect(page.locator('.action-widget').first()).toContainText('Wheel_Mass');
    await studio.screenshot('fix');
    await page.keyboard.press('Enter');
    await expect.poll(() => cursorLine(studio)).toBe('Wheel_Mass 6');

    await studio.replace('0.15', '0,25');
    await page
      .locator('.problem', { hasText: '0,25' })
      .getByRole('button', { name: /0\.25/ })
      .click();
    await expect.poll(() => cursorLine(studio)).toBe('Wheel_Damping_Rate 0.25');
  });

  await test.step('a drag is one step of undo', async () => {
    await editAs(studio, 'Both');
    const mass = field(studio, 'Wheel_Mass');
    const { x, y, width, height } = await mass.getByRole('slider').boundingBox();
    await page.mouse.move(x + 0.5 * width, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + 0.8 * width, y + height / 2, { steps: 5 });
    await page.mouse.up();
    await expect(mass).toContainText('A: 6');
    await expect(editor).toContainText(
      `Wheel_Mass ${await mass.getByRole('textbox').inputValue()}`,
    );
    await studio.screenshot('both');
    await page.keyboard.press('Control+z');
    await expect(mass.getByRole('textbox')).toHaveValue('6');
    await expect(editor).toContainText('Wheel_Damping_Rate 0.25');

    await mass.getByRole('textbox').fill('7,5');
    await expect(mass.getByRole('alert')).toContainText('a point for decimals');
    await mass.getByRole('textbox').fill('7.5');
    await page.keyboard.press('Enter');
    await expect(editor).toContainText('Wheel_Mass 7.5');
  });

  await test.step('the differences, of the texts and of the values', async () => {
    await studio.show('Differences');
    await expect(tableRow(studio, 'Changed values', 'wheels.0–3.mass')).toContainText(
      /6 kg.*7\.5 kg/,
    );
    await expect(page.getByTestId('text-diff').locator('.line-insert').first()).toBeVisible();
    expect(await studio.accessibilityFaults()).toEqual([]);
    await studio.show('Values');
    await expect(tableRow(studio, 'Ignored keys', 'Motor_Torque_Multiplier')).toContainText(
      'geared',
    );
    await studio.screenshot('values');
    expect(await studio.accessibilityFaults()).toEqual([]);
  });

  await test.step('undo takes back all of it', async () => {
    await saveAll(studio);
    expect(textOf(mod(ROAD_TUNE))).toContain('Wheel_Mass 7.5\n\tWheel_Damping_Rate 0.25');
    await editAs(studio, 'Text');
    await studio.select('Asset');
    for (let step = 0; step < 20; step++) await page.keyboard.press('Control+z');
    await saveAll(studio);
    expect(textOf(mod(ROAD_TUNE))).toBe(saved);
  });

  await test.step('a file that changed on both sides is shown as a diff', async () => {
    await studio.replace('Wheel_Mass 6', 'Wheel_Mass 8');
    rewrite(mod(ROAD_TUNE), ['Wheel_Mass 6', 'Wheel_Mass 9']);
    await button(studio, 'Compare').click();
    const dialog = page.getByRole('dialog');
    await expect(dialog.locator('.editor.original')).toContainText('Wheel_Mass 9');
    await expect(dialog.locator('.editor.modified')).toContainText('Wheel_Mass 8');
    await studio.screenshot('disk-diff');
    await studio.answer('Take the disk’s');
    await expect(editor).toContainText('Wheel_Mass 9');
  });
});

test('FiveM: the pickers, help in Lua, and binding a key of another name', async ({ sandbox }) => {
  const mod = sandbox.mod('fivem');
  rewrite(mod('vehicle_config.lua'), ['curbWeight = 1420.0', 'masse = 1420.0']);
  const saved = textOf(mod('vehicle_config.lua'));
  const studio = await sandbox.launch(mod('vehicle_config.lua'));
  const { page } = studio;
  await studio.settled();
  await expect(await hoverOver(studio, 'curbWeight = 1180')).toContainText('uses 1180 kg');
  await closeHover(studio);

  await page.getByRole('combobox', { name: 'Tyres' }).selectOption('Slick');
  await expect(studio.figure('maxLateralG', 'b')).not.toHaveText(
    await studio.figure('maxLateralG', 'a').innerText(),
  );

  await page.getByRole('combobox', { name: 'Car' }).selectOption('corsairs');
  await expect.poll(() => cursorLine(studio)).toContain('corsairs');
  await expect(entry(studio, 'corsairs').locator('.side-mark')).toHaveText(['A', 'B']);

  await studio.select('1180.0');
  await expect(button(studio, 'Drive pico16t')).toBeVisible();
  await studio.screenshot('offer');
  await button(studio, 'Drive pico16t').click();
  await expect(entry(studio, 'pico16t').locator('.side-mark')).toHaveText(['A', 'B']);
  expect(await cursorLine(studio)).toBe('curbWeight = 1180.0,');
  await entry(studio, 'corsairs').click();

  await editAs(studio, 'Sliders');
  await field(studio, 'bind.curbWeight').getByRole('combobox').selectOption('chassis.masse');
  const weight = field(studio, 'chassis.masse').getByRole('textbox');
  await expect(weight).toHaveValue('1420');
  await studio.screenshot('binding');
  await weight.fill('1350');
  await weight.press('Enter');
  await saveAll(studio);
  expect(textOf(mod('vehicle_config.lua'))).toBe(saved.replace('1420.0', '1350.0'));
});

test('a VPP prefab opens at its controller, and every template drives', async ({ sandbox }) => {
  const prefab = sandbox.mod('vpp')('Coupe.prefab');
  writeFileSync(prefab, PREFAB);
  const studio = await sandbox.launch(prefab);
  const { page } = studio;
  await studio.settled();
  await expect.poll(() => cursorLine(studio)).toBe('gearbox:');
  await expect(await hoverOver(studio, 'forwardGearRatios')).toContainText(/ratio/i);
  await studio.screenshot('prefab');

  const templates = page.getByRole('group', { name: 'New file' }).getByRole('menuitem');
  await button(studio, 'New file or example').click();
  await templates.first().waitFor();
  await studio.screenshot('templates');
  const names = await templates.allInnerTexts();
  await page.keyboard.press('Escape');
  expect(names.length).toBeGreaterThan(5);
  for (const [index, name] of names.entries()) {
    await expect(page.getByRole('menu')).toBeHidden();
    await button(studio, 'New file or example').click();
    await page.getByRole('menuitem', { name, exact: true }).click();
    await expect(studio.tab(/unsaved/)).toHaveCount(index + 1);
    await studio.settled();
    await expect(page.locator('.problem').getByRole('img', { name: 'error' }), name).toHaveCount(0);
  }

  await button(studio, 'New file or example').click();
  await page.getByRole('menuitem', { name: 'Unturned', exact: true }).hover();
  await page.getByRole('menuitem', { name: 'Helicopter' }).click();
  await expect(studio.side('b')).toContainText('Dragonfly');
});

test('the dimming stays on its key while text is typed above it', async ({ sandbox }) => {
  const studio = await sandbox.launch(sandbox.mod()(KESTREL));
  const { page, editor } = studio;
  await studio.replace('Brake 30', 'Brake 30\nSpeed_Mxa 3');
  await page.keyboard.press('Escape');
  await expect(editor.locator('.inert-text')).toHaveText(['Speed_Mxa']);
  const dimmed = await editor.evaluateHandle((host) => {
    const seen = new Set();
    const note = () =>
      host.querySelectorAll('.inert-text').forEach((at) => seen.add(at.textContent));
    new MutationObserver(note).observe(host, { subtree: true, childList: true });
    return seen;
  });
  for (const value of ['30   ', '30 ']) {
    await studio.replace('Brake 30', `Brake ${value}`);
    await studio.settled();
  }
  expect(await dimmed.evaluate((seen) => [...seen])).toEqual(['Speed_Mxa']);
});

test('a diff that is closed before it has been worked out is dropped', async ({ sandbox }) => {
  const studio = await sandbox.launch(sandbox.mod()(KESTREL));
  const { page } = studio;
  await studio.replace('Brake 30', 'Brake 31');
  await studio.settled();
  await page.getByRole('tab', { name: 'Problems' }).evaluate((problems: HTMLElement) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector('.monaco-diff-editor')) return;
      observer.disconnect();
      problems.click();
    }).observe(document.body, { subtree: true, childList: true });
  });
  await studio.show('Differences');
  await expect(page.getByRole('tab', { name: 'Problems', selected: true })).toBeVisible();

  // Diffs are worked out in turn, so the first has ended when this one shows.
  await studio.show('Differences');
  await expect(page.getByTestId('text-diff').locator('.line-insert').first()).toBeVisible();
  expect(studio.errors).toEqual([]);
});
