import { describe, expect, test } from 'vitest';
import { speedInBothUnits } from '../../../text/units.ts';
import { measure } from '../../../analysis/measure.ts';
import { hasSharedData, sharedFile } from '../../../testing/shared-data.ts';
import { applyEdits } from '../../../text/edits.ts';
import { checkFile, relatedFiles, surveyFolder } from '../../files.ts';
import { identify } from '../../index.ts';
import { stockFactsOf } from '../pack/stock-facts.ts';
import stock from '../pack/stock.json' with { type: 'json' };
import { changed } from '../testing/garage.ts';
import {
  entry,
  handlingMeta,
  manifest,
  model,
  resource,
  subHandling,
  vehiclesMeta,
} from '../testing/pack.ts';

/** The command line checks a file among the whole folder, and the window among its related files. */
function check(folder) {
  return folder.filter(identify).flatMap((file) => {
    const found = checkFile(file, folder);
    expect(checkFile(file, relatedFiles([file], folder))).toEqual(found);
    return found;
  });
}
const codesIn = (folder) => check(folder).map(({ code }) => code);

/** The folder after the first fix of the first diagnostic with this code. */
function fixed(folder, code) {
  const { file, fixes } = check(folder).find((found) => found.code === code);
  return folder.map((own) =>
    own.path === file ? { ...own, text: applyEdits(own.text, fixes[0].edits) } : own,
  );
}

const [HANDLING, MODELS, MANIFEST] = resource('ute', 'UTE');
const HOME = 'resources/[cars]/ute';

test('a sound pack has nothing to report', () => {
  const script = manifest('resources/chat', `client_script 'a.lua' +`);
  expect(check([HANDLING, MODELS, MANIFEST, ...resource('van', 'ADDER'), script])).toEqual([]);
});

describe('a name that is defined twice', () => {
  const slow = resource('van', 'ute', { fInitialDriveMaxFlatVel: 100 });
  const folder = [HANDLING, MODELS, MANIFEST, ...slow];

  test('is reported in both files, with both top speeds', () => {
    const [ours, theirs] = [HANDLING, slow[0]].map(
      (file) => measure({ files: [file] }, { metrics: ['topSpeed'] }).topSpeed,
    );
    expect(ours).toBeGreaterThan(theirs + 30 / 3.6);
    const found = check(folder);
    expect(found.map(({ code, file, elsewhere }) => [code, file, elsewhere[0].file])).toEqual([
      ['handling-clash', HANDLING.path, slow[0].path],
      ['handling-clash', slow[0].path, HANDLING.path],
    ]);
    expect(found[0].message).toContain(
      `${speedInBothUnits(ours)}) and in van/data/handling.meta:4 (${speedInBothUnits(theirs)})`,
    );
    expect(check(fixed(folder, 'handling-clash'))).toEqual([]);
  });

  test('is no clash if the game loads only one', () => {
    const spare = handlingMeta(`${HOME}/backup`, entry('UTE'));
    expect(codesIn([HANDLING, MODELS, MANIFEST, spare])).toEqual(['not-in-manifest']);
  });

  test('may be a model’s', () => {
    expect(codesIn([HANDLING, MODELS, vehiclesMeta('other', model('UTE', 'ute'))])).toEqual([
      'model-clash',
      'model-clash',
    ]);
  });

  test('in many files names only a few', () => {
    const found = check(
      Array.from({ length: 8 }, (_, i) => handlingMeta(`car${i}`, entry('SAME'))),
    );
    expect(found.map(({ elsewhere }) => elsewhere.length)).toEqual(Array(8).fill(3));
  });
});

test.each([
  [
    'model-missing-handling',
    changed(MODELS, '>ute</handlingId', '>utr</handlingId'),
    ['handling-unused'],
  ],
  [
    'model-missing-handling',
    changed(MODELS, '<handlingId>ute</handlingId>', ''),
    ['handling-unused'],
  ],
  ['model-bad-element', changed(MODELS, 'TYPE_CAR', 'TYPE_CRA'), []],
  [
    'model-bad-element',
    changed(
      MODELS,
      '<vehicleClass>VC_SPORT</vehicleClass>',
      '<vehicleclass>VC_SPORT</vehicleclass>',
    ),
    [],
  ],
  [
    'handling-unused',
    handlingMeta(`${HOME}/data`, entry('UTE'), entry('SPARE'), entry('Blista')),
    [],
  ],
  ['handling-duplicate', handlingMeta(`${HOME}/data`, entry('UTE'), entry('ute')), []],
  ['handling-unknown-element', changed(HANDLING, 'fBrakeForce', 'fBreakForce'), []],
  [
    'handling-unknown-element',
    changed(HANDLING, '</Item>', '<AiHandling>TRUCK</AiHandling></Item>'),
    [],
  ],
  ['handling-repeated-element', changed(HANDLING, '</Item>', '<fMass value="900" /></Item>'), []],
  ['handling-sliding-grip', changed(HANDLING, '"2.1"', '"2.9"'), []],
  [
    'manifest-wrong-path',
    changed(MANIFEST, 'data/**/handling', 'meta/handling'),
    ['not-in-manifest', 'model-missing-handling'],
  ],
  [
    'manifest-wrong-path',
    changed(MANIFEST, 'files', `data_file 'HANDLING_FILE' 'gone.meta'\nfiles`),
    [],
  ],
  [
    'manifest-not-sent',
    changed(MANIFEST, '**/*.meta', 'vehicles.meta'),
    ['model-missing-handling'],
  ],
])('%s is found, and its fix mends the pack (%#)', (code, file, along) => {
  const folder = [HANDLING, MODELS, MANIFEST].map((own) => (own.path === file.path ? file : own));
  expect(codesIn(folder).sort()).toEqual([code, ...along].sort());
  expect(check(fixed(folder, code))).toEqual([]);
});

test('a manifest’s code is never run, and all its files then count', () => {
  const looped = manifest(
    HOME,
    `for _, name in ipairs(os.exit()) do data_file 'HANDLING_FILE' (name) end`,
  );
  expect(codesIn([HANDLING, MODELS, looped])).toEqual(['manifest-code']);
});

test('each car that flips gets its cause, and a boat is no car', () => {
  const offset = (z) => `<vecCentreOfMassOffset x="0" y="0.1" z="${z}" />`;
  const file = handlingMeta(
    'flips',
    entry('GRIPPY', { fTractionCurveMax: 3.5, fTractionCurveMin: 4 }),
    entry('TOPHEAVY', {}, offset(1.5)),
    entry('SUNK', {}, offset(-5)),
    entry('PLAIN', {}, offset(-0.1)),
    entry('SKIFF', { fTractionCurveMax: 0, fMass: 900_000 }, subHandling('Boat')),
  );
  expect(check([file]).map(({ message }) => message)).toEqual([
    expect.stringMatching(/^GRIPPY grips more when it slides/),
    expect.stringMatching(/^TOPHEAVY has vecCentreOfMassOffset.z 1.5.*tips/),
    expect.stringMatching(/^SUNK has vecCentreOfMassOffset.z -5.*under the road/),
  ]);
});

test.each([
  'name: Build\non: [push]\njobs:\n  one:\n    steps:\n      - run: echo hello\n',
  'trigger: [main]\nsteps:\n- script: npm test\n',
  'runs:\n  using: composite\n  steps:\n    - uses: actions/checkout@v4\n',
])('a build server’s steps are no drive script (%#)', (text) => {
  expect(identify({ path: 'ci/build.yml', text })).toBeUndefined();
  expect(identify({ path: 'a.yml', text: 'steps:\n  - throttle: 1\n    run: 2' }).kind.id).toBe(
    'drive',
  );
});

describe.skipIf(!hasSharedData)('the stock game’s handling.meta', () => {
  test('has no error, and one car whose sliding grip is above its peak', () => {
    const file = sharedFile('gta', 'handling.meta');
    const found = checkFile(file).filter(({ severity }) => severity !== 'info');
    expect(found.map(({ message }) => message)).toEqual([expect.stringMatching(/^BULLDOZE grips/)]);
    const types = surveyFolder([file]).map(({ type }) => type);
    expect(types.filter((type) => type === 'boat')).toHaveLength(15);
  }, 30_000);

  test('gives the names and ranges that are shipped', () => {
    expect(stockFactsOf(sharedFile('gta', 'handling.meta').text)).toEqual(stock);
  }, 30_000);
});
