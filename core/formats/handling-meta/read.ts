import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { LIMITS } from '../../text/limits.ts';
import { rememberByText } from '../../text/remember.ts';
import { rangeBetween, type Range } from '../../text/source.ts';

/** One value of a car: an element's `value`, its text, or one of its `x`, `y` and `z`. */
export interface HandlingValue {
  /** The element's name, with `.x` and so on for a vector's part. */
  name: string;
  text: string;
  nameRange: Range;
  range: Range;
  /** A flag word written as `<name />` has no place for a value, so its range is the whole element. */
  isSelfClosed?: true;
}

/** One `<Item type="CHandlingData">`. */
export interface HandlingEntry {
  name: string;
  nameRange: Range;
  range: Range;
  /** In the file's order. Sub-handling isn't among them. */
  values: HandlingValue[];
  subHandling: SubHandling[];
}

/** One item of `SubHandlingData`, other than the `NULL`s that pad it. */
export interface SubHandling {
  /** Such as `CBikeHandlingData`. */
  type: string;
  /** Of its element's name. */
  nameRange: Range;
  /** A nested value's name is its path, with items counted from 1: `AdvancedData.2.Slot`. */
  values: HandlingValue[];
}

export interface HandlingFile {
  entries: HandlingEntry[];
  root?: XmlElement;
  fault?: { message: string; range: Range };
}

/**
 * Comments and the declaration as spaces. Hand-edited files break XML's rules there (`--` inside a
 * comment, a blank line before `<?xml`), and neither holds a value.
 */
const blanked = (text: string): string =>
  text.replace(/<!--[^]*?(?:-->|$)|<\?xml[^<>]*>/g, (found) => ' '.repeat(found.length));

/** A tag, whose quotes may hold `>`; or, in its own group, what may hold text that looks like tags. */
const TAG =
  /(<!\[CDATA\[[^]*?(?:]]>|$)|<\?[^]*?(?:\?>|$))|<(?!!)[^<>"']*(?:(?:"[^<"]*"|'[^<']*')[^<>"']*)*>/g;

/** The parser recurses, so this is asked first. */
function firstTooDeep(xml: string): Range | undefined {
  let depth = 0;
  for (const { 0: tag, 1: opaque, index } of xml.matchAll(TAG)) {
    if (opaque) continue;
    depth += tag[1] === '/' ? -1 : tag.endsWith('/>') ? 0 : 1;
    if (depth > LIMITS.nesting) return { offset: index, length: tag.length };
  }
  return undefined;
}

const elementsIn = (parent: XmlElement): XmlElement[] =>
  parent.children.filter((child) => child instanceof XmlElement);

function valuesOf(element: XmlElement, xml: string): HandlingValue[] {
  const { name, start, end } = element;
  if (elementsIn(element).length > 0) return [];
  const source = xml.slice(start, end);
  const valueAt = (own: string, text: string, offset: number, length: number): HandlingValue => ({
    name: own,
    text,
    nameRange: { offset: start + 1, length: name.length },
    range: { offset: start + offset, length },
  });
  const [opening] = source.matchAll(TAG).next().value ?? [''];
  const attributes = [...opening.matchAll(/\s([^\s=]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g)].filter(
    ({ 1: attribute }) => /^(value|[xyz])$/.test(attribute),
  );
  if (attributes.length > 0) {
    return attributes.map(({ 0: whole, 1: attribute, 2: double, 3: single, index }) => {
      const { length } = double ?? single;
      const own = attribute === 'value' ? name : `${name}.${attribute}`;
      return valueAt(own, element.attributes[attribute], index + whole.length - 1 - length, length);
    });
  }
  if (source.endsWith('/>'))
    return name.startsWith('str')
      ? [{ ...valueAt(name, '', 0, source.length), isSelfClosed: true }]
      : [];
  const inner = source.slice(opening.length, source.lastIndexOf('<'));
  const offset = source.lastIndexOf('<') - inner.trimStart().length;
  return [valueAt(name, element.text.trim(), offset, inner.trim().length)];
}

function valuesBelow(parent: XmlElement, xml: string): HandlingValue[] {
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

/** Never throws. A file that isn't XML has a fault and no entries. */
export const readHandling = rememberByText((text): HandlingFile => {
  const xml = blanked(text);
  const range = firstTooDeep(xml);
  if (range) {
    const message = `This is nested more than ${LIMITS.nesting} deep, which is past the studio’s limit`;
    return { entries: [], fault: { message, range } };
  }
  try {
    const root = parseXml(xml, { includeOffsets: true }).root ?? undefined;
    return { root, entries: root ? entriesIn(root, xml) : [] };
  } catch (error) {
    if (!(error instanceof XmlError)) throw error;
    const message = `This isn’t well-formed XML. ${error.message.replace(/ \(line \d+[^]*$/, '')}`;
    // The parser counts code points.
    const offset = [...xml].slice(0, error.pos).join('').length;
    return { entries: [], fault: { message, range: { offset, length: 0 } } };
  }
});

/** Where a name stands twice, the last. */
export const valueNamed = (entry: HandlingEntry, name: string): HandlingValue | undefined =>
  entry.values.findLast((value) => value.name === name);

/** The number that a value holds, if it is written as one. */
export const numberIn = ({ text }: HandlingValue): number | undefined =>
  /^\s*[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?\s*$/i.test(text) ? Number(text) : undefined;

/** The 32 switches that a flag word holds, if it is written as one: hexadecimal, and empty for none. */
export const flagsIn = ({ text }: Pick<HandlingValue, 'text'>): number | undefined =>
  /^(0x)?0*[\da-f]{0,8}$/i.test(text.trim()) ? parseInt(text, 16) || 0 : undefined;

/** An element as JSON: its `value` or text, or else its attributes and children. Items make a list. */
export function elementToJson(element: XmlElement): unknown {
  const children = elementsIn(element);
  const { attributes } = element;
  if (children.length === 0 && Object.keys(attributes).every((name) => name === 'value'))
    return attributes.value ?? element.text.trim();
  if (children.length > 0 && children.every(({ name }) => name === 'Item'))
    return children.map(elementToJson);
  return {
    ...attributes,
    ...Object.fromEntries(children.map((child) => [child.name, elementToJson(child)])),
  };
}
