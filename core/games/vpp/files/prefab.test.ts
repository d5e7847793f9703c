import { describe, expect, test } from 'vitest';
import { hasSharedData, sharedFile } from '../../../testing/shared-data.ts';
import { applyEdits } from '../../../text/edits.ts';
import { locate } from '../../../text/source.ts';
import { checkFile, editFile, focusOf, keyAt, surveyFolder } from '../../files.ts';
import { resolveSetup } from '../../setup.ts';
import { drive } from '../testing/cars.ts';
import { changedLines, HEADER, PREFAB, VARIANT, vehicleObjects } from '../testing/prefab.ts';

const prefab = (text = PREFAB, path = 'Coupe.prefab') => ({ path, text });
const infoOf = (file, more = {}) => resolveSetup({ files: [file], ...more }).describe();
const valuesOf = (file, ...paths) => paths.map((path) => infoOf(file).values[path].value);
const edited = (file, key, value) => applyEdits(file.text, editFile(file, key, value));
const lineOf = (text, part) => text.slice(0, text.indexOf(part)).split('\n').length;
const problems = (file) => checkFile(file).filter(({ severity }) => severity !== 'info');

test('values come from the controller and the components that belong to it, or are defaults', () => {
  const paths = [
    'body.mass',
    'engine.idleRpm',
    'wheels.3.radius',
    'aero.0.dragCoefficient',
    'rollingFriction.constantCoefficient',
  ];
  expect(valuesOf(prefab(), ...paths)).toEqual([1340, 900, 0.31, 0.38, 0.014]);
  const { name, values, wheels } = infoOf(prefab());
  expect(name).toBe('Coupe');
  expect(values['body.mass'].source.location.line).toBe(lineOf(PREFAB, 'm_Mass: 1340'));
  expect(values['gearbox.manualShiftTime']).toMatchObject({
    value: 0.25,
    source: { kind: 'default' },
  });
  expect([wheels[3].x, wheels[3].z]).toEqual([0.8, -1.45]);
  expect(checkFile(prefab())).toEqual([]);
});

test('the editor opens at the gearbox, and hover knows a key from its namesake', () => {
  expect(locate(prefab(), focusOf(prefab())).line).toBe(lineOf(PREFAB, '  gearbox:'));
  expect(keyAt(prefab(), PREFAB.indexOf('idleRpm: 900')).key).toBe('engine.idleRpm');
  expect(keyAt(prefab(), PREFAB.indexOf('idleRpm: 1'))).toBeUndefined();
});

test('newer key names and a disabled component are honoured', () => {
  const newer = PREFAB.replace('m_Drag: 0', 'm_LinearDamping: 0.02').replace(
    'dragCoefficient:',
    'dragCoefficientQuadratic:',
  );
  expect(valuesOf(prefab(newer), 'body.drag', 'aero.0.dragCoefficient')).toEqual([0.02, 0.38]);
  const off = PREFAB.replace(/m_Enabled: 1(?=\n.*\n {2}constantCoefficient)/, 'm_Enabled: 0');
  expect(valuesOf(prefab(off), 'rollingFriction.constantCoefficient')).toEqual([0]);
});

test.each(['axleFrictionFactors', 'frictionFactors'])(
  '%s scales each axle’s rolling resistance',
  (key) => {
    const rolling = (lines) => prefab(PREFAB.replace('constantCoefficient: 0.014', lines));
    const topSpeed = (lines) => drive(rolling(lines), 'top-speed').metrics.topSpeed;
    const factors = (list) => `constantCoefficient: 0.014\n  ${key}: ${list}`;
    expect(topSpeed(factors('[4, 4]'))).toBe(topSpeed('constantCoefficient: 0.056'));
    // The front axle carries 1.45 ÷ 2.7 of the weight, and the rear one has no factor.
    const { constant } = infoOf(rolling(factors('[3]'))).gearing.resistances[1];
    expect(constant).toBeCloseTo((0.014 * 1340 * 9.81 * (3 * 1.45 + 1.25)) / 2.7, 3);
  },
);

describe.each(['\n', '\r\n'])('writing back, with line end %j', (lineEnd) => {
  const file = prefab(PREFAB.replaceAll('\n', lineEnd));
  const changes = (key, value) => changedLines(file.text, edited(file, key, value));

  test('one changed ratio changes one line, however it is named', () => {
    for (const key of ['.1', '[1]', '.Array.data[1]'])
      expect(changes(`gearbox.forwardGearRatios${key}`, '2.3')).toEqual(['- 2.3']);
    expect(changes('gearbox.forwardGearRatios', '3.60, 2.3, 1.5, 1.15, 0.9')).toEqual(['- 2.3']);
  });

  test('a gear more is a line more', () => {
    const text = edited(file, 'gearbox.reverseGearRatios', '-3.2,-2');
    expect(text).toBe(file.text.replace('- -3.2', `- -3.2${lineEnd}    - -2`));
  });

  test('other components are written in their own objects, and words as digits', () => {
    expect(changes('m_Mass', '1400')).toEqual(['m_Mass: 1400']);
    expect(changes('axles.1.wheel.radius', '0.33')).toEqual(['radius: 0.33', 'radius: 0.33']);
    expect(changes('gearbox.type', 'Automatic')).toEqual(['type: 1']);
    expect(changes('tireFriction.settings.A', '1')).toEqual(['A: 1']);
  });

  test('no key is added, and no bad value written', () => {
    expect(() => changes('gearbox.manualShiftTime', '1')).toThrow(/adds no key to a prefab/);
    expect(() => changes('gearbox.forwardGearRatios.0', '-1')).toThrow(/must be positive/);
    expect(() => changes('gearbox.reverseGearRatios', '')).toThrow(/can’t be empty/);
    expect(() => changes('gearbox.autoShiftUpRev', '1')).toThrow(
      /Did you mean gearbox.autoShiftUpRevs/,
    );
  });
});

test('a scene offers each of its vehicles, and an edit goes to the chosen one', () => {
  const van = vehicleObjects('Van', '72').replace('m_Mass: 1340', 'm_Mass: 2100');
  const scene = prefab(HEADER + vehicleObjects() + van, 'Track.unity');
  expect(surveyFolder([scene]).map(({ vehicle }) => vehicle)).toEqual(['Coupe', 'Van']);
  expect(infoOf(scene).choices[0]).toMatchObject({ chosen: 'Coupe', names: ['Coupe', 'Van'] });
  const { values } = infoOf(scene, { vehicle: 'van', set: { 'gearbox.type': '1' } });
  expect([values['body.mass'].value, values['gearbox.type'].value]).toEqual([2100, 1]);
  expect(focusOf(scene, 'Van').offset).toBe(scene.text.lastIndexOf('gearbox:'));
  expect(edited(scene, 'Van.m_Mass', '2200')).toBe(
    scene.text.replace('m_Mass: 2100', 'm_Mass: 2200'),
  );
  expect(() => edited(scene, 'm_Mass', '1')).toThrow(/name one: Coupe, Van/);
  expect(() => infoOf(scene, { vehicle: 'Bus' })).toThrow(/There are: Coupe, Van/);
});

describe('bad input names its cause and line', () => {
  test.each([
    ['- 2.2', '- 0', 'vpp-bad-ratio', /is zero/],
    ['- 2.2', '- -2.2', 'vpp-bad-ratio', /wrong sign: a forward/],
    ['- -3.2', '- 3.2', 'vpp-bad-ratio', /wrong sign: a reverse/],
    ['reverseGearRatios:\n    - -3.2', 'reverseGearRatios: []', 'vpp-no-gears', /is empty/],
    ['reverseGearRatios:\n    - -3.2', 'reverseGearRatios:', 'vpp-no-gears', /is empty/],
    ['- 2.2', '- NaN', 'vpp-bad-value', /takes a number/],
    ['- 2.2', '- 1e999', 'vpp-bad-value', /takes a number/],
    ['gearRatio: 3.9', 'gearRatio: 3,9', 'vpp-bad-value', /point for decimals/],
    ['gearRatio: 3.9', 'gearRatio: 0', 'vpp-bad-value', /above 0/],
    ['type: 0', 'type: 2', 'vpp-bad-value', /0 \(Manual\), 1 \(Automatic\)/],
    ['maxRpm: 7400', 'maxRpm: 4000', 'vpp-engine-speeds', /above engine.peakRpm/],
    ['autoShiftDownRevs: 2400', 'autoShift: 0', 'vpp-duplicate-key', /twice/],
    ['  m_Name: Wheel 2', '\tm_Name: Wheel 2', 'vpp-syntax', /Tabs/],
    ['y: 0.5, z: 0.05}', 'y: 0.5 z: 0.05}', 'vpp-syntax', /collection|Missing/],
    ['    autoShift: 1', '\tautoShift: 1', 'vpp-syntax', /Tabs/],
  ])('%j as %j', (good, bad, code, message) => {
    const file = prefab(PREFAB.replace(good, bad));
    expect(problems(file)).toMatchObject([{ code, severity: 'error', line: lineOf(PREFAB, good) }]);
    expect(() => infoOf(file)).toThrow(message);
  });

  test('a variant that holds only overrides asks for its base', () => {
    expect(problems(prefab(VARIANT))).toMatchObject([{ code: 'vpp-overrides-only', line: 11 }]);
    expect(() => infoOf(prefab(VARIANT))).toThrow(/guid 0123.*only overrides.*base prefab/);
  });

  test('a scene with no vehicle', () => {
    expect(() => infoOf(prefab(HEADER, 'Empty.unity'))).toThrow(
      /no Vehicle Physics Pro controller/,
    );
  });
});

describe.skipIf(!hasSharedData).each([
  {
    name: 'VPP JPickup.prefab',
    gears: 5,
    second: '2.35',
    unsimulated: /stability control, anti-spin/,
  },
  { name: 'BMW_3.prefab', gears: 6, second: '2.269', unsimulated: /Pacejka/ },
])('the real $name', ({ name, gears, second, unsimulated }) => {
  const file = () => sharedFile('vpp', name);

  test('opens with no fault, lists what isn’t simulated, and drives through every gear', () => {
    expect(problems(file())).toEqual([]);
    expect(infoOf(file()).notes[0]).toMatch(unsimulated);
    const run = drive(file(), 'top-speed');
    expect([run.last('gear'), run.metrics.shiftCount]).toEqual([gears, gears - 1]);
    expect(run.metrics.topSpeed).toBeGreaterThan(40);
  });

  test('is unchanged by writing each value back, and by one line for one ratio', () => {
    const written = infoOf(file()).fields.filter(({ source }) => source.kind === 'file');
    expect(written.length).toBeGreaterThan(150);
    expect(written.flatMap(({ key, value }) => editFile(file(), key, String(value)))).toEqual([]);
    const text = edited(file(), 'gearbox.forwardGearRatios.1', '2.5');
    expect(changedLines(text, file().text)).toEqual([`- ${second}`]);
  });
});
