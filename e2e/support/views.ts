import { expect, type Locator } from '@playwright/test';
import type { Studio } from './studio.ts';

const nameOf = (label: string): string => label.toLowerCase().replaceAll(' ', '-');

/** The pages of the analysis view in front, after its first. It ends on the first again. */
async function* furtherPages({ page }: Studio): AsyncGenerator<string> {
  const pages = page.getByRole('group', { name: /^(Telemetry|Study)$/ }).getByRole('button');
  const labels = await pages.allInnerTexts();
  for (const [index, label] of [...labels.entries()].slice(1)) {
    await pages.nth(index).click();
    yield nameOf(label);
  }
  if (labels.length > 0) await pages.first().click();

  const takeWheel = page.getByRole('button', { name: 'Drive it yourself' });
  if (!(await takeWheel.isVisible())) return;
  await takeWheel.click();
  yield 'driving';
  await page.getByRole('button', { name: 'Leave' }).click();
}

async function* dialogsAndMenus(studio: Studio, modes: Locator): AsyncGenerator<string> {
  const { page } = studio;
  const dyno = page.getByRole('button', { name: 'Paste dyno…' });
  await modes.last().click();
  for (const [name, open, role] of [
    ['dyno', () => dyno.click(), 'dialog'],
    [
      'export',
      () =>
        modes
          .first()
          .click()
          .then(() => studio.menu('export')),
      'dialog',
    ],
    ['palette', () => studio.menu('palette'), 'dialog'],
    ['side-menu', () => studio.side('a').click(), 'menu'],
  ] as const) {
    if (name === 'dyno' && !(await dyno.isVisible())) continue;
    await open();
    await expect(page.getByRole(role)).toHaveCSS('opacity', '1');
    yield name;
    await page.keyboard.press('Escape');
    await expect(page.getByRole(role)).toBeHidden();
  }
}

/**
 * Shows every view, page, dialog and menu in turn, and yields a name for each screen. The panes turn
 * together, so a screen holds a new view in each pane that has one left.
 */
export async function* everyView(studio: Studio): AsyncGenerator<string> {
  const { page } = studio;
  const panes = await page.locator('.pane-tabs').all();
  const labels = await Promise.all(panes.map((pane) => pane.getByRole('tab').allInnerTexts()));
  const modes = page.getByRole('radiogroup', { name: 'Edit as' }).locator('label');
  const longest = labels.reduce((most, one) => (one.length > most.length ? one : most));
  async function drawn(name: string): Promise<string> {
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
    if (name === 'fleet') await expect(page.locator('.fleet-plot')).toBeVisible();
    await expect(page.getByText('couldn’t be drawn')).toHaveCount(0);
    return name;
  }

  for (const [step, label] of longest.entries()) {
    for (const [index, pane] of panes.entries())
      await pane
        .getByRole('tab')
        .nth(step % labels[index].length)
        .click();
    // The form is long, so it is shown once in each of its two modes.
    await modes.nth(step < (await modes.count()) ? step : 0).click();
    yield drawn(nameOf(label));
    await modes.first().click();
    for await (const name of furtherPages(studio)) yield drawn(`${nameOf(label)}-${name}`);
  }
  for (const pane of panes) await pane.getByRole('tab').first().click();
  yield* dialogsAndMenus(studio, modes);
}
