import { describe, expect, test, vi } from 'vitest';
import { runHere } from '../../../analysis/jobs.ts';
import { measure } from '../../../analysis/measure.ts';
import { fleet } from '../../../analysis/studies/fleet.ts';
import { readHandling } from '../../../formats/handling-meta/read.ts';
import { surveyFolder } from '../../files.ts';
import { setForAll } from '../../set-for-all.ts';
import { neighboursFor, resolveSetup } from '../../setup.ts';

vi.mock('../../../formats/handling-meta/read.ts', { spy: true });

const handling = (name, path = `pack/${name}/handling.meta`) => ({
  path,
  text: `<CHandlingDataMgr><HandlingData><Item><handlingName>${name}</handlingName><fMass value="1500"/></Item></HandlingData></CHandlingDataMgr>`,
});
const config = {
  path: 'pack/vehicle_config.lua',
  text: `local engine = { power = 0.2 }
vehicleConfig = {
  car1 = { chassis = { curbWeight = 1200.0 }, engine = engine },
  car2 = { chassis = { curbWeight = 1400.0 }, engine = engine },
  car3 = { chassis = { curbWeight = 1600.0 }, engine = { power = Tuned() } },
  car4 = { chassis = { curbWeight = 1800.0 }, engine = { ptwRatio = 0.0002 } },
}`,
};
const pathsFor = (setup, folder) => neighboursFor(setup, folder).map(({ path }) => path);

describe('among 300 handling files', () => {
  const folder = [config, ...Array.from({ length: 300 }, (_, i) => handling(`car${i}`))];

  test('a car takes its own, and no other is parsed', () => {
    const setup = { files: [config], vehicle: 'car2' };
    expect(pathsFor(setup, folder)).toEqual(['pack/car2/handling.meta']);
    resolveSetup({ ...setup, neighbours: folder });
    expect(new Set(vi.mocked(readHandling).mock.calls.flat())).toEqual(
      new Set([handling('car2').text]),
    );
  });

  test('the first car stands for none, and handlingName leads to another’s', () => {
    const settings = {
      path: 'skidpad.yaml',
      text: 'skidpad: settings\nversion: 1\nfivem: { vehicles: { car1: { handlingName: car77 } } }',
    };
    expect([
      pathsFor({ files: [config] }, folder),
      pathsFor({ files: [config, settings] }, folder),
      pathsFor({ files: [config], set: { handlingName: 'CAR9' } }, folder),
    ]).toEqual([1, 77, 9].map((car) => [`pack/car${car}/handling.meta`]));
  });
});

test('a name in a comment is no car, and one written with markup is', () => {
  const near = handling('other', 'pack/handling.meta');
  near.text += '<!-- <handlingName>car1</handlingName> -->';
  const far = handling('<![CDATA[car1]]>', 'pack/a/b/handling.meta');
  expect(pathsFor({ files: [config] }, [config, near, far])).toEqual([far.path]);
});

describe('a value that is set for a fleet', () => {
  const set = { 'engine.power': '0.3', 'chassis.topSpeed': '150', 'tcs.enabled': 'off' };

  test('is written once for all cars that can take it', () => {
    const { setup, left } = setForAll({ files: [config], set }, ['car1', 'car2', 'car3', 'car4']);
    expect(setup.files[0].text.match(/power = 0\.3/g)).toHaveLength(2);
    expect(left).toEqual([{}, {}, { 'engine.power': '0.3', 'chassis.topSpeed': '150' }, {}]);
  });

  test('gives each car the figures, or the problem, that it has alone', async () => {
    const folder = [config, handling('car2')];
    const metrics = ['zeroTo100'];
    const entries = surveyFolder(folder);
    const rows = await fleet({ run: runHere }, { folder, entries, options: { set }, metrics });
    expect(rows).toHaveLength(4);
    for (const { vehicle, problem, metrics: taken } of rows) {
      const alone = () =>
        measure({ files: [config], neighbours: folder, vehicle, set }, { metrics });
      if (vehicle === 'car3') expect(alone).toThrow(problem.message);
      else expect(taken).toEqual(alone());
    }
  });
});
