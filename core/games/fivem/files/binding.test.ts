import { describe, expect, test } from 'vitest';
import { checkFile, surveyFolder } from '../../files.ts';
import { planEdits } from '../../../changes/plan-edits.ts';
import { changed, drive, infoOf, lua, sample, TYRES, VEHICLES } from '../testing/garage.ts';

const SPRINT = [{ throttle: 1, for: 5 }];

/** The settings file that accepting the suggestions writes. */
function boundSettings(setup) {
  const cures = drive(setup, SPRINT).findings.filter(({ code }) => code === 'unbound-keys');
  const planned = planEdits(setup, Object.assign({}, ...cures.map(({ cure }) => cure.set)));
  expect(planned.map(({ file }) => file.path)).toEqual(['built-in:settings.yaml']);
  return { path: 'mod/settings.yaml', text: planned[0].text };
}

describe('cars under other key names', () => {
  const usual = lua(`x = { sultan = {
    chassis = { curbWeight = 1300.0, topSpeed = 220.0 },
    engine = { power = 0.3, torqueCurve = { { rpm = 1000, torque = 200 }, { rpm = 6000, torque = 320 } } },
    forcedInduction = { isTurbocharged = true, torqueGain = 0.2 } } }`);

  test.each([
    'Config.Vehicles = { sultan = { weight = 1300.0, horsepower = 0.3, vmax = 220.0, dyno = { { 1000, 200 }, { 6000, 320 } }, turbo = true, boost = 0.2 } }',
    'return { sultan = { body = { mass = 1300.0, maxSpeed = 220.0 }, motor = { power = 0.3, curve = { [1000] = 200, [6000] = 320 }, turbo = true, gain = 0.2 } } }',
    'x = { sultan = { Chassis = { CurbWeight = 1300.0, TopSpeed = 220.0 }, Engine = { Power = 0.3, TorqueCurve = { { RPM = 1000, Nm = 200 }, { RPM = 6000, Nm = 320 } }, Turbo = true, Boost = 0.2 } } }',
  ])('drive as the usual names do, once the suggestions are kept: %#', (text) => {
    const file = lua(text);
    expect(surveyFolder([file]).map(({ name }) => name)).toEqual(['sultan']);
    expect(infoOf({ files: [file] }).notes).toContainEqual(expect.stringContaining('bind those'));
    const settings = boundSettings({ files: [file] });
    const { run, findings } = drive({ files: [file, settings] }, SPRINT);
    expect(run.channels.speed).toEqual(drive({ files: [usual] }, SPRINT).run.channels.speed);
    expect(findings.map(({ code }) => code)).not.toContain('unbound-keys');
    expect(checkFile(file, [], settings)).toEqual([]);
  });

  test.each([
    ['config', 'Config = { Cars = { a = { masse = 1300, force = 0.3, vitesse = 220 } } }'],
    ['vehicle_config', 'x = { a = { masse = 1300, force = 0.3 } }'],
  ])('in %s.lua, with no familiar key, are still cars, and any key can be bound', (name, text) => {
    const setup = { files: [lua(text, name)] };
    const binding = infoOf(setup).fields.find(({ key }) => key === 'bind.curbWeight');
    expect(binding.spec.choices.map(({ value }) => value)).toContain('masse');
    const set = { 'bind.curbWeight': 'masse' };
    expect(infoOf({ ...setup, set }).values['handling.fMass'].value).toBe(1300);
    const [{ text: written }] = planEdits(setup, { ...set, 'chassis.curbWeight': '1250' });
    expect(written).toBe(text.replace('1300', '1250'));
  });

  test('the likely key is offered first, and marked', () => {
    const file = changed(VEHICLES, 'curbWeight = 1180.0', 'seats = 4, kerbMass = 1180.0');
    const { spec } = infoOf({ files: [file] }).fields.find(({ key }) => key === 'bind.curbWeight');
    expect(spec.choices.map(({ label }) => label)).toEqual([
      'None',
      'chassis.kerbMass (likely)',
      'chassis.seats',
    ]);
  });
});

describe('a compound’s quantities whose names aren’t known', () => {
  const own = 'baseTemp = 40, wearRate = 3, friction = { longitudinal = 1.1, lateral = 0.8 },';
  const tyres = changed(TYRES, 'peakTractionG = 2.25,', `peakTractionG = 2.25, ${own}`);
  const asSettings = {
    'compound.baseTemperature': 40,
    'compound.wearRate': 3,
    'compound.longitudinalFriction': 1.1,
    'compound.lateralFriction': 0.8,
  };

  test('act the same as settings and as bound keys', () => {
    const setup = { files: [VEHICLES, tyres], vehicle: 'corsairs' };
    const bound = { ...setup, files: [...setup.files, boundSettings(setup)] };
    const { metrics, channels } = drive(bound, 'skidpad').run;
    expect(metrics).toEqual(drive(sample('corsairs', asSettings), 'skidpad').run.metrics);
    const plain = drive(setup, 'skidpad').run.metrics;
    expect(channels.tyreTemperature[0]).toBe(40);
    expect(metrics.maxLateralG).toBeLessThan(0.9 * plain.maxLateralG);
    expect(metrics.tyreWear).toBeGreaterThan(plain.tyreWear);
  });

  test('are never written into the user’s file', () => {
    const planned = planEdits(sample('corsairs'), { 'compound.wearRate': '2' });
    expect(planned.map(({ file }) => file.path)).toEqual(['built-in:settings.yaml']);
  });
});
