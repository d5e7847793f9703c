import type { XmlElement } from '@rgrove/parse-xml';
import { LARGE_TEXT, rememberByText } from '../../text/remember.ts';
import { rangeBetween, type Range } from '../../text/source.ts';
import { elementsIn, readXml, valuesOf, type XmlFault, type XmlValue } from '../xml/read.ts';
import { rereadNumber, type Reading } from './reread.ts';

/** One `<Item type="CHandlingData">`. */
export interface HandlingEntry {
  name: string;
  nameRange: Range;
  range: Range;
  /** In the file's order. Sub-handling isn't among them. */
  values: XmlValue[];
  subHandling: SubHandling[];
}

/** One item of `SubHandlingData`, other than the `NULL`s that pad it. */
export interface SubHandling {
  /** Such as `CBikeHandlingData`. */
  type: string;
  /** Of its element's name. */
  nameRange: Range;
  /** A nested value's name is its path, with items counted from 1: `AdvancedData.2.Slot`. */
  values: XmlValue[];
}

export interface HandlingFile {
  entries: HandlingEntry[];
  fault?: XmlFault;
}

function valuesBelow(parent: XmlElement, xml: string): XmlValue[] {
  return elementsIn(parent).flatMap((child, index) => {
    const step = child.name === 'Item' ? String(index + 1) : child.name;
    return [
      ...valuesOf(child, xml).map((own) => ({ ...own, name: own.name.replace(child.name, step) })),
      ...valuesBelow(child, xml).map((own) => ({ ...own, name: `${step}.${own.name}` })),
    ];
  });
}

const subHandlingIn = (children: readonly XmlElement[], xml: string): SubHandling[] =>
  children
    .filter(({ name }) => name === 'SubHandlingData')
    .flatMap(elementsIn)
    .filter(({ attributes }) => (attributes.type ?? 'NULL') !== 'NULL')
    .map((item) => ({
      type: item.attributes.type,
      nameRange: { offset: item.start + 1, length: item.name.length },
      values: valuesBelow(item, xml),
    }));

function entriesIn(element: XmlElement, xml: string): HandlingEntry[] {
  const children = elementsIn(element);
  if (!children.some(({ name }) => name.toLowerCase() === 'handlingname'))
    return children.flatMap((child) => entriesIn(child, xml));
  const values = children.flatMap((child) => valuesOf(child, xml));
  const named = values.find(({ name }) => name.toLowerCase() === 'handlingname');
  const range = rangeBetween(element.start, element.end);
  if (!named) return [];
  const subHandling = subHandlingIn(children, xml);
  return [{ name: named.text, nameRange: named.range, range, values, subHandling }];
}

function parse(text: string): HandlingFile {
  const { root, xml, fault } = readXml(text);
  return fault ? { entries: [], fault } : { entries: root ? entriesIn(root, xml) : [] };
}

/** The large text that was last asked for, of which the next is most often an edit. */
let lastLarge: Reading | undefined;

const remembered = rememberByText(
  (text) => (lastLarge && rereadNumber(lastLarge, text)) ?? parse(text),
);

/** Never throws. A file that isn't XML has a fault and no entries. */
export function readHandling(text: string): HandlingFile {
  const file = remembered(text);
  if (text.length >= LARGE_TEXT) lastLarge = { text, file };
  return file;
}

/** Where a name stands twice, the last. */
export const valueNamed = (entry: HandlingEntry, name: string): XmlValue | undefined =>
  entry.values.findLast((value) => value.name === name);

/** The number that a value holds, if it is written as one. */
export const numberIn = ({ text }: XmlValue): number | undefined =>
  /^\s*[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?\s*$/i.test(text) ? Number(text) : undefined;

/** The 32 switches that a flag word holds, if it is written as one: hexadecimal, and empty for none. */
export const flagsIn = ({ text }: Pick<XmlValue, 'text'>): number | undefined =>
  /^(0x)?0*[\da-f]{0,8}$/i.test(text.trim()) ? parseInt(text, 16) || 0 : undefined;
