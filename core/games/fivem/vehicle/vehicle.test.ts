import { describe, expect, test } from 'vitest';
import { changesBetween } from '../../../analysis/compare.ts';
import { checkFile } from '../../files.ts';
import { prepare } from '../../setup.ts';
import {
  CAR,
  changed,
  drive,
  HANDLING,
  infoOf,
  lua,
  sample,
  TYRES,
  valuesOf,
  VEHICLES,
} from '../testing/garage.ts';

const pico = (set = {}, handling = HANDLING) => ({ files: [VEHICLES, TYRES, handling], set });

function handlingOf(setup) {
  const own = Object.entries(valuesOf(setup)).filter(([path]) => path.startsWith('handling.'));
  return Object.fromEntries(own.map(([path, value]) => [path.slice(9), Number(value.toFixed(6))]));
}

describe('the overrides', () => {
  const FROM_TYRES = {
    fTractionCurveMax: 2.05,
    fTractionCurveMin: 1.845,
    fTractionCurveLateral: 14.5,
    fLowSpeedTractionLossMult: 0.01,
  };
  const base = handlingOf({ files: [HANDLING], vehicle: 'pico16t' });

  test('write mass, drag, top speed, roll centres and grip, and nothing else', () => {
    expect(handlingOf(pico())).toEqual({
      ...base,
      ...FROM_TYRES,
      fMass: 1180,
      fInitialDragCoeff: 0.33,
      fInitialDriveMaxFlatVel: 185 * 0.75,
      fRollCentreHeightFront: 0.0264,
      fRollCentreHeightRear: 0.24,
    });
    expect(infoOf(pico()).values['body.mass']).toMatchObject({
      before: 1150,
      source: { location: { file: VEHICLES.path, line: 20 } },
    });
  });

  test('are off while the Handling Editor is active, but the multiplier and the tyres stay', () => {
    const setup = pico({ handlingEditor: 'true' });
    expect(handlingOf(setup)).toEqual({ ...base, ...FROM_TYRES });
    const { values, ignored } = infoOf(setup);
    expect(values['engine.peakMultiplier'].value).toBeCloseTo(0.7502, 4);
    expect(ignored.find(({ key }) => key === 'chassis.topSpeed').reason).toContain(
      'Handling Editor',
    );
  });

  test.each([{ 'tyre.useTyreCompound': 'false' }, { 'tyre.tyreCompound': 'street' }])(
    'leave the base grip with %o',
    (set) => {
      expect(handlingOf(pico(set))).toMatchObject({ fTractionCurveMax: 2.1, fMass: 1180 });
    },
  );

  test('leave the roll centres without useAutoCom, and follow the two scales', () => {
    const set = { 'script.dragScale': '30', 'script.topSpeedScale': '1' };
    expect(handlingOf(pico({ ...set, 'chassis.useAutoCom': 'false' }))).toMatchObject({
      fRollCentreHeightRear: 0.34,
      fInitialDragCoeff: 9.9,
      fInitialDriveMaxFlatVel: 185,
    });
  });

  test('have the script’s defaults', () => {
    const files = [lua(`x = { a = ${CAR.replace('curbWeight = 1400.0, topSpeed = 200.0', '')} }`)];
    expect(handlingOf({ files })).toMatchObject({
      fMass: 1500,
      fInitialDragCoeff: 0.2,
      fInitialDriveMaxFlatVel: 0.95 * 200 * 0.75,
      fInitialDriveForce: 0.3,
    });
  });

  test('read a shift time above 5 as milliseconds', () => {
    const rate = (time) =>
      handlingOf(sample('corsairs', { 'transmission.shiftingTime': time }))
        .fClutchChangeRateScaleUpShift;
    expect([rate(300), rate(0.3)]).toEqual([3, 3]);
  });

  test('go onto the entry that handlingName picks', () => {
    const setup = { ...pico({ handlingName: 'tourwagon' }), vehicle: 'corsairs' };
    expect(handlingOf(setup)).toMatchObject({ fInitialDriveForce: 0.24, fMass: 1420 });
  });
});

describe('what the views get', () => {
  const { info, run } = drive(sample('corsairs'), 'launch');

  test('a picker of cars, and one of tyres', () => {
    expect(info.choices.map(({ chosen, names }) => [chosen, names.join(' ')])).toEqual([
      ['corsairs', 'pico16t corsairs marauderv8 stralegt'],
      ['Sport', 'Street Sport Race Slick Drift Stock'],
    ]);
  });

  test('the traction curve cold, warm and hot', () => {
    expect(info.frictionPlots[0].curves.map(({ id, points }) => [id, ...points[1]])).toEqual(
      Object.entries({ cold: 0.94, warm: 1.03, hot: 0.82 }).map(([id, factor]) => [
        id,
        expect.closeTo(13.5 / 2, 9),
        expect.closeTo(2.25 * factor, 9),
      ]),
    );
  });

  test('handles that each lead to a field', () => {
    const keys = [...info.frictionPlots, info.torquePlot]
      .flatMap(({ curves }) => curves.flatMap(({ handles = [] }) => handles))
      .flatMap(({ x, y }) => [x?.key, y?.key].filter(Boolean));
    expect(keys.length).toBeGreaterThan(20);
    expect(info.fields.map(({ key }) => key)).toEqual(expect.arrayContaining(keys));
  });

  test('a pipeline whose factors multiply to physicsTorque, and the state bags', () => {
    const rows = info.panels.flatMap(({ sections }) => sections.flatMap((section) => section.rows));
    const now = ({ value, channel }) => value ?? run.channels[channel][100];
    expect(rows.map(now)).not.toContain(undefined);
    const [product, ...factors] = [
      'physicsTorque',
      'Torque f',
      'Power f',
      'Weight f',
      'Induction',
    ].map((start) => now(rows.find(({ label }) => label.startsWith(start))));
    expect(factors.reduce((a, b) => a * b)).toBeCloseTo(product, 12);
    const bag = info.panels[1].sections.find(({ title }) => title === 'dynamic:tyre:config');
    expect(bag.rows).toContainEqual(expect.objectContaining({ label: 'muHot', value: 0.82 }));
  });

  test.each([
    [{ 'tcs.enabled': false }, 'tcs.enabled'],
    [{ 'heat.slideScale': 5 }, 'heat.slideScale'],
    [{ 'engine.torqueCurve.2.torque': 310 }, 'engine.torqueAt.2000rpm'],
  ])('the change %o between A and B', (set, path) => {
    expect(changesBetween(info, infoOf(sample('corsairs', set)))).toMatchObject([{ path }]);
  });

  test('assumed constants as settings, labelled so, each of which changes a drive', () => {
    const setup = (set) => sample('marauderv8', set);
    const assumed = infoOf(setup()).fields.filter(
      ({ spec, file, inert }) => !file && spec.assumed && !inert && spec.type === 'number',
    );
    expect(assumed.length).toBeGreaterThan(40);
    expect(new Set(assumed.map(({ source }) => source.kind))).toEqual(new Set(['assumed']));
    const steps = [
      { throttle: 1, for: 8 },
      { steer: 0.4, handbrake: 1, for: 1 },
      { steer: 1, handbrake: 0, for: 4 },
      { tcs: 'off', esc: 'off', steer: 0.3, for: 5 },
      { throttle: 0, brake: 0.5, for: 1 },
    ];
    const hot = { 'compound.baseTemperature': 125 };
    const endOf = (set) =>
      Object.values(drive(setup({ ...hot, ...set }), steps).run.channels)
        .map((column) => column.at(-1))
        .join();
    const before = endOf({});
    const idle = assumed.filter(({ key, spec }) =>
      spec.range.every((end) => endOf({ [key]: end }) === before),
    );
    // The road is dry.
    expect(idle.map(({ key }) => key)).toEqual(['grip.snow', 'base.fTractionLossMult']);
  });
});

describe('the handling.meta export', () => {
  function exported(given, existing = undefined) {
    const { game, setup } = prepare(given);
    return game.export(setup, { name: 'Out', freshId: '', existing: () => existing });
  }
  const alone = ({ file }, vehicle) => ({ files: [file], vehicle });

  test('changes only the overridden values, and keeps sub-handling, comments and line ends', () => {
    const own = changed(HANDLING, '<fOilVolume', "<!-- a -- b --><fNew  value='1'/><fOilVolume");
    const source = { ...own, text: own.text.replaceAll('\n', '\r\n') };
    const result = exported(pico({}, source));
    const lines = result.file.text.split('\r\n');
    const differing = source.text
      .split('\r\n')
      .flatMap((line, i) => (line === lines[i] ? [] : [lines[i].trim()]));
    expect(differing).toEqual([
      '<fMass value="1180.000000" />',
      '<fInitialDragCoeff value="0.330000" />',
      '<fInitialDriveMaxFlatVel value="138.750000" />',
      '<fTractionCurveMax value="2.050000" />',
      '<fTractionCurveMin value="1.845000" />',
      '<fTractionCurveLateral value="14.500000" />',
      '<fLowSpeedTractionLossMult value="0.010000" />',
      '<fRollCentreHeightFront value="0.026400" />',
      '<fRollCentreHeightRear value="0.240000" />',
      '<!-- Exported by Skidpad -->',
    ]);
    expect(handlingOf(alone(result, 'pico16t'))).toEqual(handlingOf(pico()));
  });

  test('adds an overridden element that the file lacks', () => {
    const result = exported(pico({}, changed(HANDLING, '<fMass value="1150.000000" />', '')));
    expect(result.file.text).toContain('</handlingName>\n      <fMass value="1180.000000" />');
  });

  test('leaves upgrades out, since the game adds them', () => {
    expect(exported(pico({ 'upgrades.engine': 'true' })).file).toEqual(exported(pico()).file);
  });

  test('with no base car is a whole, clean file for that car, and says what is generic', () => {
    const result = exported(sample('corsairs'));
    // The script writes a real-world drag coefficient.
    expect(checkFile(result.file)).toMatchObject([{ code: 'handling-far-from-stock', line: 8 }]);
    expect(infoOf(alone(result)).choices[0].names).toEqual(['CORSAIRS']);
    expect(handlingOf(alone(result))).toEqual(handlingOf(sample('corsairs')));
    expect(result.notes.at(-1)).toContain('generic values');
  });

  test('in the mod folder is never taken for the base car', () => {
    const file = { ...exported(sample('corsairs')).file, path: 'mod/handling.meta' };
    expect(infoOf({ ...sample('corsairs'), neighbours: [file] })).toEqual(
      infoOf(sample('corsairs')),
    );
  });

  test('may replace an earlier export, and asks before any other file', () => {
    expect(exported(pico(), exported(pico()).file.text).replacesAnother).toBe(false);
    expect(exported(pico(), HANDLING.text).replacesAnother).toBe(true);
  });
});
