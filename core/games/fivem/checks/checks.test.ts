import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { applyEdits } from '../../../text/edits.ts';
import { checkFile } from '../../files.ts';
import { changed, HANDLING, lua, TYRES, VEHICLES } from '../testing/garage.ts';
import { entry, handlingMeta, manifest, model, vehiclesMeta } from '../testing/pack.ts';
import { DIAGNOSTICS } from './catalogue.ts';

const MINIMAL = handlingMeta('mod', entry('UTE'));
const CLEAN = lua(
  `vehicleConfig = {
  a = {
    chassis = { curbWeight = 1400.0, topSpeed = 200.0 },
    engine = {
      power = 0.28,
      ptwRatio = 0.0002,
      torqueCurve = {
        { rpm = 1000, torque = 300 },
        { rpm = 4000, torque = 400 },
        { rpm = 7000, torque = 350 },
      },
    },
    forcedInduction = { isTurbocharged = true, torqueGain = 0.1 },
    transmission = { gearCount = 2, gearRatios = { 3.0, 1.0 } },
    tyre = { tyreCompound = 'Sport' },
  },
}
`,
  'vehicle_config',
);
const check = (file) => checkFile(file, [TYRES]);

/** The code, a clean file, what is typed over what, the line reported, and what the first fix writes. */
// prettier-ignore
const CASES = [
  ['lua-syntax', CLEAN, '0.28,', '0.28', 6],
  ['lua-syntax', CLEAN, "'Sport'", '“Sport”', 15],
  ['lua-too-deep', CLEAN, '0.28', '('.repeat(200), 5],
  ['lua-not-run', CLEAN, 'vehicleConfig', 'print("hi") vehicleConfig', 1],
  ['lua-unevaluated', CLEAN, '0.0002', 'ratio(1)', 6],
  ['lua-unevaluated', CLEAN, 'torque = 400', 'torque = peak()', 9],
  ['lua-duplicate-key', CLEAN, 'power = 0.28', 'power = 0.5, power = 0.28', 5],
  ['lua-decimal-comma', CLEAN, '0.1 }', '0,1 }', 13, '0.1 }'],
  ['lua-wrong-type', CLEAN, '= true', '= "false"', 13, '= false'],
  ['lua-wrong-type', CLEAN, '0.28', '"0.28"', 5, '0.28'],
  ['lua-integer', CLEAN, '1400.0', '1400', 3, '1400.0'],
  ['duplicate-car', CLEAN, 'a = {', 'A = { chassis = { curbWeight = 1.0 } },\na = {', 2],
  ['duplicate-car', CLEAN, 'a = {', 'a = { chassis = { curbWeight = 1.0 } },\na = {', 2],
  ['duplicate-car', TYRES, "['Race']", "['Sport']", 29],
  ['config-empty', CLEAN, CLEAN.text, 'vehicleConfig = {}', 1],
  ['config-misspelt-key', CLEAN, 'ptwRatio', 'ptwratio', 6, 'ptwRatio'],
  ['config-unknown-key', CLEAN, 'tyre =', 'price = 5, tyre =', 15],
  ['config-missing-key', CLEAN, ', topSpeed = 200.0', '', 2],
  ['config-out-of-range', CLEAN, '200.0', '-200.0', 3],
  ['config-no-effect', CLEAN, '= true', '= false', 13],
  ['stale-ptw-ratio', CLEAN, '0.0002', '0.000189', 6, '0.28 / 1400'],
  ['power-in-hp', CLEAN, '0.28', '420', 5, '0.28'],
  ['multiplier-range', CLEAN, 'torque = 400', 'torque = 900', 5],
  ['real-world-drag', CLEAN, 'topSpeed', 'dragCoefficient = 0.3, topSpeed', 3],
  ['unknown-compound', CLEAN, "'Sport'", "'sport'", 15, "'Sport'"],
  ['unsorted-curve', CLEAN, '1000, torque = 300 },\n        { rpm = 4000, torque = 400', '4000, torque = 400 },\n        { rpm = 1000, torque = 300', 9, '1000, torque = 300 },\n        { rpm = 4000, torque = 400'],
  ['unsorted-curve', CLEAN, '4000', '1000', 9],
  ['bad-curve-point', CLEAN, 'torque = 400', 'torqe = 400', 9],
  ['gear-count', CLEAN, 'gearCount = 2', 'gearCount = 5', 14, 'gearCount = 2'],
  ['temperature-order', TYRES, 'optRangeMin = 65', 'optRangeMin = 95', 42],
  ['handling-syntax', HANDLING, '</handlingName>', '</handlingname>', 6],
  ['handling-bad-value', HANDLING, '8.400000', '8,4', 8, '8.4'],
  ['handling-bad-value', HANDLING, '1150.000000', '0', 7],
  ['handling-missing-field', HANDLING, '<fMass value="1150.000000" />', '', 6],
  ['handling-unknown-element', HANDLING, '<fMass', '<fmass', 7, '<fMass'],
  ['handling-far-from-stock', HANDLING, '1150.000000', '11.5', 7],
  ['handling-bad-flags', MINIMAL, '</Item>', '<strModelFlags>4G</strModelFlags></Item>', 24],
  ['models-syntax', vehiclesMeta('mod', model('ute', 'ADDER')), '</type>', '</typ>', 6],
  ['manifest-syntax', manifest('mod'), "'gta5'", "'gta5", 2],
  ['handling-drive-bias', HANDLING, 'Front value="1.000000"', 'Front value="0.95"', 12],
];

test.each([CLEAN, TYRES, HANDLING])('$path is clean', (file) => {
  expect(check(file)).toEqual([]);
});

test.each(CASES.map(([code, ...rest]) => [code, rest]))('%s: %#', (code, given) => {
  const [clean, from, to, line, fixed] = given;
  const file = changed(clean, from, to);
  const found = check(file);
  expect(found).toMatchObject([{ code, line }]);
  const [fix] = found[0].fixes ?? [];
  expect(fix && applyEdits(file.text, fix.edits)).toBe(fixed && changed(clean, from, fixed).text);
});

test('every diagnostic has a case', () => {
  const ofPacks = readFileSync(new URL('pack.test.ts', import.meta.url), 'utf8');
  const untested = Object.keys(DIAGNOSTICS).filter(
    (code) => !CASES.some(([own]) => own === code) && !ofPacks.includes(`'${code}'`),
  );
  expect(untested).toEqual([]);
});

test('ptwRatio may be up to 5% off', () => {
  expect(check(changed(CLEAN, '0.0002', '0.000191'))).toEqual([]);
});

test('with no tyre config in reach, no compound is called unknown', () => {
  expect(checkFile(changed(CLEAN, "'Sport'", "'Mine'"))).toEqual([]);
});

test('the example garage has no error', () => {
  expect(check(VEHICLES).map(({ code }) => code)).toEqual([
    'real-world-drag',
    'config-no-effect',
    'multiplier-range',
  ]);
});
