import { describe, expect, test } from 'vitest';
import { changesBetween } from '../../../analysis/compare.ts';
import { readHandling } from '../../../formats/handling-meta/read.ts';
import { changeRows } from '../../../report/value-rows.ts';
import { expectNear } from '../../../testing/near.ts';
import { hasSharedData, sharedFile } from '../../../testing/shared-data.ts';
import { checkFile } from '../../files.ts';
import { prepare } from '../../setup.ts';
import { complete, keyAt } from '../files/help.ts';
import { select } from '../files/selection.ts';
import { HANDLING_ELEMENTS, HANDLING_KEYS } from '../keys/handling.ts';
import {
  CAR,
  changed,
  drive,
  edited,
  HANDLING,
  infoOf,
  lua,
  sample,
  valuesOf,
} from '../testing/garage.ts';
import { metricsIn, plain, PLAIN_FILE } from '../testing/plain.ts';
import { build } from './build.ts';

const wagon = (set = {}, file = HANDLING) => ({ files: [file], vehicle: 'pico16t', set });
const topSpeed = (set) => metricsIn('top-speed', plain(set)).topSpeed;

describe('every field', () => {
  test.skipIf(!hasSharedData)('of the stock game has a key', () => {
    const { entries } = readHandling(sharedFile('gta', 'handling.meta').text);
    const written = new Set(entries.flatMap(({ values }) => values.map(({ name }) => name)));
    for (const { name } of HANDLING_ELEMENTS) written.delete(name);
    expect([...written]).toEqual(['handlingName']);
  });

  test.skipIf(!hasSharedData)('of the stock game passes the check', () => {
    const diagnostics = checkFile(sharedFile('gta', 'handling.meta'));
    expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  });

  test('that is simulated changes a drive', () => {
    const steps = [
      { throttle: 1, for: 6 },
      { steer: 0.4, throttle: 0, brake: 0.5, for: 1.2 },
      { handbrake: 0.3, brake: 0, for: 0.3 },
      { handbrake: 0, throttle: 1, for: 2 },
    ];
    const endOf = (set) => drive(plain(set), steps).run.channels.x.join();
    const before = endOf({});
    const idle = HANDLING_KEYS.filter(({ name, range }) =>
      range.every((end) => endOf({ [name]: end }) === before),
    );
    expect(idle.map(({ name }) => name)).toEqual(['fTractionLossMult']);
    const onSnow = (fTractionLossMult) =>
      drive(
        plain({ fTractionLossMult, fTractionBiasFront: 0.5, fBrakeForce: 3, fInitialDragCoeff: 0 }),
        'snow',
      ).run.metrics.brakingG;
    expectNear(onSnow(0.5), 2.1 * (1 - 0.5 * 0.65), 0.03);
  });

  test('that isn’t says so in the form, among the ignored keys, and in a comparison', () => {
    const info = infoOf(wagon());
    const ignored = info.ignored.filter(({ reason }) => reason.includes('doesn’t simulate'));
    expect(ignored.map(({ key }) => key)).toEqual(
      expect.arrayContaining([
        'fDriveInertia',
        'strModelFlags.MF_AXLE_F_MCPHERSON',
        'CCarHandlingData.fBackEndPopUpMaxDeltaSpeed',
      ]),
    );
    const file = changed(HANDLING, 'DeltaSpeed value="0.600000"', 'DeltaSpeed value="2"');
    const other = infoOf(wagon({ fDriveInertia: '0.5', HF_ARMOURED: 'true' }, file));
    expect(changeRows(info, other).map(({ path, b }) => [path, b])).toEqual([
      ['strHandlingFlags.HF_ARMOURED (not simulated)', true],
      ['fDriveInertia (not simulated)', 0.5],
      ['CCarHandlingData.fBackEndPopUpMaxDeltaSpeed (not simulated)', 2],
    ]);
  });

  test('that an entry lacks is marked as assumed, and an edit adds it to the file', () => {
    const { fields, notes } = infoOf(plain());
    expect(fields.find(({ key }) => key === 'fSuspensionCompDamp')).toMatchObject({
      file: PLAIN_FILE.path,
      source: { kind: 'assumed' },
    });
    expect(notes.join()).toMatch(/PLAIN has no .*fSuspensionCompDamp/);
    expect(checkFile(PLAIN_FILE)).toEqual([]);
  });

  test('has its hover and its completion, a vector part by part', () => {
    const { text } = HANDLING;
    expect(keyAt(HANDLING, text.indexOf('0.040000')).spec.name).toBe('vecCentreOfMassOffset.y');
    expect(keyAt(HANDLING, text.indexOf('fOilVolume')).spec.meaning).toContain('doesn’t simulate');
    expect(keyAt(HANDLING, text.indexOf('440010')).readAs).toBe(
      'MF_ABS_STD, MF_AXLE_F_MCPHERSON (not simulated), MF_AXLE_R_MCPHERSON (not simulated)',
    );
    expect(complete(HANDLING, text.indexOf('<fMass')).map(({ snippet }) => snippet)).toEqual(
      expect.arrayContaining([
        '<vecInertiaMultiplier x="${1:1}" y="${2:1}" z="${3:1}" />',
        '<strHandlingFlags>${1:0}</strHandlingFlags>',
      ]),
    );
  });
});

describe('a switch', () => {
  test.each([
    ['strModelFlags.MF_ABS_STD', false, '440010', '440000'],
    ['mf_is_van', true, '440010', '440011'],
    ['MF_EXTRA_CAMBER', true, '440010', '80440010'],
    ['MF_ABS_STD', true, '440010', '440010'],
    ['HF_CVT', true, '<strHandlingFlags>0', '<strHandlingFlags>1000'],
  ])('%s set to %s changes its bit alone', (key, value, from, to) => {
    expect(edited(HANDLING, `PICO16T.${key}`, value)).toBe(HANDLING.text.replace(from, to));
  });

  test('isn’t set in a word that can’t be read, and such a word is owned up to', () => {
    const file = changed(HANDLING, '440010', '44OO10');
    expect(() => edited(file, 'PICO16T.MF_IS_VAN', true)).toThrow(/hexadecimal/);
    expect(() => edited(HANDLING, 'PICO16T.strModelFlags', 'ABS')).toThrow(/hexadecimal/);
    expect(infoOf(wagon({}, file)).notes.join()).toContain('strModelFlags isn’t a hexadecimal');
  });

  test('HF_CVT leaves one ratio of 0.9, whose drive never fades', () => {
    const set = { HF_CVT: true, 'upgrades.gearbox': true };
    expect(infoOf(plain(set)).gearing.gears.map(({ ratio }) => ratio)).toEqual([0.9]);
    expectNear(topSpeed(set), Math.sqrt((9.8 * 0.3 * 0.9) / 9e-4), 0.005);
    expect(changesBetween(infoOf(plain()), infoOf(plain({ HF_CVT: true })))).toEqual([
      { path: 'strHandlingFlags.HF_CVT', a: false, b: true },
    ]);
  });

  test('ABS stops at fTractionCurveMax, where locked wheels have fTractionCurveMin', () => {
    const hard = {
      fBrakeForce: 3,
      fTractionCurveMin: 1.5,
      fTractionBiasFront: 0.5,
      fInitialDragCoeff: 0,
    };
    expectNear(metricsIn('brake', plain(hard)).brakingG, 1.5, 0.02);
    expectNear(metricsIn('brake', plain({ ...hard, MF_ABS_STD: true })).brakingG, 2.3, 0.02);
  });

  test.each([
    ['HF_OFFROAD_ABILITIES', 1.1],
    ['HF_OFFROAD_ABILITIES_X2', 1.2],
  ])('%s multiplies the drive and the grip by %d', (flag, scale) => {
    expectNear(topSpeed({ [flag]: true }), topSpeed({ fInitialDriveForce: 0.3 * scale }), 0.003);
    const locked = (set) =>
      metricsIn('brake', plain({ fBrakeForce: 3, fInitialDragCoeff: 0, ...set })).brakingG;
    expectNear(locked({ [flag]: true }), scale * locked({}), 0.01);
  });

  test('HF_NO_HANDBRAKE takes the handbrake away', () => {
    const speedAfter = (handbrake) =>
      drive(plain({ HF_NO_HANDBRAKE: true }), [
        { throttle: 1, for: 3 },
        { throttle: 0, handbrake, for: 1 },
      ]).run.metrics.finalSpeed;
    expect(speedAfter(1)).toBe(speedAfter(0));
  });
});

describe('the upgrades', () => {
  test('the turbo multiplies the drive force by 1.1, on top of the engine’s 1.2', () => {
    const values = valuesOf(plain({ 'upgrades.turbo': true, 'upgrades.engine': true }));
    expect(values['handling.fInitialDriveForce']).toBeCloseTo(0.3 * 1.32, 12);
  });

  test.each([4, 5, 6, 7, 8, 9])(
    'the gearbox’s doesn’t slow a car of %d gears',
    (nInitialDriveGears) => {
      const upgraded = topSpeed({ nInitialDriveGears, 'upgrades.gearbox': true });
      expect(upgraded / topSpeed({ nInitialDriveGears })).toBeGreaterThan(0.995);
    },
  );
});

describe('the assumed body', () => {
  const specOf = (model, set) => build({ ...select(prepare(plain(set)).setup), model }).spec;

  test('is its class’s, lifted by the model’s wheels, and a setting replaces any part', () => {
    expect(specOf(undefined).massHeight).toBeCloseTo(0.45, 12);
    expect(specOf({ vehicleClass: 'VC_NEW' }).body).toEqual(specOf(undefined).body);
    expect(specOf({ vehicleClass: 'vc_suv' }).massHeight).toBeCloseTo(0.56, 12);
    const lifted = specOf({ vehicleClass: 'VC_SUV', wheelScale: 0.49 }, { 'body.track': 2 });
    expect(lifted.massHeight).toBeCloseTo(0.66, 12);
    expect(lifted.chassis.wheels[1]).toMatchObject({ radius: 0.49, mount: { 0: 1 } });
    expect(infoOf(plain({ 'body.class': 'VC_VAN' })).values['body.height'].source).toEqual({
      kind: 'assumed',
      note: 'the studio’s estimate for VC_VAN',
    });
  });

  test('takes a stored frequency, damping ratio and travel for the generic car’s suspension', () => {
    const stored = { 'body.rideFrequency': 2.2, 'body.dampingRatio': 0.5, 'body.travel': 0.2 };
    const [wheel] = build(select(prepare(sample('corsairs', stored)).setup)).spec.chassis.wheels;
    const rate = 2 * Math.PI * 2.2;
    expectNear(wheel.spring, (1420 / 4) * rate * rate, 1e-9);
    expectNear(wheel.damper, (1420 / 4) * rate, 1e-9);
    expect([wheel.compression, wheel.droop]).toEqual([0.2, 0.2]);
    expect(infoOf(plain(stored)).notes).toContain(
      'PLAIN’s own fSuspensionForce counts, not the one from the setting body.rideFrequency.',
    );
  });
});

describe('the mechanic script', () => {
  const config = (chassis, more = '') =>
    lua(
      `x = { a = ${CAR.replace('topSpeed', `${chassis} topSpeed`).replace('engine =', `${more} engine =`)} }`,
    );

  test.each([
    ['bodyRollAmmount = 0.4,', 0.4, []],
    ['bodyRollAmmount = 0.4, useAutoCom = true,', 0.4, []],
    ['bodyRollAmmount = 0.4, useAutoCom = false,', 0.41, ['config-no-effect']],
    ['', 0.41, []],
  ])('with "%s" leaves the rear roll centre at %d', (chassis, height, codes) => {
    const file = config(chassis);
    expect(valuesOf({ files: [file] })['handling.fRollCentreHeightRear']).toBe(height);
    expect(
      checkFile(file)
        .map(({ code }) => code)
        .filter((code) => code.includes('effect')),
    ).toEqual(codes);
  });

  test.each([
    ['torqueGain = 0.25', {}],
    ['torqueGain = 1.25', {}],
    ['boost = 1.25', { 'bind.torqueGain': 'forcedInduction.boost' }],
  ])('reads %s as a quarter more torque', (gain, set) => {
    const peak = (more) => valuesOf({ files: [config('', more)], set })['engine.peakMultiplier'];
    expectNear(
      peak(`forcedInduction = { isTurbocharged = true, ${gain} },`),
      1.25 * peak(''),
      1e-12,
    );
  });
});
