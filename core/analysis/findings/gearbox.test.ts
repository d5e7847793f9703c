import { describe, expect, test } from 'vitest';
import { builtInDrive } from '../../drives/built-in.ts';
import { GAMES } from '../../games/index.ts';
import { evaluate } from '../evaluate.ts';

const EXAMPLES = GAMES.flatMap((game) => game.examples);
const FAULTS = [
  'gear-hunting',
  'gear-never-reached',
  'wheelspin-upshift',
  'threshold-above-limiter',
  'ratios-out-of-order',
];

function driven(id, drive, set = {}) {
  const { files } = EXAMPLES.find((example) => example.id === id);
  const script = drive.includes(':') ? { path: 'test.yaml', text: drive } : builtInDrive(drive);
  const evaluation = evaluate({ files, set }, script);
  return { ...evaluation, find: (code) => evaluation.findings.find((one) => one.code === code) };
}

describe.each([
  {
    id: 'unturned',
    hasCures: true,
    early: { GearShift_UpThresholdRPM: '3500', GearShift_DownThresholdRPM: '1500' },
    faults: [
      [
        'gear-hunting',
        'launch',
        { GearShift_DownThresholdRPM: '4200' },
        /between gears 1 and 2.*down at 4200/,
      ],
      [
        'gear-never-reached',
        'top-speed',
        { EngineMaxTorque: '1.5' },
        /never reached: flat out in gear/,
      ],
      ['wheelspin-upshift', 'launch', { EngineMaxTorque: '60' }, /out of gear 1/],
      [
        'threshold-above-limiter',
        'launch',
        { GearShift_UpThresholdRPM: '7000' },
        /7000 rpm, is above .* 6500/,
      ],
      [
        'threshold-above-limiter',
        'launch',
        { GearShift_UpThresholdRPM: '6500' },
        /6500 rpm, is at .* 6500/,
      ],
      ['ratios-out-of-order', 'launch', { 'ForwardGearRatios.2': '17' }, /Gear 3 \(17\) .* gear 2/],
    ],
  },
  {
    id: 'fivem-garage',
    // The shift points are the game's own, and no file moves them.
    hasCures: false,
    early: { 'drive.upshift': '0.7', 'drive.downshift': '0.5' },
    faults: [
      [
        'gear-hunting',
        'launch',
        { 'drive.upshift': '0.7', 'drive.downshift': '0.8' },
        /between gears 1 and 2/,
      ],
      [
        'gear-never-reached',
        'top-speed',
        {
          'script.drivesGearbox': 'true',
          'transmission.maxSpeed': '900',
          'script.dragScale': '30',
        },
        /never reached: flat out in gear/,
      ],
      ['threshold-above-limiter', 'launch', { 'drive.upshift': '1.3' }, /is above/],
      [
        'ratios-out-of-order',
        'launch',
        { 'script.drivesGearbox': 'true', 'transmission.gearRatios.3': '2.5' },
        /Gear 3 \(2.5\)/,
      ],
    ],
  },
  {
    id: 'vpp-hatchback',
    hasCures: true,
    early: { 'gearbox.autoShiftUpRevs': '4200' },
    faults: [
      [
        'gear-hunting',
        'slope: 8\nsteps: [{ throttle: 1, for: 20 }]',
        { 'gearbox.autoShiftUpRevs': '4500', 'gearbox.autoShiftDownRevs': '3000' },
        /between gears 1 and 2.*down at 3000/,
      ],
      [
        'gear-never-reached',
        'top-speed',
        { 'gearbox.forwardGearRatios': '3.55,2.05,1.39,0.78,0.7' },
        /Gear 5 is never reached: flat out in gear 4/,
      ],
      [
        'wheelspin-upshift',
        'snow',
        { 'tractionControl.enabled': '0', 'gearbox.auto2ndGearMinSpeed': '0' },
        /out of gear 1/,
      ],
      [
        'threshold-above-limiter',
        'launch',
        { 'gearbox.autoShiftUpRevs': '7000' },
        /7000 rpm, is above .* 6600/,
      ],
      [
        'ratios-out-of-order',
        'launch',
        { 'gearbox.forwardGearRatios.2': '2.2' },
        /Gear 3 \(2.2\) .* gear 2 \(2.05\)/,
      ],
    ],
  },
])('$id', ({ id, hasCures, early, faults }) => {
  test('the example has none of the faults', () => {
    expect(driven(id, 'top-speed').findings.filter(({ code }) => FAULTS.includes(code))).toEqual(
      [],
    );
  });

  test.each(faults)('%s in %j with %j', (code, drive, set, message) => {
    const finding = driven(id, drive, set).find(code);
    expect(finding?.message).toMatch(message);
    if (hasCures) expect(finding.location.line).toBeGreaterThan(1);
    // Wheelspin's cures only lessen it, or leave it to the next gear.
    if (!hasCures || code === 'wheelspin-upshift') return;
    expect(driven(id, drive, { ...set, ...finding.cure.set }).find(code)).toBeUndefined();
  });

  test('an early shift is told the rpm that accelerates best, which is indeed faster', () => {
    const before = driven(id, 'launch', early);
    const { message, cure } = before.find('best-shift-rpm');
    const named = Number(/(\d+) rpm\.$/.exec(message)[1]);
    const set = cure?.set ?? { 'drive.upshift': String(named / before.info.gearing.limiterRpm) };
    const after = driven(id, 'launch', { ...early, ...set });
    expect(after.run.metrics.quarterMileTime).toBeLessThan(
      before.run.metrics.quarterMileTime - 0.2,
    );
  });
});

test('a slow cycle at a steady throttle is hunting, and following the traffic isn’t', () => {
  const { shifts, find } = driven('unturned', 'top-speed', { Root_Drag_Multiplier: '4' });
  expect(shifts.at(-1).time - shifts.at(-3).time).toBeGreaterThan(8);
  expect(find('gear-hunting').message).toMatch(/gears 3 and 4.*can’t hold the speed/);
  for (const id of ['vpp-hatchback', 'vpp-saloon', 'vpp-truck', 'fivem-garage'])
    expect(driven(id, 'city').find('gear-hunting')).toBeUndefined();
});

test('FiveM shifts by the road speed, so wheelspin is never blamed', () => {
  const { find, shifts, run } = driven(
    'fivem-garage',
    'steps: [{ throttle: 1, tcs: off, for: 15 }]',
    { 'engine.power': '3' },
  );
  const { index, speed } = shifts[0];
  expect(run.channels['wheels.0.rimSpeed'][index]).toBeGreaterThan(speed);
  expect(find('wheelspin-upshift')).toBeUndefined();
});

test('in VPP the cure for a wheelspin upshift holds the gear until the road speed is right', () => {
  const set = { 'tractionControl.enabled': '0', 'gearbox.auto2ndGearMinSpeed': '0' };
  const before = driven('vpp-hatchback', 'snow', set);
  const after = driven('vpp-hatchback', 'snow', {
    ...set,
    ...before.find('wheelspin-upshift').cure.set,
  });
  expect(before.shifts[0].speed).toBeLessThan(3);
  expect(after.shifts[0].speed).toBeGreaterThan(10);
});

test('the best shift is where the two gears’ forces cross', () => {
  // With no friction, torque past the peak is T × (1 − u³), u = (n − 2000) ÷ 4000. A gear that is
  // half as short lands on the peak at n = 4000, and pulls as hard at n when u(n)³ = ½ + u(n ÷ 2)³ ÷ 2.
  const u = (rpm) => (rpm - 2000) / 4000;
  const crossing = Array.from({ length: 2000 }, (_, i) => 4000 + i).find(
    (n) => u(n) ** 3 >= (1 + u(n / 2) ** 3) / 2,
  );
  const { message } = driven('vpp-hatchback', 'launch', {
    'gearbox.forwardGearRatios': '3,1.5',
    'gearbox.autoShiftUpRevs': '3000',
    'gearbox.autoShiftDownRevs': '1000',
    'engine.peakRpm': '2000',
    'engine.maxRpm': '6000',
    'engine.frictionTorque': '0',
    'engine.rotationalFriction': '0',
    'engine.viscousFriction': '0',
  }).find('best-shift-rpm');
  expect(Math.abs(Number(/(\d+) rpm\.$/.exec(message)[1]) - crossing)).toBeLessThan(30);
});

test('a driver who shifts by hand is told the best rpm too, but only in a sprint', () => {
  const set = { 'gearbox.autoShift': '0', 'gearbox.autoShiftUpRevs': '4200' };
  expect(driven('vpp-hatchback', 'launch', set).find('best-shift-rpm').key).toBe(
    'gearbox.autoShiftUpRevs',
  );
  for (const drive of ['snow', 'brake', 'bump', 'lap'])
    expect(driven('vpp-hatchback', drive, set).find('best-shift-rpm')).toBeUndefined();
});

test('shifting to and fro among reverse gears is not taken for forward gears', () => {
  const set = {
    'gearbox.reverseGearRatios': '-3.3,-2',
    'gearbox.manualShiftTime': '1',
    'gearbox.automaticShiftReverseGears': '1',
    'gearbox.autoShiftUpRevs': '4500',
    'gearbox.autoShiftDownRevs': '3000',
  };
  const { shifts, find } = driven(
    'vpp-hatchback',
    'slope: -10\nsteps: [{ throttle: -1, for: 30 }]',
    set,
  );
  expect(shifts.filter(({ cause }) => cause === 'down-threshold').length).toBeGreaterThan(2);
  expect(find('gear-hunting')).toBeUndefined();
});
