import { expect, KESTREL, test } from './support/index.ts';
import { outOfReach } from './support/tab-order.ts';
import { everyView } from './support/views.ts';

for (const [theme, game, file] of [
  ['themeLight', 'unturned', KESTREL],
  ['themeDark', 'unturned', KESTREL],
  ['themeLight', 'fivem', 'vehicle_config.lua'],
  ['themeDark', 'vpp', 'saloon.yaml'],
] as const)
  test(`axe finds nothing serious in any view: ${game}, ${theme}`, async ({ sandbox }) => {
    const studio = await sandbox.launch(sandbox.mod(game)(file));
    await studio.settled();
    await studio.menu(theme);
    const faults = new Set<string>();
    for await (const view of everyView(studio))
      for (const fault of await studio.accessibilityFaults()) faults.add(`${view}: ${fault}`);
    expect([...faults]).toEqual([]);
  });

for (const [game, file] of [
  ['unturned', KESTREL],
  ['fivem', 'vehicle_config.lua'],
  ['vpp', 'saloon.yaml'],
] as const)
  test(`the keyboard reaches every control of every view: ${game}`, async ({ sandbox }) => {
    test.slow();
    const studio = await sandbox.launch(sandbox.mod(game)(file));
    const { page } = studio;
    await studio.settled();
    // From now on Tab leaves the editor, and no longer indents.
    await studio.editor.getByRole('textbox', { name: /^Text of/ }).press('Control+m');

    await page.evaluate(() =>
      document.body.insertAdjacentHTML('beforeend', '<button id="bait" tabindex="-1">x</button>'),
    );
    expect(await outOfReach(page)).toEqual([expect.stringContaining('bait')]);
    await page.locator('#bait').evaluate((bait) => bait.remove());

    const missed = [];
    for await (const view of everyView(studio)) {
      // The palette is one text box, whose list the arrows and Enter work.
      if (view === 'palette') continue;
      const controls = await outOfReach(page, view.endsWith('menu') ? 'ArrowDown' : 'Tab');
      missed.push(...controls.map((control) => `${view}: ${control}`));
    }
    expect(missed).toEqual([]);
  });

test('the keyboard moves between panes, views and tabs, and A is dashed', async ({ sandbox }) => {
  const studio = await sandbox.launch(sandbox.mod()(KESTREL));
  const { page } = studio;
  await studio.settled();
  const trace = (side: 'a' | 'b') => studio.lines('Gear-shift trace', side).first();
  await expect(trace('a')).not.toHaveCSS('stroke-dasharray', 'none');
  await expect(trace('b')).toHaveCSS('stroke-dasharray', 'none');

  await studio.select('Brake');
  for (const name of ['notes', 'analysis', 'bar', 'browse', 'document']) {
    const pane = page.locator(`[data-pane=${name}]`);
    await page.keyboard.press('F7');
    await expect(pane).toBeFocused();
    await page.keyboard.press('Tab');
    for (const tab of await pane.locator('.pane-tabs').getByRole('tab').all()) {
      await expect(tab).toBeFocused();
      await expect(tab).toHaveAttribute('aria-selected', 'true');
      await page.keyboard.press('ArrowRight');
    }
  }
  await expect(studio.tab('Kestrel.dat')).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await expect(studio.tab('Road_Tune.dat')).toBeFocused();
  await page.keyboard.press('Delete');
  await expect(studio.tab('Road_Tune.dat')).toBeHidden();
});
