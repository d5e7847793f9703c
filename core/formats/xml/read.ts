import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { LIMITS } from '../../text/limits.ts';
import type { Range } from '../../text/source.ts';

// The XML of GTA's .meta files, with the place of each value.

/** An element's `value`, its text, or one of its `x`, `y` and `z`. */
export interface XmlValue {
  /** The element's name, with `.x` and so on for a vector's part. */
  name: string;
  text: string;
  nameRange: Range;
  range: Range;
  /** A flag word written as `<name />` has no place for a value, so its range is the whole element. */
  isSelfClosed?: true;
}

export interface XmlFault {
  message: string;
  range: Range;
}

export interface Xml {
  /** The text without its comments, at the same offsets. */
  xml: string;
  root?: XmlElement;
  fault?: XmlFault;
}

/**
 * Comments and the declaration as spaces. Hand-edited files break XML's rules there (`--` inside a
 * comment, a blank line before `<?xml`), and neither holds a value.
 */
export const blanked = (text: string): string =>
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

export const elementsIn = (parent: XmlElement): XmlElement[] =>
  parent.children.filter((child) => child instanceof XmlElement);

export function valuesOf(element: XmlElement, xml: string): XmlValue[] {
  const { name, start, end } = element;
  if (elementsIn(element).length > 0) return [];
  const source = xml.slice(start, end);
  const valueAt = (own: string, text: string, offset: number, length: number): XmlValue => ({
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

/** Never throws. */
export function readXml(text: string): Xml {
  const xml = blanked(text);
  const range = firstTooDeep(xml);
  if (range) {
    const message = `This is nested more than ${LIMITS.nesting} deep, which is past the studio’s limit`;
    return { xml, fault: { message, range } };
  }
  try {
    return { xml, root: parseXml(xml, { includeOffsets: true }).root ?? undefined };
  } catch (error) {
    if (!(error instanceof XmlError)) throw error;
    const message = `This isn’t well-formed XML. ${error.message.replace(/ \(line \d+[^]*$/, '')}`;
    // The parser counts code points.
    const offset = [...xml].slice(0, error.pos).join('').length;
    return { xml, fault: { message, range: { offset, length: 0 } } };
  }
}

/** Text that can stand in an element or an attribute. */
export const escaped = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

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
