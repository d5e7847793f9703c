import { describe, expect, test } from 'vitest';
import { builtInDrive } from '../../drives/built-in.ts';
import { GAMES } from '../../games/index.ts';
import { provenCure } from '../cure.ts';
import { evaluate } from '../evaluate.ts';

const examples = GAMES.flatMap((game) => game.examples);
const setupOf = (id, set = {}) => ({ files: examples.find((one) => one.id === id).files, set });
const findingIn = (code, id, drive, set) =>
  evaluate(setupOf(id, set), builtInDrive(drive)).findings.find((one) => one.code === code);

// prettier-ignore
const FOUND = [
  ['limited-by-cap', 'unturned-ungeared', 'top-speed', {}, 'Speed_Max'],
  ['limited-by-wheel-damping', 'unturned', 'top-speed', {}, 'Wheel_Damping_Rate'],
  ['limited-by-drag', 'vpp-hatchback', 'top-speed', {}, 'aero.0.dragCoefficient'],
  ['limited-by-gearing', 'vpp-truck', 'top-speed', {}, 'gearbox.forwardGearRatios.11'],
  ['limited-by-gearing', 'fivem-handling', 'top-speed', {}, 'chassis.topSpeed'],
  ['understeer', 'unturned', 'skidpad', {}, 'Wheel_Friction_Sideways.Stiffness'],
];

// prettier-ignore
const CURED = [
  ['stuck-in-wheelspin', 'unturned', 'top-speed', { Wheel_Mass: '0.3' }],
  ['snap-back', 'unturned', 'top-speed', { Speed_Max: '10' }],
  ['locked-brakes', 'fivem-garage', 'brake', {}],
  ['bottoming-out', 'vpp-hatchback', 'bump', {}],
  ['too-little-damping', 'unturned', 'bump', { Wheel_Suspension_Damper: '0.2' }],
  ['too-much-damping', 'unturned', 'bump', { Wheel_Suspension_Damper: '7' }],
  ['chattering-wheels', 'unturned', 'top-speed', { Wheel_Mass: '1', 'Wheel_Friction_Forward.Stiffness': '30', Wheel_Damping_Rate: '0.02', EngineMaxTorque: '1' }],
  ['rollover', 'unturned', 'turn', { 'Wheel_Friction_Sideways.Stiffness': '6' }],
];

test.each(FOUND)('%s: %s, tied to a moment and a line', (code, id, drive, set, key) => {
  const finding = findingIn(code, id, drive, set);
  expect(finding).toMatchObject({ key, location: { line: expect.any(Number) } });
  expect(finding.time).toBeGreaterThan(0);
});

describe('a proven cure removes its finding', () => {
  test.each(CURED)('%s', (code, id, drive, set) => {
    expect(findingIn(code, id, drive, set)).toHaveProperty('cure');
    const cure = provenCure(setupOf(id, set), builtInDrive(drive), code);
    expect(cure).toBeDefined();
    expect(findingIn(code, id, drive, { ...set, ...cure })).toBeUndefined();
  });

  test('or, for a resistance, reaches the speed that the files ask for', () => {
    const [set, drive] = [{ Wheel_Damping_Rate: '0.25' }, builtInDrive('top-speed')];
    const cure = provenCure(setupOf('unturned', set), drive, 'limited-by-wheel-damping');
    const { topSpeed } = evaluate(setupOf('unturned', { ...set, ...cure }), drive).run.metrics;
    expect(topSpeed).toBeGreaterThan(0.97 * 1.25 * 29);
  });

  test('and there is none for a finding that isn’t there', () => {
    expect(provenCure(setupOf('unturned'), builtInDrive('launch'), 'rollover')).toBeUndefined();
  });
});

test('a vehicle that outruns its cap is not said to be held by it', () => {
  const set = { Root_Drag_Multiplier: '0.5', Wheel_Damping_Rate: '0.05' };
  const { findings } = evaluate(setupOf('unturned-ungeared', set), builtInDrive('top-speed'));
  const limit = findings.find(({ code }) => code.startsWith('limited-by'));
  expect(limit.code).not.toBe('limited-by-cap');
  expect(limit.message).toContain('past the 63 km/h');
});

test('going end over end is blamed on power, not on side grip', () => {
  const set = { EngineMaxTorque: '12', 'Wheel_Friction_Sideways.Stiffness': '1.1' };
  const finding = findingIn('rollover', 'unturned', 'hill', set);
  expect(finding).toMatchObject({
    key: 'EngineMaxTorque',
    message: expect.stringContaining('end over end'),
  });
});

test('a handbrake turn is oversteer', () => {
  const text =
    'steps:\n- { throttle: 1, until: { speed: 25 } }\n- { throttle: 0, steer: 1, handbrake: 1, for: 3 }';
  const { findings } = evaluate(setupOf('vpp-saloon'), { path: 'spin.yaml', text });
  expect(findings.map(({ code }) => code)).toContain('oversteer');
});

test.each(examples)('the example $id starts with no warning', ({ files }) => {
  const { findings } = evaluate({ files }, builtInDrive('top-speed'));
  expect(findings.filter(({ severity }) => severity === 'warning')).toEqual([]);
});

test('dampers that no file gives are no fault to cure', () => {
  const text = 'Type Vehicle\nSpeed_Max 14\nFuel 1\n';
  const setup = { files: [{ path: 'Van/Van.dat', text }], set: { 'body.mass': '5' } };
  const found = evaluate(setup, builtInDrive('bump')).findings.find(
    ({ code }) => code === 'too-little-damping',
  );
  expect(found).toMatchObject({
    severity: 'info',
    message: expect.stringContaining('are assumed'),
  });
  expect(found.cure).toBeUndefined();
});
