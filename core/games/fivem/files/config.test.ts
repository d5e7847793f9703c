import { describe, expect, test } from 'vitest';
import { checkFile, completeAt, keyAt, surveyFolder } from '../../files.ts';
import { identify } from '../../index.ts';
import { prepare } from '../../setup.ts';
import {
  CAR,
  changed,
  drive,
  edited,
  HANDLING,
  infoOf,
  lua,
  sample,
  TYRES,
  valuesOf,
  VEHICLES,
} from '../testing/garage.ts';

const namesIn = (file) => surveyFolder([file]).map(({ name }) => name);
const fieldOf = (setup, key) => infoOf(setup).fields.find((field) => field.key === key);
const lineOf = ({ text }, part) => text.slice(0, text.indexOf(part)).split('\n').length;

describe('finding cars', () => {
  test.each([
    `vehicleConfig = { adder = ${CAR} }`,
    `Config = Config or {}\nConfig.Cars = {}\nConfig.Cars["ADDER"] = ${CAR}`,
    `Config.Handling.Anything = { [\`adder\`] = ${CAR} }`,
    `local t = {} t[GetHashKey("Adder")] = ${CAR} return t`,
    `return { [joaat('adder')] = ${CAR} }`,
    `/* a */ x = { --[[ b ]] [0xB779A091] = ${CAR}; } -- c`,
    `x = { [-1216765807] = ${CAR} }`,
    `local shared <const> = ${CAR}\r\nx = { other = shared, adder = shared }`,
    `x = { ${CAR.replace('{', '{ model = `adder`,')} }`,
    `x = { other = { label = "A", tune = ${CAR} }, adder = { label = "B", tune = ${CAR} } }`,
    `local w = 700 w *= 2 x = { adder = ${CAR.replace('1400.0', 'w, at = vec3(1, 2, 3)')} }`,
  ])('the Adder is found in %s', (text) => {
    expect(valuesOf({ files: [lua(text)], vehicle: 'adder' })).toMatchObject({
      'handling.fMass': 1400,
      'engine.ptwRatio': 0.25 / 1400,
    });
  });

  test('a long file finds its compounds and a late car’s base, as a short one does', () => {
    const cars = Array.from({ length: 1000 }, (_, i) => `car${i} = ${CAR},\n`).join('');
    const long = lua(`x = { ${cars} pico16t = ${CAR} }`);
    const filesOf = (file) =>
      prepare({ files: [file], neighbours: [TYRES, HANDLING], vehicle: 'PICO16T' }).setup.files;
    expect(filesOf(long).slice(1)).toEqual([TYRES, HANDLING]);
    expect(filesOf(lua(long.text + TYRES.text)).slice(1)).toEqual([HANDLING]);
  });

  test('a car that a file returns bare has the file’s name', () => {
    expect(namesIn(lua(`return ${CAR}`, 'adder'))).toEqual(['adder']);
  });

  test('one file may hold cars and compounds', () => {
    const files = [lua(`${VEHICLES.text}\n${TYRES.text.replace('tireConfig', 'tyreConfig')}`)];
    expect(valuesOf({ files, vehicle: 'corsairs' })).toEqual(valuesOf(sample('corsairs')));
  });

  test.each([
    'fx_version "cerulean"\nshared_scripts { "config.lua" }',
    'Config = { Vehicles = { adder = { price = 9000, seats = 2, stock = 3 } } }',
    'RegisterCommand("car", function() print(1) end)',
  ])('a resource’s other scripts are left alone: %s', (text) => {
    expect(identify(lua(text))).toBeUndefined();
  });

  test('a folder pairs a car with the nearest tyres and the handling.meta that names it', () => {
    const far = { ...TYRES, path: 'other/tire_config.lua' };
    const below = { ...TYRES, path: 'mod/vehicle_configs/tire_config.lua' };
    const neighbours = [far, below, TYRES, HANDLING, VEHICLES];
    const filesOf = (vehicle) => prepare({ files: [VEHICLES], neighbours, vehicle }).setup.files;
    expect(filesOf('pico16t')).toEqual([VEHICLES, TYRES, HANDLING]);
    expect(filesOf('corsairs')).toEqual([VEHICLES, TYRES]);
  });

  test('a tyre config alone drives an example car, labelled as a stand-in', () => {
    const info = infoOf({ files: [lua('t = { Rally = { peakTractionG = 1.9 } }')] });
    expect(info.values['handling.fTractionCurveMax'].value).toBe(1.9);
    expect(info.notes).toContainEqual(expect.stringContaining('example car pico16t stands in'));
  });

  test('an unknown car or compound is refused, with a suggestion', () => {
    expect(() => infoOf(sample('corsair'))).toThrow('Did you mean corsairs?');
    expect(() => infoOf(sample('corsairs', {}, 'Slik'))).toThrow('Did you mean Slick?');
  });
});

describe('bad input', () => {
  const broken = changed(VEHICLES, 'power = 0.26,', 'power = 0.26');
  const line = lineOf(broken, 'ptwRatio = 1.54e-4');

  test('a syntax error names its line, and the cars before it still drive', () => {
    expect(checkFile(broken).filter(({ severity }) => severity === 'error')).toMatchObject([
      { code: 'lua-syntax', line },
    ]);
    const { run, info } = drive({ files: [broken, TYRES], vehicle: 'corsairs' }, 'launch');
    expect(run.metrics).toEqual(drive(sample('corsairs'), 'launch').run.metrics);
    expect(info.notes).toContainEqual(expect.stringContaining(`vehicle_config.lua:${line}`));
  });

  test.each(['marauderv8', 'stralegt'])(
    '%s, at or after it, is refused at that line',
    (vehicle) => {
      const refusal = expect.objectContaining({ place: expect.objectContaining({ line }) });
      expect(() => infoOf({ files: [broken], vehicle })).toThrow(refusal);
      expect(() => edited(broken, `${vehicle}.engine.power`, 0.3)).toThrow(refusal);
    },
  );

  test('os.execute and an endless loop are only text', () => {
    const file = lua(`os.execute("echo hello")\nwhile true do end\nx = { a = ${CAR} }`);
    expect(checkFile(file)).toMatchObject([1, 2].map((at) => ({ code: 'lua-not-run', line: at })));
    expect(valuesOf({ files: [file] })['engine.power']).toBe(0.25);
    expect(edited(file, 'a.engine.power', 0.3)).toBe(file.text.replace('0.25', '0.3'));
  });

  test('deep nesting is refused with the limit', () => {
    const file = lua(`x = ${'{'.repeat(50_000)}${'}'.repeat(50_000)}`);
    expect(checkFile(file)).toMatchObject([{ code: 'lua-too-deep', severity: 'error', line: 1 }]);
    expect(() => infoOf({ files: [file] })).toThrow('nested more than 100 deep');
  });

  test('what can’t be evaluated is read-only, and doesn’t stop the rest', () => {
    const file = lua(`x = { a = ${CAR.replace('1400.0', 'GetConvarInt("kg", 900)')} }`);
    expect(fieldOf({ files: [file] }, 'chassis.curbWeight')).toMatchObject({
      readOnly: expect.stringContaining('function call'),
      value: 1500,
      source: { kind: 'assumed' },
    });
    expect(() => edited(file, 'a.chassis.curbWeight', 900)).toThrow('read-only');
    expect(drive({ files: [file] }, 'launch').run.metrics.zeroTo100).toBeGreaterThan(0);
  });

  test('cars that code makes are listed, with the reason why they can’t be driven', () => {
    const file = lua('vehicleConfig = { a = make(1), b = make(2) }');
    expect(namesIn(file)).toEqual(['a', 'b']);
    expect(() => infoOf({ files: [file] })).toThrow('Code makes the car a');
  });

  test('a value that can’t be simulated is refused at its line', () => {
    const file = changed(VEHICLES, '1420.0', '0');
    expect(() => infoOf({ files: [file], vehicle: 'corsairs' })).toThrow(
      expect.objectContaining({
        message: 'corsairs: chassis.curbWeight is 0, and has to be above 0',
        place: expect.objectContaining({ line: lineOf(VEHICLES, '1420.0') }),
      }),
    );
  });
});

describe('edits', () => {
  test.each([
    [VEHICLES, 'corsairs.engine.power', 0.3, 'power = 0.28', 'power = 0.3'],
    [VEHICLES, 'CORSAIRS.chassis.topSpeed', 240, '235.0', '240.0'],
    [VEHICLES, 'marauderv8.engine.torqueCurve.3.torque', 640, 'torque = 600', 'torque = 640'],
    [VEHICLES, 'pico16t.tyre.tyreCompound', 'Race', "'Street'", "'Race'"],
    [VEHICLES, 'stralegt.engine.power', 0.31, 'power = GT_POWER', 'power = 0.31'],
    [VEHICLES, 'corsairs.engine.ptwRatio', 0.28 / 1420, '', ''],
    [
      VEHICLES,
      'marauderv8.forcedInduction.isSupercharged',
      true,
      '"Default" }',
      '"Default", isSupercharged = true }',
    ],
    [VEHICLES, 'vehicleConfig.corsairs.engine.power', 0.3, 'power = 0.28', 'power = 0.3'],
    [lua(`Config.Cars = { a = ${CAR} }`), 'Config.Cars.a.engine.power', 0.3, '0.25', '0.3'],
    [lua(`return { a = ${CAR} }`), 'return.a.engine.power', 0.3, '0.25', '0.3'],
    [TYRES, 'sport.peakTractionG', 2, '2.25', '2.0'],
    [HANDLING, 'tourwagon.fMass', 1800, '1750.000000', '1800.000000'],
    [HANDLING, 'pico16t.nInitialDriveGears', 7, 'Gears value="5"', 'Gears value="7"'],
  ])('change one value’s text: %#', (file, key, value, from, to) => {
    expect(edited(file, key, value)).toBe(changed(file, from, to).text);
  });

  test.each([
    ['engine.power', 0.3, 'Begin the key with the car’s name'],
    ['vehicleConfig.corsair.engine.power', 0.3, 'Did you mean corsairs?'],
    ['corsairs.engine.powr', 0.3, 'Did you mean engine.power?'],
    ['corsairs.engine.power', '0,3', 'a point for decimals'],
    ['corsairs.transmission.gearCount', 5.5, 'whole number'],
    ['corsairs.engine.torqueCurve.20.torque', 1, 'from 1 to 8'],
  ])('refuse %s=%s', (key, value, message) => {
    expect(() => edited(VEHICLES, key, value)).toThrow(message);
  });

  test('a set value goes to the chosen car, its compound or its base car', () => {
    const set = { 'engine.power': '0.3', peakTractionG: '2.4', fBrakeForce: '0.9' };
    const { files } = prepare({
      files: [VEHICLES, TYRES, HANDLING],
      vehicle: 'pico16t',
      set,
    }).setup;
    expect(files).toEqual([
      changed(VEHICLES, 'power = 0.22', 'power = 0.3'),
      changed(TYRES, '2.05', '2.4'),
      changed(HANDLING, 'Force value="0.620000"', 'Force value="0.900000"'),
    ]);
  });

  test.each([
    ['vehicle.engine.power', 'engine.power'],
    ['vehicleConfig.corsairs.engine.power', 'engine.power'],
    ['tireConfig.Sport.peakTractionG', 'peakTractionG'],
  ])('setting %s is setting %s', (long, short) => {
    const filesWith = (key) => prepare(sample('corsairs', { [key]: 0.3 })).setup.files;
    expect(filesWith(long)).toEqual(filesWith(short));
  });

  test('the window is told to ask before an expression is replaced', () => {
    const caution = (key) => fieldOf(sample('corsairs'), key).caution;
    expect(caution('engine.ptwRatio')).toContain('0.28 / 1420');
    expect(caution('engine.power')).toBeUndefined();
  });

  test('a garage of 1,000 cars with 80-point curves opens, and its last point can be edited', () => {
    const points = Array.from(
      { length: 80 },
      (_, i) => `{ rpm = ${1000 + 100 * i}, torque = 300 }`,
    );
    const car = CAR.replace(/\{ rpm.*400 \}/, points.join(',\n'));
    const cars = Array.from({ length: 1000 }, (_, i) => `car${i} = ${car},\n`);
    const file = lua(`vehicleConfig = {\n${cars.join('')}}`);
    expect(checkFile(file)).toEqual([]);
    expect(namesIn(file)).toHaveLength(1000);
    const text = edited(file, 'car999.engine.torqueCurve.80.torque', 444);
    expect(text === file.text.replace(/300(?= \} \} \} \},\n\}$)/, '444')).toBe(true);
    expect(valuesOf({ files: [lua(text)], vehicle: 'car999' })['engine.peakTorque']).toBe(444);
  });
});

describe('the editor’s help', () => {
  const at = (file, part) => keyAt(file, file.text.indexOf(part) + 1);

  test('says which key of which entry is under the cursor, and how it is read', () => {
    expect(at(VEHICLES, '0.28 / 1420')).toMatchObject({
      key: 'engine.ptwRatio',
      vehicle: 'corsairs',
      readAs: '0.000197183',
    });
    expect(at(VEHICLES, 'shiftingTime = 125').readAs).toBe('0.125 s');
    expect(at(VEHICLES, 'torque = 600').key).toBe('engine.torqueCurve.3.torque');
    expect(at(TYRES, 'muHot = 0.82')).toMatchObject({ tyres: 'Sport', spec: { default: 0.7 } });
    expect(at(HANDLING, '1750.0')).toMatchObject({ key: 'fMass', vehicle: 'TOURWAGON' });
  });

  test('offers the keys that a table lacks', () => {
    const file = lua(`x = { a = ${CAR} }`);
    const offered = completeAt(file, file.text.indexOf('power'));
    expect(offered.map(({ label }) => label)).toEqual(['ptwRatio']);
  });
});
