import { describe, expect, test } from 'vitest';
import { builtInDrive } from '../../drives/built-in.ts';
import { checkScript } from '../../drives/read-script.ts';
import { metricsToShow } from '../drive-table.ts';
import { evaluate } from '../evaluate.ts';
import { measure } from '../measure.ts';
import { tune } from '../studies/tune.ts';
import { example, workers, written } from '../testing/examples.ts';

const FIGURES = ['driftTime', 'driftAngle', 'driftSpeed', 'driftRecovers'];

const handling = (values) => {
  const all = {
    ...{ fMass: 1400, fInitialDragCoeff: 9, fDriveBiasFront: 0, nInitialDriveGears: 6 },
    ...{
      fDriveInertia: 1,
      fClutchChangeRateScaleUpShift: 2.5,
      fClutchChangeRateScaleDownShift: 2.5,
    },
    ...{
      fInitialDriveMaxFlatVel: 155,
      fBrakeForce: 0.7,
      fBrakeBiasFront: 0.6,
      fHandBrakeForce: 0.6,
    },
    ...{ fTractionBiasFront: 0.49, fSuspensionForce: 2.2, fAntiRollBarForce: 0.7 },
    ...{ fRollCentreHeightFront: 0.3, fRollCentreHeightRear: 0.3 },
    ...values,
  };
  const elements = Object.entries(all).map(([name, value]) => `<${name} value="${value}" />`);
  const text = `<CHandlingDataMgr><HandlingData><Item type="CHandlingData"><handlingName>CAR</handlingName>
<vecCentreOfMassOffset x="0" y="0" z="0" /><vecInertiaMultiplier x="1" y="1.3" z="1.5" />
${elements.join('\n')}</Item></HandlingData></CHandlingDataMgr>`;
  return { files: [{ path: 'handling.meta', text }] };
};
const SLIDER = {
  ...{ fInitialDriveForce: 0.4, fSteeringLock: 60, fLowSpeedTractionLossMult: 0 },
  ...{ fTractionCurveMax: 1.4, fTractionCurveMin: 1.35, fTractionCurveLateral: 30 },
};
const PLAIN = {
  ...{ fInitialDriveForce: 0.3, fSteeringLock: 38, fLowSpeedTractionLossMult: 1 },
  ...{ fTractionCurveMax: 2.3, fTractionCurveMin: 2.1, fTractionCurveLateral: 22 },
};

const unturned = (keys, wheel) => {
  const wheels = [0, 1, 2, 3].map((i) => `{\nWheelColliderPath Tires/Tire_${i}\n${wheel(i)}\n}`);
  const text = `GUID f8c12d010f399625350029459cbddaef\nType Vehicle\nSpeed_Min -6\nBrake 32\n${keys}\nWheelConfigurations\n[\n${wheels.join('\n')}\n]\n`;
  return { files: [{ path: 'Bundles/Car/Car.dat', text }] };
};
const geared = (steering, isPowered) =>
  unturned(
    `${steering}\nSpeed_Max 16\nForwardGearRatios\n[\n14\n9\n]\nEngineMaxTorque 5.5`,
    (i) => `IsColliderSteered ${i < 2}\nIsColliderPowered ${isPowered(i)}`,
  );

const script = (...steps) => ({ path: 'mine.yaml', text: `steps: [${steps.join(', ')}]` });
const drift = (setup) => evaluate(setup, builtInDrive('drift'));
const findingOf = ({ findings }) => findings.find(({ code }) => code.includes('drift'));
const shown = ({ run }) => metricsToShow([run]).map(({ name }) => name);
const mean = (values) => values.reduce((a, b) => a + b) / values.length;

describe('the drift drive', () => {
  test('a car set up to slide holds a drift longer than a plain one', () => {
    const [slider, plain] = [SLIDER, PLAIN].map((values) => drift(handling(values)));
    expect(slider.run.metrics.driftTime).toBeGreaterThan(2 * plain.run.metrics.driftTime);
    expect(slider.run.metrics.driftRecovers).toBe(1);
    expect(shown(slider)).toEqual(expect.arrayContaining([...FIGURES, 'maxYawRate']));
    expect(shown(slider)).not.toContain('maxHeight');
  });

  test('its figures are those of the recorded slide, which is countersteered and no mishap', () => {
    const setup = example('vpp-saloon');
    const { run, findings } = drift(setup);
    const { from, to } = run.drift.slide;
    const during = (name) => run.channels[name].subarray(from, to);
    expect(run.metrics.driftTime).toBeGreaterThan(15);
    expect(run.metrics.driftTime).toBeCloseTo(run.channels.time[to] - run.channels.time[from], 9);
    expect(run.metrics.driftAngle).toBeCloseTo(-mean(during('bodySlip')), 6);
    expect(run.metrics.driftSpeed).toBeCloseTo(mean(during('speed')), 6);
    expect(mean(during('yawRate'))).toBeGreaterThan(20);
    expect(mean(during('steer'))).toBeLessThan(-0.3);
    expect(run).toMatchObject({
      mishaps: {},
      withheld: {},
      metrics: { brakingDistance: null, turnRadius: null },
    });
    expect(findings.map(({ code }) => code).join()).not.toMatch(/drift|oversteer/);
    expect(run.metrics).toMatchObject(measure(setup, { metrics: FIGURES }));
  });

  test('a script’s own drift goes to either side, at up to the angle that it asks for', () => {
    const [right, left, wider] = [20, -20, 30].map(
      (angle) =>
        evaluate(
          handling({ ...SLIDER, fTractionBiasFront: 0.58 }),
          script(`{ drift: ${angle}, for: 15 }`),
        ).run,
    );
    expect(right.metrics.driftTime).toBeGreaterThan(10);
    expect(right.metrics.driftAngle).toBeLessThan(20);
    expect(wider.metrics.driftAngle).toBeGreaterThan(20);
    expect(wider.metrics.driftAngle).toBeLessThan(30);
    expect(left.metrics.driftAngle).toBeCloseTo(right.metrics.driftAngle, 0);
    expect(left.channels.bodySlip.at(-1)).toBeGreaterThan(10);
    expect(right.metrics.driftRecovers).toBeNull();
  });

  test('an Unturned car gets slip figures, and no row for a heat that it lacks', () => {
    const result = drift(geared('Steer_Min 14\nSteer_Max 28', (i) => i >= 2));
    expect(shown(result)).toEqual(expect.arrayContaining(['peakBodySlip', 'peakSlip', ...FIGURES]));
    expect(shown(result)).not.toContain('peakTyreTemperature');
    expect(result.run.metrics.peakBodySlip).toBeGreaterThan(1);
    expect(result.run.channels.time.at(-1)).toBeLessThan(33);
    expect(findingOf(result)).toMatchObject({
      code: 'wont-drift',
      key: 'Wheel_Friction_Sideways.Stiffness',
    });
  });

  test('an Unturned car with four driven wheels drifts on little side grip', () => {
    const car = geared('Steer_Min 35\nSteer_Max 40', () => true);
    const timeOn = (stiffness) =>
      measure(
        { ...car, set: { 'Wheel_Friction_Sideways.Stiffness': stiffness } },
        { metrics: ['driftTime'] },
      ).driftTime;
    expect(timeOn('1')).toBeLessThan(1);
    expect(timeOn('0.12')).toBeGreaterThan(5);
  });

  test.each(['unturned', 'fivem-garage', 'vpp-saloon'])('suits %s, as a comparison', (id) => {
    const { info } = evaluate(example(id), script('{ for: 0.1 }'));
    expect(info.drives).toContain('drift');
    for (const name of FIGURES) expect(info.caveats[name]).toMatch(/compare tunes/);
  });
});

describe('its findings', () => {
  test.each([
    ['too little power', SLIDER, 'drift-dies', 'fInitialDriveForce'],
    [
      'front-wheel drive',
      { ...SLIDER, fDriveBiasFront: 1 },
      /wont-drift|drift-dies/,
      'fDriveBiasFront',
    ],
  ])('name the key for %s, and its cure holds a longer drift', (_, values, code, key) => {
    const setup = handling(values);
    const before = drift(setup);
    const finding = findingOf(before);
    expect(finding.code).toMatch(code);
    expect(finding.key).toBe(key);
    const after = drift({ ...setup, set: finding.cure.set });
    expect(after.run.metrics.driftTime).toBeGreaterThan(before.run.metrics.driftTime);
  });

  test('name the lock when countersteer can’t catch a spin, which withholds nothing', () => {
    const loose = { fSteeringLock: 20, fTractionBiasFront: 0.7, fTractionCurveMin: 0.8 };
    const result = drift(handling({ ...SLIDER, ...loose }));
    expect(result.run).toMatchObject({ metrics: { driftRecovers: 0 }, mishaps: {} });
    expect(findingOf(result)).toMatchObject({ code: 'drift-spins', key: 'fSteeringLock' });
  });
});

test('a plain car is tuned to hold a drift for at least the time asked', async () => {
  const setup = handling(PLAIN);
  const { reached, values } = await tune(workers, { setup, targets: { driftTime: 15 } });
  expect(reached).toBe(true);
  expect(drift(written(setup, values)).run.metrics.driftTime).toBeGreaterThan(14.85);
});

test('a tank’s pivot, in a user’s script, gives its rate of turn', () => {
  const tank = unturned(
    'Speed_Max 8\nCrawlerTrackSteering_Torque 40\nCrawlerTrackSteering_SidewaysFrictionMultiplier 0.25',
    () => 'SteeringMode CrawlerTrack\nIsColliderPowered true',
  );
  const result = evaluate(tank, script('{ steer: 1, for: 6 }'));
  const { metrics, channels } = result.run;
  expect(shown(result)).toContain('maxYawRate');
  expect(metrics.maxYawRate).toBeCloseTo(Math.max(...channels.yawRate.map(Math.abs)), 9);
  expect(metrics.maxYawRate).toBeCloseTo(401, -1);
});

test.each([
  ['{ drift: 5, for: 1 }', /at least 15 degrees/],
  ['{ drift: on, for: 1 }', /drift takes a number from -60 to 60/],
  ['{ drift: 30, throttle: 1, for: 1 }', /throttle can’t be set in a drift step/],
])('%s is refused', (step, message) => {
  expect(checkScript(script(step))[0].message).toMatch(message);
});
