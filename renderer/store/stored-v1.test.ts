import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../../host/testing/scratch.ts';
import { launchOf, textOf } from './testing/mod.ts';
import { startWindow } from './testing/window.ts';

/** What the first release had stored when it was killed. */
function firstRelease() {
  const at = scratch();
  cpSync(join(import.meta.dirname, 'fixtures', 'stored-v1'), at(), { recursive: true });
  const root = JSON.stringify(at()).slice(1, -1);
  for (const path of readdirSync(at('data')).map((name) => at('data', name)))
    writeFileSync(path, textOf(path).replaceAll('{{ROOT}}', root));
  return at;
}

test('the first release’s folder, tabs, unsaved text, calibration and history all come back', async () => {
  const at = firstRelease();
  const stored = JSON.parse(textOf(at('data', 'history.json')));
  const kestrel = at('Bundles', 'Vehicles', 'Kestrel', 'Kestrel.dat');
  const app = await startWindow(at('data'));
  const { folder, tabs, documents, results, history, layouts, places } = app.studio();

  expect(app.notices().map(({ message }) => message)).toEqual([
    'Unsaved changes are back: Kestrel.dat',
  ]);
  expect([folder.root, ...places.recent]).toEqual([at('Bundles'), at('Bundles')]);
  expect(tabs).toEqual([kestrel, at('Bundles', 'Profiles', 'Road_Tune', 'Road_Tune.dat')]);
  expect(layouts.middle['middle-editor']).toBe(70);
  expect(documents[kestrel].text).toContain('EngineMaxTorque 6.25');
  const valueOf = (side, key) =>
    results[side].evaluation.info.fields.find((one) => one.key === key).value;
  expect(valueOf('b', 'EngineMaxTorque')).toBe(6.25);
  expect(valueOf('a', 'EngineMaxTorque')).not.toBe(6.25);
  expect(valueOf('b', 'body.drag')).toBe(0.36);

  expect(history.map(({ time }) => time)).toEqual(stored.runs.map(({ time }) => time));
  expect(history).toHaveLength(3);
  for (const run of history) {
    await app.restoreRun(run);
    await app.settled();
    expect(app.studio().results.b.evaluation.run.metrics).toEqual(launchOf(run.setup));
  }
  expect(readdirSync(at('data')).filter((name) => name.includes('unread'))).toEqual([]);
});
