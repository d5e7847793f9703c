import type { XmlElement } from '@rgrove/parse-xml';
import { rememberByFile } from '../../text/remember.ts';
import { rangeBetween, type Range } from '../../text/source.ts';
import { elementsIn, readXml, valuesOf, type XmlFault, type XmlValue } from '../xml/read.ts';

/** One `Item` of vehicles.meta’s `InitDatas`. */
export interface ModelItem {
  range: Range;
  /** In the file’s order, without those that hold further elements. */
  values: XmlValue[];
}

export interface ModelsFile {
  items: ModelItem[];
  fault?: XmlFault;
}

/** Real files have some ninety elements a model, of cameras, doors and sounds. */
const OF_INTEREST = /^(model|handl|type|vehiclecl|wheelsc)/i;

function itemOf(item: XmlElement, xml: string): ModelItem {
  const elements = elementsIn(item).filter(({ name }) => OF_INTEREST.test(name));
  return {
    range: rangeBetween(item.start, item.end),
    values: elements.flatMap((element) => valuesOf(element, xml)),
  };
}

/** Never throws. A file that isn’t XML has a fault and no items. */
export const readModels = rememberByFile(({ text }): ModelsFile => {
  const { root, xml, fault } = readXml(text);
  const lists = root ? elementsIn(root).filter(({ name }) => /^InitDatas$/i.test(name)) : [];
  return { items: lists.flatMap(elementsIn).map((item) => itemOf(item, xml)), fault };
});
