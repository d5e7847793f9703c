import { describe, expect, test } from 'vitest';
import { drive, sample } from '../../testing/garage.ts';
import { metricsIn, plain, rollCentres } from '../../testing/plain.ts';

const Z = 'vecCentreOfMassOffset.z';
const SPINS = {
  fInitialDriveForce: 0.45,
  fTractionCurveMin: 1.4,
  fLowSpeedTractionLossMult: 2,
  fTractionBiasFront: 0.55,
};
const BRAKE_IN_A_TURN = [
  { speed: 30, for: 10 },
  { speed: 30, steer: 0.015, for: 1 },
  { throttle: 0, brake: 1, for: 3 },
];

const findingOf = (setup, script, code) =>
  drive(setup, script).findings.find(
    (one) => one.code === code && (code !== 'oversteer' || one.severity === 'warning'),
  );

test.each([
  ['rollover', Z, 'skidpad', { [Z]: 1.5 }],
  ['rollover', Z, 'skidpad', { [Z]: 1.5, ...rollCentres(0) }],
  ['rollover', Z, 'brake', { [Z]: 2, fInitialDriveForce: 0.1 }],
  ['rollover', 'fSuspensionRaise', 'skidpad', { fSuspensionRaise: 0.6 }],
  ['rollover', 'vecCentreOfMassOffset.x', 'skidpad', { 'vecCentreOfMassOffset.x': -1.1 }],
  ['rollover', 'fRollCentreHeightFront', 'skidpad', { [Z]: -0.2, ...rollCentres(-0.6) }],
  [
    'rollover',
    'fTractionCurveMax',
    'skidpad',
    {
      fTractionCurveMax: 6,
      fTractionCurveMin: 1.5,
      ...rollCentres(0.1),
      fDriveBiasFront: 0.5,
      fInitialDriveForce: 0.5,
    },
  ],
  ['wheelspin', 'fLowSpeedTractionLossMult', 'launch', SPINS],
  [
    'wheelspin',
    'fInitialDriveForce',
    'launch',
    { fInitialDriveForce: 0.8, fLowSpeedTractionLossMult: 0 },
  ],
  ['locked-brakes', 'fBrakeForce', 'brake', { fBrakeForce: 2 }],
  ['oversteer', 'fTractionBiasFront', 'lane-change', { fTractionBiasFront: 0.6 }],
  ['oversteer', 'fBrakeBiasFront', BRAKE_IN_A_TURN, { fBrakeBiasFront: 0.3, fBrakeForce: 0.3 }],
  ['oversteer', 'fInitialDriveForce', 'skidpad', { [Z]: -0.43, ...rollCentres(-0.25) }],
  [
    'sliding-grip-above-peak',
    'fTractionCurveMin',
    'skidpad',
    { fTractionCurveMax: 3.5, fTractionCurveMin: 4 },
  ],
  ['centre-of-mass-outside', Z, 'skidpad', { [Z]: -5, 'vecCentreOfMassOffset.y': 0.1 }],
  ['centre-of-mass-outside', Z, 'launch', { [Z]: 1.5 }],
  ['centre-of-mass-outside', 'vecCentreOfMassOffset.y', 'launch', { 'vecCentreOfMassOffset.y': 2 }],
])('%s is laid to %s, and its cure works (%#)', (code, key, script, set) => {
  const finding = findingOf(plain(set), script, code);
  expect(finding).toMatchObject({ key, location: { file: 'car/handling.meta' } });
  expect(finding.message).toContain(key);
  expect(findingOf(plain({ ...set, ...finding.cure.set }), script, code)).toBeUndefined();
});

describe('no advice contradicts the file', () => {
  test('a low centre of mass keeps a car with low roll centres upright', () => {
    const rolls = (set) =>
      metricsIn('skidpad', plain({ ...rollCentres(-0.25), ...set })).rolloverTime !== null;
    expect([rolls({}), rolls({ [Z]: -0.43 })]).toEqual([true, false]);
    const { findings } = drive(plain({ ...rollCentres(-0.25), [Z]: -0.43 }), 'skidpad');
    expect(findings.map(({ message }) => message).join()).not.toMatch(/roll|centre of mass/);
  });

  test('wheelspin isn’t laid to the engine when the centre of mass is underground', () => {
    expect(findingOf(plain({ [Z]: -5 }), 'launch', 'wheelspin').key).toBe(Z);
  });

  test('a car with ABS isn’t said to lock its brakes', () => {
    const { findings } = drive(plain({ fBrakeForce: 2, MF_ABS_STD: true }), 'brake');
    expect(findings.filter(({ key }) => key === 'fBrakeForce')).toMatchObject([
      { code: 'abs-acts' },
    ]);
  });

  test('a field that the script overrides is blamed through the script’s key', () => {
    const set = { 'chassis.bodyRollAmmount': -0.6 };
    expect(findingOf(sample('corsairs', set), 'skidpad', 'rollover')).toMatchObject({
      key: 'chassis.bodyRollAmmount',
      location: { file: 'mod/vehicle_config.lua' },
    });
  });
});
