import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../text/edits.ts';
import { InputError } from '../../text/input-error.ts';
import { checkFile, completeAt, keyAt, showFile, surveyFolder } from '../files.ts';
import { drive, edited, HANDLING, infoOf, sample, TYRES, VEHICLES } from './testing/garage.ts';

const SEEDED = { seed: 11, numRuns: 150 };
const PIECES =
  `{ } [ ] ( ) , ; = . " ' \` -- --[[ /* \\ nil true 0 -1 1e999 0/0 {} f() x "s" é \0 \r \n
  < > </ /> <!-- --> & <![CDATA[ <Item> value=" x="1" chassis engine rpm __proto__`.split(/ +/);

/** A refusal is fine, as long as it is one for the user. */
function orRefusal(act) {
  try {
    return act();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

describe.each([
  [VEHICLES, 'corsairs.engine.power'],
  [TYRES, 'Sport.peakTractionG'],
  [HANDLING, 'pico16t.fMass'],
])('$0.path', (file, key) => {
  const tokens = [...file.text.matchAll(/[\w.]+|\S/g)];
  const damage = fc.record({
    token: fc.nat(tokens.length - 1),
    piece: fc.constantFrom('', ...PIECES),
  });

  test('damaged, never makes a reader throw, and every range and fix lies within it', () => {
    const damages = fc.uniqueArray(damage, {
      minLength: 1,
      maxLength: 3,
      selector: (d) => d.token,
    });
    fc.assert(
      fc.property(damages, (given) => {
        const edits = given.map(({ token, piece }) => {
          const { index, 0: word } = tokens[token];
          return { offset: index, length: word.length, text: piece };
        });
        const damaged = { ...file, text: applyEdits(file.text, edits) };
        const ranges = checkFile(damaged, [TYRES]).flatMap(({ range, fixes = [] }) => [
          range,
          ...fixes.flatMap((fix) => fix.edits),
        ]);
        for (const { offset, length } of ranges)
          expect(offset >= 0 && length >= 0 && offset + length <= damaged.text.length).toBe(true);
        JSON.stringify(showFile(damaged));
        keyAt(damaged, edits[0].offset);
        completeAt(damaged, edits[0].offset);
        orRefusal(() => edited(damaged, key, 0.5));
        for (const { vehicle } of surveyFolder([damaged]))
          orRefusal(() => drive({ files: [damaged], vehicle }, [{ throttle: 1, for: 0.2 }]));
      }),
      SEEDED,
    );
  });
});

test('an edit of any number of any car changes that value alone, with any line ends', () => {
  const fields = ['pico16t', 'corsairs', 'marauderv8', 'stralegt'].flatMap((car) =>
    infoOf(sample(car))
      .fields.filter((f) => f.file === VEHICLES.path && f.source.kind === 'file')
      .filter(({ spec, caution }) => spec.type === 'number' && !caution)
      // Two cars share their ratios, and an edit in place changes both.
      .filter(({ key }) => !key.includes('gearRatios'))
      .map(({ key }) => [car, ...key.split('.')]),
  );
  const number = fc.double({ min: 1e-9, max: 1e22, noNaN: true });
  fc.assert(
    fc.property(
      fc.constantFrom(...fields),
      number,
      fc.constantFrom('\n', '\r\n', '\r'),
      (path, value, end) => {
        const file = { ...VEHICLES, text: VEHICLES.text.replaceAll('\n', end) };
        const text = edited(file, path.join('.'), value);
        const expected = showFile(file);
        const members = path.map((part) => (/^\d+$/.test(part) ? part - 1 : part));
        const parent = members
          .slice(0, -1)
          .reduce((held, part) => held[part], expected.vehicleConfig);
        parent[members.at(-1)] = value;
        expect(showFile({ ...file, text })).toEqual(expected);
        const withoutNumbers = (whole) => whole.replace(/\d[\d.]*(e[-+]?\d+)?/g, '0');
        expect(withoutNumbers(text)).toBe(withoutNumbers(file.text));
      },
    ),
    SEEDED,
  );
});
