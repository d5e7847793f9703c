import { describe, expect, test } from 'vitest';
import { example, written } from '../analysis/testing/examples.ts';
import { resolveSetup } from './setup.ts';

const settingsOf = (path, body = '') => ({ path, text: `skidpad: settings\nversion: 1\n${body}` });
const movedTo = (folder, files) =>
  files.map(({ path, text }) => ({ path: `${folder}/${path.split(/[:/]/).at(-1)}`, text }));
const infoOf = (files, options) => resolveSetup({ files, ...options }).describe();
const valueIn = (info, key) => info.fields.find((field) => field.key === key).value;

describe('an Unturned vehicle’s calibration', () => {
  const [car, ...rest] = movedTo('/mods/a', example('unturned').files);
  const twin = { path: '/mods/b/Kestrel.dat', text: car.text.replace(/^GUID ../, 'GUID ff') };
  const kept = (own, settings, value) =>
    written({ files: [own, ...rest, settings] }, { 'body.drag': value }).files.at(-1);
  const dragOf = (own, settings) => valueIn(infoOf([own, ...rest, settings]), 'body.drag');
  const none = settingsOf('/data/settings.yaml');

  test('is its GUID’s: it follows a renamed file, and leaves another of the same name alone', () => {
    const settings = kept(car, none, 0.36);
    const renamed = { ...car, path: '/elsewhere/Falcon.dat' };
    expect([car, renamed, twin].map((own) => dragOf(own, settings))).toEqual([
      0.36,
      0.36,
      dragOf(car, none),
    ]);
    const both = kept(renamed, kept(twin, settings, 0.2), 0.4);
    expect([car, twin].map((own) => dragOf(own, both))).toEqual([0.4, 0.2]);
    expect(both.text.match(/body\.drag/g)).toHaveLength(2);
  });

  test('is told in the notes', () => {
    expect(infoOf([car, ...rest, kept(car, none, 0.36)]).notes[0]).toBe(
      'A calibration is in force, from settings.yaml: body.drag 0.36.',
    );
    expect(infoOf([car, ...rest, none]).notes.join()).not.toContain('calibration');
  });

  test('in a file of version 1 holds by name, and a new one doesn’t join it', () => {
    const old = settingsOf(
      none.path,
      'unturned:\n  vehicles:\n    Kestrel:\n      body.drag: 0.36\n',
    );
    expect(dragOf(car, old)).toBe(0.36);
    expect(infoOf([car, ...rest, old]).notes[0]).toContain('every vehicle of that name');
    const settings = kept(twin, old, 0.2);
    expect([car, twin].map((own) => dragOf(own, settings))).toEqual([0.36, 0.2]);
    expect(settings.text).toContain('version: 2');
  });
});

test.each(['fivem-garage', 'fivem-handling', 'vpp-saloon'])(
  'a calibration of %s is its file’s, and moves with the folder that holds both',
  (id) => {
    const { files } = example(id);
    const { key, value } = infoOf(files).fields.find(
      (field) =>
        field.source.kind === 'assumed' &&
        !field.file &&
        field.spec.type === 'number' &&
        field.value > 0,
    );
    const setup = {
      files: [...movedTo('/home/pack/a', files), settingsOf('/home/pack/settings.yaml')],
    };
    const settings = written(setup, { [key]: value / 2 }).files.at(-1);
    const valueAt = (folder, path = settings.path) =>
      valueIn(infoOf([...movedTo(folder, files), { ...settings, path }]), key);
    expect(valueAt('/home/pack/a')).toBe(value / 2);
    expect(valueAt('/home/pack/b')).toBe(value);
    expect(valueAt('D:\\work\\a', 'D:\\work\\settings.yaml')).toBe(value / 2);
  },
);
