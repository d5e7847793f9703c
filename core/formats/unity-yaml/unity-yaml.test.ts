import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../text/edits.ts';
import { endOf } from '../../text/source.ts';
import { insertKey, replaceList, replaceValue } from './edit.ts';
import { readDocuments, showDocuments } from './file.ts';
import { readYamlTree } from './value.ts';

const PREFAB = `%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!1 &1
GameObject:
  m_Component:
  - component: {fileID: 2}
  - component: {fileID: 9007199254740993123}
  m_Name: Car
--- !u!4 &2
Transform:
  m_GameObject: {fileID: 1}
  m_LocalPosition: {x: 100, y: 0, z: 0}
  m_LocalScale: {x: 2, y: 2, z: 2}
  m_Children:
  - {fileID: -3}
  - {fileID: 4}
  m_Father: {fileID: 0}
--- !u!4 &-3
Transform:
  m_LocalRotation: {x: 0, y: 0.70710678, z: 0, w: 0.70710678}
  m_LocalPosition: {x: 0, y: 1, z: 0}
  m_Father: {fileID: 2}
--- !u!4 &4 stripped
Transform:
  m_PrefabInstance: {fileID: 5}
--- !u!114 &9007199254740993123
MonoBehaviour:
  m_GameObject: {fileID: 1}
  a: 1
  A: 2
  peak: {x: 1.5, y: 1.1}
  ratios:
  - 3.84
  - 2.35
  after: 1e-05
`;
const scriptOf = (text) => readDocuments(text).at(-1);

describe.each(['\n', '\r\n', '\r'])('with line end %j', (lineEnd) => {
  const ended = (text) => text.replaceAll('\n', lineEnd);
  const text = ended(PREFAB);
  const script = scriptOf(text);

  test('values keep their case, their digits and their place in the file', () => {
    expect(script.fileId).toBe('9007199254740993123');
    expect(
      ['a', 'A', 'ratios.1', 'after', 'no.such'].map((key) => script.body.get(key).number),
    ).toEqual([1, 2, 2.35, 0.00001, undefined]);
    const { range } = script.body.get('peak.y');
    expect(text.slice(range.offset, endOf(range))).toBe('1.1');
  });

  test('a list grows and shrinks by whole lines', () => {
    const set = (...items) => applyEdits(text, replaceList(text, script.body.get('ratios'), items));
    expect(set('3.840', '2.35')).toBe(text);
    expect(set('4')).toBe(ended(PREFAB.replace('3.84\n  - 2.35', '4')));
    expect(set('3.84', '2', '1')).toBe(ended(PREFAB.replace('2.35', '2\n  - 1')));
  });
});

test('a fault is placed in the file, and spoils only its own object', () => {
  const text = PREFAB.replace('  A: 2', '\tA: 2');
  expect(scriptOf(text).fault.range.offset).toBe(text.indexOf('\t'));
  expect(readDocuments(text)[0].fault).toBeUndefined();
});

test('deep nesting is refused', () => {
  expect(readYamlTree('['.repeat(20_000)).fault).toBeDefined();
});

test.each([
  ['a:\n  b: 1 # note\nc: 2\n', 'a:\n  b: 1 # note\n  x:\n    y: 5\nc: 2\n'],
  ['a: { b: 1 }\n', 'a: { x: { y: 5 }, b: 1 }\n'],
  ['a:\nc: 2\n', 'a: { x: { y: 5 } }\nc: 2\n'],
])('a key is added to %j', (text, expected) => {
  const edits = insertKey(text, readYamlTree(text).root.get('a'), ['x', 'y'], '5');
  expect(applyEdits(text, edits)).toBe(expected);
});

test('any damage is read without throwing', () => {
  const junk = fc.string({ unit: fc.constantFrom(...'-:{}[]&*!#"\'\n\r\t a1,?|>%'), maxLength: 8 });
  fc.assert(
    fc.property(fc.nat(PREFAB.length), fc.nat(20), junk, (offset, length, text) => {
      const damaged = applyEdits(PREFAB, [{ offset, length, text }]);
      expect(showDocuments(damaged)).toHaveLength(readDocuments(damaged).length);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('an edit changes only its own value', () => {
  const keys = ['a', 'A', 'peak.x', 'peak.y', 'ratios.0', 'ratios.1', 'after'];
  const numbers = (text) => keys.map((key) => scriptOf(text).body.get(key).number);
  fc.assert(
    fc.property(fc.nat(keys.length - 1), fc.integer(), (index, value) => {
      const edits = replaceValue(PREFAB, scriptOf(PREFAB).body.get(keys[index]), String(value));
      expect(numbers(applyEdits(PREFAB, edits))).toEqual(numbers(PREFAB).with(index, value));
    }),
    { seed: 1 },
  );
});
