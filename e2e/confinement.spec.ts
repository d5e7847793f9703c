import { existsSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, KESTREL, test, textOf } from './support/index.ts';
import { everyView } from './support/views.ts';

test('the window stays on its page, and main on what the user opened', async ({ sandbox }) => {
  const mod = sandbox.mod();
  const outside = join(sandbox.folder, 'outside.dat');
  writeFileSync(outside, 'Private 1');
  const studio = await sandbox.launch(mod(KESTREL));
  const { page } = studio;
  const call = (name: string, input: unknown) =>
    page.evaluate((call) => window.skidpad.call(...call), [name, input]);

  expect(await call('read', mod(KESTREL))).toMatchObject({ ok: true });
  const created = join(sandbox.folder, 'new.dat');
  for (const [name, input] of [
    ['read', outside],
    ['read', [mod(), '..', '..', 'outside.dat'].join(sep)],
    ['read', join(sandbox.userData, 'opened.json')],
    ['open', sandbox.folder],
    ['open', join(sandbox.userData, 'settings.yaml')],
    ['write', { title: '', files: [{ path: outside, before: 'Private 1', after: '' }] }],
    ['write', { title: '', files: [{ path: created, before: null, after: '' }] }],
    [
      'runTask',
      { id: 0, name: 'resolve', input: { selection: { paths: [outside] } }, drafts: [], have: [] },
    ],
    ['runTask', { id: 0, name: 'survey', input: { home: outside }, drafts: [], have: [] }],
  ])
    expect(await call(name, input)).toMatchObject({
      ok: false,
      problem: { message: expect.stringContaining('outside the files and folders') },
    });
  expect(textOf(outside)).toBe('Private 1');
  expect(existsSync(created)).toBe(false);

  expect(await page.evaluate(() => [typeof require, typeof process])).toEqual([
    'undefined',
    'undefined',
  ]);
  const read = (url: string) => fetch(url).then(Boolean, () => false);
  expect(await page.evaluate(read, pathToFileURL(outside).href)).toBe(false);

  const own = page.url();
  const other = `${own}?other`;
  expect(await page.evaluate((url) => window.open(url) === null, other)).toBe(true);
  const prevented = await studio.app.evaluate(({ webContents }, url) => {
    const [contents] = webContents.getAllWebContents();
    void contents.executeJavaScript(`location.href = ${JSON.stringify(url)}`);
    return new Promise((done) =>
      contents.once('will-frame-navigate', (event) => done(event.defaultPrevented)),
    );
  }, other);
  expect(prevented).toBe(true);
  const urls = await studio.app.evaluate(({ webContents }) =>
    webContents.getAllWebContents().map((contents) => contents.getURL()),
  );
  expect(urls).toEqual([own]);
});

test('markup in a vehicle’s name and keys stays text in every view', async ({ sandbox }) => {
  const name = '<img src=x onerror=document.title=1>';
  const mod = sandbox.mod();
  writeFileSync(mod('Vehicles/Kestrel/English.dat'), `Name ${name}\n`);
  writeFileSync(mod(KESTREL), `${textOf(mod(KESTREL))}"${name}" 1\nSpeed_Min ${name}\n`);
  const studio = await sandbox.launch(mod(KESTREL));
  await studio.settled();
  await expect(studio.side('b')).toContainText(name);
  await expect(studio.page.locator('[data-pane=browse]')).toContainText(name);
  for await (const view of everyView(studio))
    await expect(studio.page.locator('img[src=x], [onerror]'), view).toHaveCount(0);
});
