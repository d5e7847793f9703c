import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../../text/edits.ts';
import { showFile } from '../../files.ts';
import { prepare } from '../../setup.ts';
import { defaultProfileOf } from './default-profiles.ts';
import { EXAMPLES } from './examples.ts';
import { guid, LINK, problemsOf, profile, PROFILE_TYPE, vehicle } from './testing/assets.ts';
import { exportProfile, newProfile } from './export.ts';

const PATH = 'Fast/Fast.dat';
const request = (disk = {}, id = 10) => ({
  name: 'Fast',
  existing: (path) => disk[path],
  freshId: guid(id),
});
const setupOf = (files, rest) => prepare({ files, ...rest }).setup;
const exported = (files, ...rest) => exportProfile(setupOf(files), request(...rest));

describe('an export', () => {
  test('mends the identity, and keeps the keys with their comments', () => {
    const text = 'Type VehiclePhysicsProfile\r\n// Heavy\r\nRoot_Mass 2\r\nGUID 12\r\nWheel_Mass 3';
    const { file, reload } = exported([{ path: 'x.dat', text }]);
    expect(file.path).toBe(PATH);
    expect(showFile(file)).toEqual({
      metadata: {
        guid: guid(10),
        type: `${PROFILE_TYPE}, Version=0.0.0.0, Culture=neutral, PublicKeyToken=null`,
      },
      asset: { root_mass: '2', wheel_mass: '3' },
    });
    expect(file.text).toContain('\t// Heavy\n');
    expect(problemsOf(file)).toEqual([]);
    expect(reload).toBe(`/reload ${guid(10)}`);
  });

  test('of an export is the same file, GUID included', () => {
    const { file } = exported(EXAMPLES[0].files);
    expect(showFile(file).asset).toEqual(showFile(EXAMPLES[0].files[1]).asset);
    expect(exported([file], { [PATH]: file.text }, 11)).toMatchObject({
      file,
      replacesAnother: false,
    });
  });

  test.each([
    ['a profile written by hand', profile('').text, guid(2)],
    ['a vehicle', vehicle('').text, guid(10)],
    ['a stock profile', defaultProfileOf('Car').text, guid(10)],
  ])('asks before it replaces %s', (_what, text, id) => {
    const { file, replacesAnother } = exported([vehicle('')], { [PATH]: text });
    expect(replacesAnother).toBe(true);
    expect(showFile(file).metadata.guid).toBe(id);
  });

  test('offers the link, unless the vehicle has it or is the stand-in', () => {
    const car = vehicle(LINK);
    const { link } = exported([car, profile('')]);
    const linked = { ...car, text: applyEdits(car.text, link.edits) };
    expect(linked).toEqual(vehicle(`Physics_Profile ${guid(10)}`));
    expect(exported([linked, profile('')]).link).toBeUndefined();
    expect(exported([profile('')]).link).toBeUndefined();
  });

  test('says when linking it would cost the car its default wheel mass', () => {
    const notes = (keys) => exported([vehicle(''), profile(keys)]).notes.join();
    expect(notes('Root_Mass 2')).toContain('Wheel_Mass 2');
    expect(notes('Wheel_Mass 3')).not.toContain('Wheel_Mass 2');
  });

  test('is refused for a value that the game would misread', () => {
    expect(() => exported([profile('Root_Mass 1,5')])).toThrow(/reads 1,5 as 15/);
  });

  test('is refused for a name that leaves the folder', () => {
    const setup = setupOf([profile('')]);
    expect(() => exportProfile(setup, { ...request(), name: '..' })).toThrow(/name of a folder/);
  });
});

test('a new profile starts from the default that its cars lose, and links each vehicle', () => {
  const files = [vehicle('Engine Boat', 'Dinghy', 4), vehicle(''), vehicle('', 'Van', 5)];
  const { exported: made, links } = newProfile(
    files.map((file) => setupOf([file])),
    request(),
  );
  expect(showFile(made.file).asset).toEqual({ wheel_mass: '2' });
  expect(made.notes[0]).toMatch(/differently: Dinghy\.$/);
  for (const [index, { path, text }] of files.entries())
    expect(showFile({ path, text: applyEdits(text, links[index].edits) }).physics_profile).toBe(
      guid(10),
    );
});
