import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { planKeys } from '../../../changes/values.ts';
import { applyEdits } from '../../../text/edits.ts';
import { InputError } from '../../../text/input-error.ts';
import { asset, instance, standIn } from '../../../unity/testing/prefab-text.ts';
import { checkFile, editFile, keyAt, relatedFiles, surveyFolder } from '../../files.ts';
import { resolveSetup } from '../../setup.ts';
import { HEADER, PREFAB } from '../testing/prefab.ts';

const id = (n) => `7100000000000000${String(n).padStart(3, '0')}`;
const [ROOT, BODY, CONTROLLER, AERO] = [1, 4, 5, 6].map(id);
const file = (name, ...objects) => ({ path: `Assets/${name}`, text: HEADER + objects.join('') });
const BASE = asset({ path: 'Assets/Base.prefab', text: PREFAB }, 1);
const UP = 'gearbox.autoShiftUpRevs';
const RATIOS = 'gearbox.forwardGearRatios';
const FAST = file('Fast.prefab', instance(100, 1, [[CONTROLLER, UP, 6000]]));

const infoOf = (opened, folder = BASE, more = {}) =>
  resolveSetup({ files: [opened], neighbours: relatedFiles([opened], folder), ...more }).describe();
const numbersOf = (...given) =>
  Object.fromEntries(
    Object.entries(infoOf(...given).values).map(([key, { value }]) => [key, value]),
  );
const baseWith = (set) => numbersOf(BASE[0], [], { set });
const edited = (opened, key, value, folder = BASE) => ({
  ...opened,
  text: applyEdits(opened.text, editFile(opened, key, value, folder)),
});

describe('a variant', () => {
  test('is its base with its overrides, and each value says which file holds it', () => {
    expect(numbersOf(FAST)).toEqual(baseWith({ [UP]: '6000' }));
    const { values, wheels } = infoOf(FAST);
    expect(wheels).toEqual(infoOf(BASE[0]).wheels);
    expect(values[UP].source.location).toMatchObject({ file: FAST.path, line: 10 });
    const { file: path, range } = values['body.mass'].source.location;
    expect([path, range.offset]).toEqual([BASE[0].path, PREFAB.indexOf('m_Mass: 1340')]);
    expect(checkFile(FAST, BASE)).toEqual([]);
  });

  test('of a variant names the base’s objects by their blended IDs', () => {
    const blend = (baseId) => BigInt(baseId) ^ 100n;
    const faster = file('Faster.prefab', instance(200, 2, [[blend(BODY), 'm_Mass', 999]]));
    const folder = [...BASE, ...asset(FAST, 2)];
    expect(numbersOf(faster, folder)).toEqual(baseWith({ [UP]: '6000', m_Mass: '999' }));
    expect(infoOf(faster, folder).values[UP].source.location.file).toBe(FAST.path);
    expect(edited(faster, UP, '5000', folder).text).toContain(`{fileID: ${blend(CONTROLLER)},`);
  });

  test('loses a removed component, and gains an added one', () => {
    const added =
      '--- !u!114 &8\nMonoBehaviour:\n  m_GameObject: {fileID: 7}\n  downforceCoefficient: 2\n';
    const winged = file(
      'Winged.prefab',
      instance(100, 1, [], { removed: [AERO] }),
      standIn(1, 7, 100, ROOT),
      added,
    );
    const { values } = infoOf(winged);
    expect(values['aero.0.downforceCoefficient'].value).toBe(2);
    expect(values['aero.1.downforceCoefficient']).toBeUndefined();
  });

  test('is checked with its base’s values, and a fault there says where', () => {
    const folder = asset({ ...BASE[0], text: PREFAB.replace('gearRatio: 3.9', 'gearRatio: 0') }, 1);
    const [{ message, file: path, fixes }] = checkFile(FAST, folder);
    expect([path, message]).toEqual([FAST.path, expect.stringMatching(/from Base.prefab:\d+/)]);
    expect(fixes ?? []).toEqual([]);
  });

  test('has help for an override, and a fix for a misspelt one', () => {
    expect(keyAt(FAST, FAST.text.indexOf('6000'))).toMatchObject({
      key: UP,
      spec: { unit: 'rpm' },
    });
    const slip = { ...FAST, text: FAST.text.replace('UpRevs', 'UpRev') };
    const [{ code, fixes }] = checkFile(slip, BASE);
    expect([code, applyEdits(slip.text, fixes[0].edits)]).toEqual(['vpp-unknown-key', FAST.text]);
  });

  test('named Vehicle.prefab is still not Unturned’s', () => {
    const named = file('Vehicle.prefab', instance(100, 1, [[BODY, 'm_Mass', 999]]));
    expect(infoOf(named).game).toBe('vpp');
    expect(checkFile(named, BASE)).toEqual([]);
  });

  test('damaged anywhere, gives a vehicle or a message', () => {
    const junk = fc.constantFrom('', '0', '{', '\n', ': ', '-', '.Array.size');
    const property = fc.property(
      fc.nat(FAST.text.length),
      fc.nat(30),
      junk,
      (offset, length, text) => {
        const damaged = { ...FAST, text: applyEdits(FAST.text, [{ offset, length, text }]) };
        checkFile(damaged, BASE);
        try {
          infoOf(damaged, BASE, { set: { m_Mass: '1000' } });
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

describe.each(['\n', '\r\n'])('an edit of a variant, with line end %j', (lineEnd) => {
  const ended = (opened) => ({ ...opened, text: opened.text.replaceAll('\n', lineEnd) });

  test('changes an override in place, and adds none for the value that it inherits', () => {
    const fast = ended(FAST);
    expect(edited(fast, UP, '6100').text).toBe(fast.text.replace('6000', '6100'));
    expect(editFile(fast, 'm_Mass', '1340.0', BASE)).toEqual([]);
  });

  test.each([
    ['m_Mass', '1500', 1],
    ['axles.1.wheel.radius', '0.33', 2],
    ['axles.1.brakeCircuit', '0', 1],
    [`${RATIOS}.1`, '2.3', 1],
    [RATIOS, '3.6, 2.3, 1.5', 2],
    [RATIOS, '3.6, 2.2, 1.5, 1.15, 0.9, 0.7', 2],
  ])('of %s to %s adds %i overrides, and drives as the edited base', (key, value, count) => {
    for (const changes of [[], [[ROOT, 'm_Name', 'Plain']]]) {
      const before = ended(file('Plain.prefab', instance(100, 1, changes)));
      const after = edited(before, key, value);
      expect(numbersOf(after)).toEqual(baseWith({ [key]: value }));
      expect(after.text.split(lineEnd).length - before.text.split(lineEnd).length).toBe(4 * count);
      expect(editFile(after, key, value, BASE)).toEqual([]);
    }
  });
});

test('an override is spelt as Unity spells it', () => {
  expect(edited(FAST, RATIOS, '3.6, 2').text).toContain(`
    - target: {fileID: ${CONTROLLER}, guid: ${'1'.repeat(32)}, type: 3}
      propertyPath: ${RATIOS}.Array.size
      value: 2
      objectReference: {fileID: 0}
    - target: {fileID: ${CONTROLLER}, guid: ${'1'.repeat(32)}, type: 3}
      propertyPath: ${RATIOS}.Array.data[1]
      value: 2
      objectReference: {fileID: 0}
    m_RemovedComponents: []
`);
});

describe('a scene of instances', () => {
  const named = (instanceId, name) => instance(instanceId, 1, [[ROOT, 'm_Name', name]]);
  const scene = file('Track.unity', named(100, 'Red'), named(200, 'Blue'), instance(300, 9));

  test('offers each, and an edit of one leaves the other', () => {
    const names = surveyFolder([scene, ...BASE]).map(({ name }) => name);
    expect(names).toEqual(['Red', 'Blue', 'Coupe']);
    const after = edited(scene, 'Blue.m_Mass', '2000');
    const masses = ['Red', 'Blue'].map(
      (vehicle) => numbersOf(after, BASE, { vehicle })['body.mass'],
    );
    expect(masses).toEqual([1340, 2000]);
  });

  test('an edit of the base names those that follow it', () => {
    const folder = [...BASE, FAST, scene];
    expect(planKeys(BASE[0], { [UP]: '5000' }, { folder }).others).toEqual([
      'Red in Track.unity',
      'Blue in Track.unity',
    ]);
  });
});

describe('a wheel that is a nested prefab', () => {
  const documents = PREFAB.split(/(?=^--- )/m);
  const isWheel = (text) => [20, 21, 22].some((n) => text.includes(`&${id(n)}`));
  const wheel = documents
    .filter(isWheel)
    .join('')
    .replace(`{fileID: ${id(2)}}`, '{fileID: 0}');
  const car = {
    path: 'Assets/Car.prefab',
    text:
      documents.filter((text) => !isWheel(text)).join('') +
      instance(100, 3, [[id(21), 'm_LocalPosition.x', -0.8]], { parent: id(2) }) +
      standIn(114, id(22), 100, id(22)),
  };

  test('stands where its instance puts it', () => {
    const folder = asset(file('Wheel.prefab', wheel.replace('x: -0.8', 'x: 5')), 3);
    expect(infoOf(car, folder).wheels).toEqual(infoOf(BASE[0]).wheels);
  });

  test('isn’t replaced by a default one when its prefab is missing', () => {
    expect(() => infoOf(car, [])).toThrow(/guid 3333.*Coupe lacks wheels/);
  });
});

test.each([
  ['no .meta file', [BASE[0]], /guid 1111.*no .meta file/],
  ['no prefab', [BASE[1]], /Base.prefab, which is missing/],
  ['a binary prefab', asset({ ...BASE[0], text: '\0\0' }, 1), /isn’t saved as text/],
  [
    'a circle',
    [...asset(file('Base.prefab', instance(1, 2)), 1), ...asset(FAST, 2)],
    /circle: Fast.prefab → Base.prefab → Fast.prefab/,
  ],
])('a base with %s is refused with that cause', (_, folder, cause) => {
  expect(() => infoOf(FAST, folder)).toThrow(cause);
  expect(checkFile(FAST, folder)).toMatchObject([
    { severity: 'error', message: expect.stringMatching(cause) },
  ]);
});

test('prefabs that double at each level are refused before they are made', () => {
  const folder = Array.from({ length: 40 }, (_, i) => {
    const guid = (n) => String(n).padStart(32, 'a');
    const twice = (instance(1, 1) + instance(2, 1)).replaceAll('1'.repeat(32), guid(i + 1));
    return [
      file(`${i}.prefab`, twice),
      { path: `Assets/${i}.prefab.meta`, text: `guid: ${guid(i)}` },
    ];
  }).flat();
  expect(() => infoOf(folder[0], folder)).toThrow(/more than 500000 objects/);
});

test('scenery gets no line, though it has a Rigidbody or is a variant', () => {
  const body = '--- !u!54 &5\nRigidbody:\n  m_GameObject: {fileID: 1}\n  m_Mass: 10\n';
  const object = (father) =>
    `--- !u!1 &1\nGameObject:\n  m_Component:\n  - component: {fileID: 2}\n  - component: {fileID: 5}\n--- !u!4 &2\nTransform:\n  m_GameObject: {fileID: 1}\n  m_Father: {fileID: ${father}}\n`;
  for (const father of [0, 9]) {
    const folder = asset(file('Crate.prefab', object(father), body), 4);
    expect(checkFile(file('Big.prefab', instance(100, 4)), folder)).toEqual([]);
    expect(checkFile(folder[0], folder).filter(({ code }) => code !== 'unknown-file')).toEqual([]);
  }
});
