import { expect, test } from 'vitest';
import { HEADER, PREFAB } from '../../core/games/vpp/testing/prefab.ts';
import { asset, instance } from '../../core/unity/testing/prefab-text.ts';
import { scratch } from '../../host/testing/scratch.ts';
import { figuresAmong, filesInView } from './testing/mod.ts';
import { startWindow } from './testing/window.ts';

test('a variant opened alone finds its base, and the form writes an override', async () => {
  const files = [
    ...asset({ path: 'Assets/Kit/Base.prefab', text: PREFAB }, 1),
    { path: 'Assets/Cars/Fast.prefab', text: HEADER + instance(100, 1) },
  ];
  const at = scratch(Object.fromEntries(files.map(({ path, text }) => [path, text])));
  const path = at('Assets', 'Cars', 'Fast.prefab');
  const app = await startWindow(at('data'), path);
  await app.setFields({ m_Mass: '1100' });
  await app.settled();

  const { documents, results } = app.studio();
  const changed = Object.values(documents).filter(({ text, savedText }) => text !== savedText);
  expect(changed).toMatchObject([{ path, text: expect.stringContaining('propertyPath: m_Mass') }]);
  const masses = ['a', 'b'].map((side) => results[side].evaluation.info.values['body.mass'].value);
  expect(masses).toEqual([1340, 1100]);
  const inView = filesInView(at('Assets'), app.studio());
  expect(results.b.evaluation.run.metrics).toEqual(figuresAmong(inView, path));
});
