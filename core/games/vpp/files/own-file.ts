import { readYamlTree, type Value, type YamlValue } from '../../../formats/unity-yaml/value.ts';
import { rememberByText } from '../../../text/remember.ts';
import type { Remark } from '../checks/catalogue.ts';
import type { VehicleFile } from './source.ts';

const VERSION = '1';
/** The keys that say what the file is, rather than what the vehicle is. */
export const HEADER_KEYS = ['skidpad', 'version', 'name'];

/** By pattern rather than by parsing, so that a half-typed file keeps its kind. */
export const isOwnFile = (text: string): boolean =>
  /\bskidpad["']?\s*:\s*["']?vpp|^[ \t{"']*gearbox["']?\s*:/im.test(text);

/** The studio's own file forgives letter case. */
export function looseChild(map: Value, name: string): Value {
  const exact = map.get(name);
  if (exact.exists) return exact;
  return map.children.find(({ key }) => key.toLowerCase() === name.toLowerCase()) ?? exact;
}

const aliasesIn = (value: YamlValue): YamlValue[] =>
  value.isAlias ? [value] : value.children.flatMap(aliasesIn);

export const readOwnFile = rememberByText((text): VehicleFile => {
  const { root, fault } = readYamlTree(text);
  const faults: Remark[] = fault ? [{ code: 'vpp-syntax', ...fault }] : [];
  for (const { range } of aliasesIn(root)) {
    const message = 'The studio follows no YAML alias here: write the values out, as a prefab does';
    faults.push({ code: 'vpp-syntax', range, message });
  }
  const version = looseChild(root, 'version');
  if (!fault && version.text !== VERSION) {
    const add = { offset: 0, length: 0, text: `version: ${VERSION}\n` };
    faults.push({
      code: 'vpp-version',
      range: version.range,
      message: `This release reads vehicle files that say "version: ${VERSION}", and this one has ${version.exists ? 'another' : 'no'} version`,
      fix: version.exists ? undefined : { title: 'Add the version', edits: [add] },
    });
  }
  const name = looseChild(root, 'name').text ?? '';
  return { vehicles: [{ name, text, isUnity: false, root, mounts: new Map() }], faults };
});
