import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, KESTREL, ROAD_TUNE, test, textOf, type Studio } from './support/index.ts';
import { ROOT } from './support/studio.ts';

const CHARTS = ['Forward friction', 'Gear-shift trace'];

const shapes = (studio: Studio, side: 'a' | 'b') =>
  Promise.all(CHARTS.map((chart) => studio.lines(chart, side).first().getAttribute('d')));

const expectSameLines = (studio: Studio) =>
  expect(async () => expect(await shapes(studio, 'b')).toEqual(await shapes(studio, 'a'))).toPass();

/** A line's peak and end as fractions of its own extent, which stay when the axes grow to fit B. */
function outline(shape: string): number[] {
  const points = [...shape.matchAll(/(-?[\d.]+),(-?[\d.]+)/g)];
  const [xs, ys] = [1, 2].map((axis) => points.map((point) => Number(point[axis])));
  const fraction = (all: number[], value: number) =>
    (value - Math.min(...all)) / (Math.max(...all) - Math.min(...all));
  return [fraction(xs, xs[ys.indexOf(Math.min(...ys))]), fraction(ys, ys.at(-1))];
}

test('a changed profile moves B and not A, and its export drives as B did', async ({ sandbox }) => {
  const mod = sandbox.mod();
  const original = textOf(mod(ROAD_TUNE));
  const studio = await sandbox.launch(mod(KESTREL));
  const { page } = studio;
  await studio.settled();
  const before = await studio.figure('zeroTo50', 'a').innerText();
  await expect(studio.figure('zeroTo50', 'b')).toHaveText(before);
  await expectSameLines(studio);
  const drawn = await shapes(studio, 'a');

  await studio.tab('Road_Tune.dat').click();
  await studio.replace('Stiffness 2.2', 'Stiffness 1.4');
  await expect(studio.figure('zeroTo50', 'b')).not.toHaveText(before);
  await studio.settled();
  await expect(studio.figure('zeroTo50', 'a')).toHaveText(before);
  const after = await studio.figure('zeroTo50', 'b').innerText();
  expect(Number(after)).toBeGreaterThan(Number(before));
  const [a, b] = [await shapes(studio, 'a'), await shapes(studio, 'b')];
  for (const index of CHARTS.keys()) {
    expect(b[index]).not.toEqual(a[index]);
    for (const [axis, fraction] of outline(a[index]).entries())
      expect(fraction).toBeCloseTo(outline(drawn[index])[axis], 1);
  }

  await studio.menu('export');
  await page.getByRole('textbox', { name: 'Name' }).fill('Slick');
  await expect(page.getByRole('dialog')).toContainText('Slick.dat');
  await studio.answer('Export');
  await expect(page.getByRole('dialog')).toContainText('Kestrel.dat now uses it');

  const exported = textOf(mod('Profiles/Slick/Slick.dat'));
  const guid = /"GUID" "([\da-f]{32})"/.exec(exported)[1];
  expect(original).not.toContain(guid);
  expect(textOf(mod(ROAD_TUNE))).toBe(original);
  expect(textOf(mod(KESTREL))).toContain(`Physics_Profile ${guid}`);
  const drive = ['drive', mod(KESTREL), '--drive', 'launch', '--json'];
  const { metrics } = JSON.parse(
    execFileSync(process.execPath, [join(ROOT, 'bin/skidpad.js'), ...drive], {
      encoding: 'utf8',
      maxBuffer: 1e8,
    }),
  );
  expect(metrics.zeroTo50.toFixed(2)).toBe(after);
});

test('text that can’t be driven keeps the last charts, marked stale', async ({ sandbox }) => {
  const studio = await sandbox.launch(sandbox.mod()(KESTREL));
  const { page } = studio;
  await studio.settled();
  const stale = page.getByRole('status').filter({ hasText: 'B is stale' });

  await studio.tab('Road_Tune.dat').click();
  for (const [line, key] of [
    ['Root_Mass 0', 'Root_Mass'],
    ['Root_Mass -3', 'Root_Mass'],
    ['Root_Drag_Multiplier NaN', 'Root_Drag_Multiplier'],
  ]) {
    await studio.replace('Root_Drag_Multiplier 0.8', line);
    await expect(stale).toContainText(key);
    await expect(page.getByRole('figure', { name: CHARTS[0] })).toHaveAttribute('data-stale', 'b');
    // The last good text was A's.
    await expectSameLines(studio);
    await studio.menu('revert');
    await expect(stale).toBeHidden();
    await expect(studio.tab('Road_Tune.dat, unsaved')).toBeHidden();
  }
  await expect(page.locator('path[d*="NaN"]')).toHaveCount(0);
});

test('promote, swap and the history move tunes between A and B', async ({ sandbox }) => {
  const studio = await sandbox.launch(sandbox.mod()(KESTREL));
  const [a, b] = [studio.figure('zeroTo50', 'a'), studio.figure('zeroTo50', 'b')];
  const runs = studio.page.getByRole('list', { name: 'Earlier runs' }).getByRole('listitem');
  await studio.show('History');
  await expect(runs).toHaveCount(1);
  await studio.settled();
  const stock = await a.innerText();
  await studio.replace('EngineMaxTorque 5', 'EngineMaxTorque 4');
  await expect(runs.first()).toContainText('EngineMaxTorque 5 → 4');
  const weak = await b.innerText();
  expect(weak).not.toBe(stock);

  await studio.menu('swap');
  await expect(a).toHaveText(weak);
  await expect(b).toHaveText(stock);
  await expect(studio.editor).toContainText('EngineMaxTorque 5');

  await studio.page.keyboard.press('F6');
  await expect(a).toHaveText(stock);
  await expect(studio.side('a')).toContainText('promoted from B');

  await runs.first().getByRole('button', { name: 'Restore' }).click();
  await expect(b).toHaveText(weak);
  await expect(studio.editor).toContainText('EngineMaxTorque 4');
  await runs.first().getByRole('button', { name: 'As A' }).click();
  await expect(a).toHaveText(weak);

  await studio.menu('resetBaseline');
  await expect(a).toHaveText(stock);
  await studio.side('b').click();
  await studio.page.getByRole('menuitem', { name: 'Trail_Tune' }).click();
  await expect(studio.side('b')).toContainText('Trail_Tune.dat');
  await expect(studio.side('a')).toContainText('Road_Tune.dat');
});
