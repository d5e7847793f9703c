import { showDocuments } from '../../../formats/unity-yaml/file.ts';
import { readNumber, type Value } from '../../../formats/unity-yaml/value.ts';
import { Reporter, type Catalogue } from '../../../text/diagnostic.ts';
import { InputError, withPlace } from '../../../text/input-error.ts';
import { endOf, rangeBetween, touches, type SourceFile } from '../../../text/source.ts';
import { didYouMean } from '../../../text/suggest.ts';
import { setValues } from '../../../unity/edit.ts';
import { isExtracted } from '../../../unity/extracted.ts';
import type { FileKind, Game } from '../../../vehicle/game.ts';
import type { Field, KeySpec } from '../../../vehicle/keys.ts';
import { PREFAB_KEYS, prefabKey } from './keys.ts';
import { readPrefab, type ImportedPrefab } from './read-prefab.ts';
import { looksLikeVehicle } from './recognise.ts';

export const PREFAB_KIND: FileKind = {
  id: 'unturned-prefab',
  label: 'Unturned vehicle prefab',
  syntax: 'yaml',
  extensions: ['.prefab'],
  keys: PREFAB_KEYS,
  inherits: true,
};

export const PREFAB_DIAGNOSTICS = {
  'prefab-unreadable': {
    severity: 'error',
    summary:
      'The prefab has no Rigidbody on its root, or a base prefab or physics value that can’t be read.',
  },
  'prefab-not-simulated': {
    severity: 'info',
    summary: 'Part of the prefab is left out of the model, such as a mesh that is in another file.',
  },
} as const satisfies Catalogue;

const whyReadOnly = (bundle: string): string =>
  `It is in ${bundle}, which only Unity can rebuild. Override it in a physics profile, or put the text Vehicle.prefab beside the vehicle’s file`;

function tryReading(
  file: SourceFile,
  neighbours?: readonly SourceFile[],
): ImportedPrefab | InputError {
  try {
    return readPrefab(file, neighbours);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** The Rigidbody's value for a key, or every wheel's. */
function valuesOf({ rigidbody, wheelColliders }: ImportedPrefab, { name }: KeySpec): Value[] {
  const [component, ...field] = name.split('.');
  const components = component === 'Rigidbody' ? [rigidbody] : wheelColliders;
  return components.map((object) => object.get(field.join('.')));
}

export function prefabFields(prefab: ImportedPrefab): Field[] {
  const { file, bundle, body, wheels } = prefab;
  const read = [...Object.values(body), ...Object.values(wheels.at(0)?.parts ?? {})];
  return PREFAB_KEYS.flatMap((spec): Field[] => {
    const [first, ...others] = valuesOf(prefab, spec);
    const source = read.find(({ key }) => key === spec.name)?.source;
    if (!source || first.number === undefined || spec.name.endsWith('m_Stiffness')) return [];
    const differ = !bundle && others.some(({ number }) => number !== first.number);
    return [
      {
        key: spec.name,
        spec,
        group: 'Prefab',
        file: file.path,
        value: first.number,
        source,
        ...(bundle && { readOnly: whyReadOnly(bundle) }),
        ...(differ && { caution: 'The wheels differ in this. An edit gives them all one value.' }),
      },
    ];
  });
}

export const prefabServices: Pick<
  Game,
  'show' | 'check' | 'edit' | 'keyAt' | 'complete' | 'focus'
> = {
  show: ({ text }) => (isExtracted(text) ? (JSON.parse(text) as unknown) : showDocuments(text)),

  check(file, neighbours) {
    if (!looksLikeVehicle(file, neighbours)) return [];
    const reporter = new Reporter(PREFAB_DIAGNOSTICS, file);
    const prefab = tryReading(file, neighbours);
    if (prefab instanceof InputError) {
      const { place = { file: file.path }, message } = prefab;
      if (place.file === file.path) reporter.report('prefab-unreadable', place.range, message);
      else reporter.report('prefab-unreadable', undefined, withPlace(prefab));
    } else
      for (const { range, message } of prefab.omissions)
        reporter.report('prefab-not-simulated', range, message);
    return reporter.diagnostics;
  },

  edit(file, key, value, neighbours) {
    const place = { file: file.path };
    const spec = prefabKey(key);
    if (!spec) {
      const names = PREFAB_KEYS.map(({ name }) => name);
      const hint = didYouMean(key, names) ?? 'Rigidbody.m_Mass or WheelCollider.m_Radius';
      throw new InputError(`A prefab has no key ${key}. Did you mean ${hint}?`, place);
    }
    if (readNumber(value.trim()) === undefined)
      throw new InputError(`${spec.name} takes a number, not "${value}"`, place);
    const prefab = readPrefab(file, neighbours);
    if (prefab.bundle)
      throw new InputError(`${spec.name} can’t be edited. ${whyReadOnly(prefab.bundle)}`);
    const values = valuesOf(prefab, spec);
    if (values.length === 0) throw new InputError('The prefab has no wheel collider', place);
    return setValues(file.text, values, value.trim());
  },

  keyAt(file, offset) {
    const prefab = tryReading(file);
    if (prefab instanceof InputError) return undefined;
    for (const spec of PREFAB_KEYS) {
      for (const { keyRange, range } of valuesOf(prefab, spec)) {
        if (keyRange && range && touches(rangeBetween(keyRange.offset, endOf(range)), offset))
          return { key: spec.name, spec, keyRange, valueRange: range };
      }
    }
    return undefined;
  },

  // Unity writes every key itself.
  complete: () => [],

  focus(file) {
    const prefab = tryReading(file);
    return prefab instanceof InputError ? prefab.place?.range : prefab.rigidbody.body.keyRange;
  },
};
