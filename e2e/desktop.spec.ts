import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { expect, KESTREL, test, textOf, type Studio } from './support/index.ts';

async function command(studio: Studio, words: string) {
  await studio.page.keyboard.press('Control+Shift+P');
  await studio.page.getByRole('textbox', { name: 'Command' }).fill(words);
  await expect(studio.page.locator('[data-action][data-selected]')).toContainText(words);
  await studio.page.keyboard.press('Enter');
  await expect(studio.page.getByRole('dialog')).toBeHidden();
}

const widthOfFiles = async ({ page }: Studio) =>
  Math.round((await page.locator('[data-pane=browse]').boundingBox()).width);

test('the workspace is restored at the next start, and declined changes are not', async ({
  sandbox,
}) => {
  const mod = sandbox.mod();
  const first = await sandbox.launch(mod(KESTREL));
  await first.settled();
  await first.replace('EngineMaxTorque 5', 'EngineMaxTorque 4');
  for (const words of ['Promote B to A', 'Theme: Dark', 'Drive: brake', 'Show: Values', 'mph'])
    await command(first, words);
  await first.tab('Road_Tune.dat').click();
  const usual = await widthOfFiles(first);
  await first.page.getByRole('separator', { name: 'Resize the editor' }).press('ArrowRight');
  await expect.poll(() => widthOfFiles(first)).toBeGreaterThan(usual);
  const width = await widthOfFiles(first);
  await first.pressClose();
  await first.answer('Don’t save');
  await first.exited();

  const studio = await sandbox.launch();
  const { page } = studio;
  await studio.settled();
  await expect(page.locator('html')).toHaveAttribute('data-mantine-color-scheme', 'dark');
  await expect(studio.tab('Road_Tune.dat')).toHaveAttribute('aria-selected', 'true');
  await expect(studio.tab('unsaved')).toHaveCount(0);
  await expect(page.getByRole('tab', { name: 'Values' })).toHaveAttribute('aria-selected', 'true');
  await expect(page.getByRole('combobox', { name: 'Drive' })).toHaveValue('brake');
  await expect(page.locator('tr[data-metric=topSpeed]')).toContainText('mph');
  await expect(studio.side('a')).toContainText('promoted from B');
  await expect(studio.figure('topSpeed', 'a')).not.toHaveText(
    await studio.figure('topSpeed', 'b').innerText(),
  );
  expect(await widthOfFiles(studio)).toBe(width);
});

test('files arrive by the menu, a drop, a second start and the recent list', async ({
  sandbox,
}) => {
  const [one, two] = [sandbox.mod(), sandbox.mod('vpp')];
  const studio = await sandbox.launch();
  const { page } = studio;

  await studio.answerDialogs(one());
  await studio.menu('openFolder');
  await expect(studio.side('b')).toContainText('Bison');

  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [one(KESTREL)], dragOperationsMask: 1 };
  // The file is let go just as the pointer comes over another element.
  for (const [type, x] of [
    ['dragEnter', 100],
    ['dragOver', 100],
    ['drop', 500],
  ] as const)
    await devtools.send('Input.dispatchDragEvent', { type, x, y: 300, data });
  await expect(studio.side('b')).toContainText('Kestrel');
  await expect(studio.tab('unsaved')).toHaveCount(0);

  const { executablePath, args } = sandbox.command([two('truck.yaml')]);
  expect(await once(spawn(executablePath, args, { stdio: 'ignore' }), 'exit')).toEqual([0, null]);
  await expect(studio.side('b')).toContainText('truck.yaml');
  await expect(studio.tab(/./)).toHaveText(['truck.yaml']);
  expect(studio.app.windows()).toHaveLength(1);

  // It changes while another folder is open.
  writeFileSync(one(KESTREL), textOf(one(KESTREL)).replace('Brake 30', 'Brake 31'));
  const recent = await studio.app.evaluate(({ Menu }) => {
    const { items } = Menu.getApplicationMenu().getMenuItemById('recent').submenu;
    items[1].click();
    return items.map(({ label }) => label);
  });
  expect(recent).toEqual([two(), one()]);
  await expect(studio.side('b')).toContainText('Bison');
  await command(studio, 'Open: Kestrel GT');
  await expect(studio.editor).toContainText('Brake 31');

  await page.keyboard.press('Control+PageDown');
  await expect(studio.editor).toContainText('Wheel_Mass 6');
  await studio.replace('Wheel_Mass 6', 'Wheel_Mass 7');
  await page.keyboard.press('Control+w');
  await studio.answer('Don’t save');
  await expect(studio.tab('Road_Tune.dat')).toBeHidden();
  await expect(studio.side('b')).not.toContainText('edited');
});
