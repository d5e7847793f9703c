import { replaceValue } from '../../../formats/unity-yaml/edit.ts';
import { showDocuments } from '../../../formats/unity-yaml/file.ts';
import { readNumber, type Value } from '../../../formats/unity-yaml/value.ts';
import { Reporter, type Catalogue } from '../../../text/diagnostic.ts';
import { InputError } from '../../../text/input-error.ts';
import { extensionOf } from '../../../text/paths.ts';
import { endOf, locate, rangeBetween, touches, type SourceFile } from '../../../text/source.ts';
import { didYouMean } from '../../../text/suggest.ts';
import { readScene } from '../../../unity/read.ts';
import { CLASS } from '../../../unity/scene.ts';
import type { FileKind, Game } from '../../../vehicle/game.ts';
import type { Field, KeySpec } from '../../../vehicle/keys.ts';
import { PREFAB_KEYS, prefabKey } from './keys.ts';
import { readPrefab, type ImportedPrefab } from './read-prefab.ts';

export const PREFAB_KIND: FileKind = {
  id: 'unturned-prefab',
  label: 'Unturned vehicle prefab',
  syntax: 'yaml',
  extensions: ['.prefab'],
  keys: PREFAB_KEYS,
};

export const PREFAB_DIAGNOSTICS = {
  'prefab-unreadable': {
    severity: 'error',
    summary: 'The prefab has no Rigidbody on its root, or a physics value that can’t be read.',
  },
  'prefab-not-simulated': {
    severity: 'info',
    summary: 'Part of the prefab is left out of the model, such as a mesh collider.',
  },
} as const satisfies Catalogue;

/** A text prefab with a Rigidbody, and without the gearbox of a Vehicle Physics Pro vehicle. */
export function isVehiclePrefab(file: SourceFile): boolean {
  if (extensionOf(file.path) !== '.prefab') return false;
  const scene = readScene(file);
  const isVpp = scene.scriptsWith('gearbox', 'forwardGearRatios').length > 0;
  return !isVpp && scene.ofClass(CLASS.rigidbody).length > 0;
}

function tryReading(file: SourceFile): ImportedPrefab | InputError {
  try {
    return readPrefab(file);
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

export function prefabFields(file: SourceFile): Field[] {
  const prefab = readPrefab(file);
  return PREFAB_KEYS.flatMap((spec): Field[] => {
    const [first, ...others] = valuesOf(prefab, spec);
    if (first?.number === undefined || spec.name.endsWith('m_Stiffness')) return [];
    const differ = others.some(({ number }) => number !== first.number);
    return [
      {
        key: spec.name,
        spec,
        group: 'Prefab',
        file: file.path,
        value: first.number,
        source: { kind: 'file', location: locate(file, first.keyRange) },
        ...(differ && { caution: 'The wheels differ in this. An edit gives them all one value.' }),
      },
    ];
  });
}

export const prefabServices: Pick<
  Game,
  'show' | 'check' | 'edit' | 'keyAt' | 'complete' | 'focus'
> = {
  show: ({ text }) => showDocuments(text),

  check(file) {
    const reporter = new Reporter(PREFAB_DIAGNOSTICS, file);
    const prefab = tryReading(file);
    if (prefab instanceof InputError)
      reporter.report('prefab-unreadable', prefab.place?.range, prefab.message);
    else
      for (const { range, message } of prefab.omissions)
        reporter.report('prefab-not-simulated', range, message);
    return reporter.diagnostics;
  },

  edit(file, key, value) {
    const place = { file: file.path };
    const spec = prefabKey(key);
    if (!spec) {
      const names = PREFAB_KEYS.map(({ name }) => name);
      const hint = didYouMean(key, names) ?? 'Rigidbody.m_Mass or WheelCollider.m_Radius';
      throw new InputError(`A prefab has no key ${key}. Did you mean ${hint}?`, place);
    }
    if (readNumber(value.trim()) === undefined)
      throw new InputError(`${spec.name} takes a number, not "${value}"`, place);
    const values = valuesOf(readPrefab(file), spec);
    if (values.length === 0) throw new InputError('The prefab has no wheel collider', place);
    return values.flatMap((written) => replaceValue(file.text, written, value.trim()));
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
