import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyEdits } from '../../text/edits.ts';
import { positionAt } from '../../text/source.ts';
import { flagWord, handlingNumber, setHandlingValue } from './edit.ts';
import { flagsIn, numberIn, readHandling, valueNamed } from './read.ts';
import { rereadNumber } from './reread.ts';

const SEEDED = { seed: 5, numRuns: 300 };
const EXAMPLE = readFileSync(
  new URL('../../../resources/examples/fivem/handling.meta', import.meta.url),
  'utf8',
);
const valuesIn = (text) =>
  readHandling(text).entries.map(({ values }) =>
    Object.fromEntries(values.map((value) => [value.name, value.text])),
  );

test('a changed number is reread as a whole parse reads it, and any other edit is left to one', () => {
  const before = { text: EXAMPLE, file: readHandling(EXAMPLE) };
  const places = before.file.entries.flatMap(({ values }) => values.map(({ range }) => range));
  const typed = fc.oneof(fc.stringMatching(/^[\d.-]{0,12}$/), fc.stringMatching(/^[1 "<&]{1,3}$/));
  let reread = 0;
  fc.assert(
    fc.property(
      fc.constantFrom(...places),
      fc.nat(9),
      fc.nat(9),
      typed,
      (place, skip, cut, put) => {
        const at = place.offset + skip;
        const text = EXAMPLE.slice(0, at) + put + EXAMPLE.slice(at + cut);
        const file = rereadNumber(before, text);
        if (!file) return;
        reread++;
        expect(file).toEqual(readHandling(text));
      },
    ),
    { ...SEEDED, numRuns: 600 },
  );
  expect(reread).toBeGreaterThan(50);
});

test('reads numbers, vectors and text, and leaves sub-handling alone', () => {
  const [first, second] = valuesIn(EXAMPLE);
  expect(first).toMatchObject({
    handlingName: 'PICO16T',
    fMass: '1150.000000',
    'vecCentreOfMassOffset.y': '0.040000',
    strModelFlags: '440010',
  });
  expect(first).not.toHaveProperty('fBackEndPopUpMaxDeltaSpeed');
  expect(second.handlingName).toBe('TOURWAGON');
});

test.each([
  ['CRLF', EXAMPLE.replaceAll('\n', '\r\n')],
  ['single quotes and loose spacing', EXAMPLE.replace(/="([^"]*)"/g, " =\t'$1'")],
  ['a blank line before the declaration', `\n${EXAMPLE}`],
  ['rules and symbols in comments', EXAMPLE.replaceAll('<fMass', '<!---- 🏁 <fMass> ----><fMass')],
  ['names on lines of their own', EXAMPLE.replace('PICO16T', '\n  PICO16T\n')],
])('reads the same with %s, each range on its value', (_, text) => {
  expect(valuesIn(text)).toEqual(valuesIn(EXAMPLE));
  for (const { range, text: value } of readHandling(text).entries.flatMap(({ values }) => values))
    expect(text.substr(range.offset, range.length)).toBe(value);
});

test('an element’s text is never taken for an attribute', () => {
  expect(valuesIn('<a><handlingName>b x="1"</handlingName></a>')).toEqual([
    { handlingName: 'b x="1"' },
  ]);
});

test('a fault names its line, also after characters outside the basic plane', () => {
  const text = `<a>\n<b>${'🏁'.repeat(30)}</b>\n<c value=1 />\n</a>`;
  expect(positionAt({ path: '', text }, readHandling(text).fault.range.offset).line).toBe(3);
});

test.each(['<a>', '<a b=">">', '<a b="/>">', '<a><![CDATA[</a>]]>'])(
  'refuses 100,000 of %s',
  (tag) => {
    expect(readHandling(tag.repeat(100_000)).fault.message).toContain('nested more than 100 deep');
  },
);

test('expands no entity of the file’s own', () => {
  const text = '<!DOCTYPE a [<!ENTITY e "x">]><a><handlingName>&e;</handlingName></a>';
  expect(readHandling(text).fault.message).toContain('&e;');
});

test('an edit changes only its own value, or adds its element', () => {
  const { entries } = readHandling(EXAMPLE);
  const names = ['fAdded', ...entries[0].values.map(({ name }) => name)];
  const value = fc.stringMatching(/^[\w<>&"'.é-]+$/);
  fc.assert(
    fc.property(fc.nat(1), fc.constantFrom(...names), value, (car, name, given) => {
      const expected = valuesIn(EXAMPLE);
      expected[car][name] = given;
      const edit = setHandlingValue(EXAMPLE, entries[car], name, given);
      expect(edit.length).toBe(valueNamed(entries[car], name)?.text.length ?? 0);
      expect(valuesIn(applyEdits(EXAMPLE, [edit]))).toEqual(expected);
    }),
    SEEDED,
  );
});

test('a written number reads back the same', () => {
  fc.assert(
    fc.property(fc.double({ min: 0, noNaN: true, noDefaultInfinity: true }), (value) => {
      expect(numberIn({ text: handlingNumber('fMass', value) })).toBe(value);
    }),
    SEEDED,
  );
});

const entryWith = (elements) => `<a><handlingName>A</handlingName>${elements}</a>`;

test.each([
  ['', 'vecCentreOfMassOffset.z', '<vecCentreOfMassOffset x="0.000000" y="0.000000" z="2" />'],
  ['', 'vecInertiaMultiplier.x', '<vecInertiaMultiplier x="2" y="1.000000" z="1.000000" />'],
  [
    '<vecInertiaMultiplier x="3" />',
    'vecInertiaMultiplier.z',
    '<vecInertiaMultiplier x="3" z="2" />',
  ],
  ['', 'strHandlingFlags', '<strHandlingFlags>2</strHandlingFlags>'],
  ['<strHandlingFlags />', 'strHandlingFlags', '<strHandlingFlags>2</strHandlingFlags>'],
])('in an entry with "%s", setting %s writes the game’s form', (before, name, after) => {
  const text = entryWith(before);
  const edit = setHandlingValue(text, readHandling(text).entries[0], name, '2');
  expect(applyEdits(text, [edit]).replace('\n', '')).toBe(entryWith(after));
});

test('a flag word is hexadecimal, of up to 32 bits', () => {
  const words = ['440010', '82000a', '0x1000', '', 'FFFFFFFF', '100000000', '12G', '-1'];
  expect(words.map((text) => flagsIn({ text }))).toEqual([
    ...[0x440010, 0x82000a, 0x1000, 0, 0xffffffff],
    ...[undefined, undefined, undefined],
  ]);
  expect(flagWord(1 << 31)).toBe('80000000');
});

test('lists sub-handling by its type, with nested values by their path', () => {
  const text = entryWith(
    '<SubHandlingData><Item type="CCarHandlingData"><fToeFront value="1" /><AdvancedData><Item><Slot value="20" /></Item></AdvancedData></Item><Item type="NULL" /></SubHandlingData>',
  );
  expect(readHandling(text).entries[0].subHandling).toMatchObject([
    {
      type: 'CCarHandlingData',
      values: [
        { name: 'fToeFront', text: '1' },
        { name: 'AdvancedData.1.Slot', text: '20' },
      ],
    },
  ]);
});
