import { flagWord } from '../../../formats/handling-meta/edit.ts';
import { numberIn, valueNamed } from '../../../formats/handling-meta/read.ts';
import type { XmlValue } from '../../../formats/xml/read.ts';
import { locate, type SourceFile } from '../../../text/source.ts';
import { fieldOf } from '../../../vehicle/key-definition.ts';
import type { Field, Source, Sourced } from '../../../vehicle/keys.ts';
import { hasFlag, isOn, SWITCHES } from '../keys/flags.ts';
import {
  FLAG_WORD_KEYS,
  HANDLING_KEYS,
  UNSIMULATED_KEYS,
  type HandlingName,
} from '../keys/handling.ts';
import type { Build } from './build.ts';

const asWritten = (file: SourceFile, written: XmlValue): Sourced => ({
  value: (written.name.startsWith('str') ? undefined : numberIn(written)) ?? written.text,
  source: { kind: 'file', location: locate(file, written.range) },
});

/** Why a simulated field does nothing for this car, if it doesn't. */
export function whyIdle({ overrides, spec }: Build, name: HandlingName): string | undefined {
  const by = overrides[name]?.key;
  if (by) return `the script overrides it, from ${by}`;
  const isOfGears = name === 'nInitialDriveGears' || name.startsWith('fClutch');
  return isOfGears && hasFlag(spec.handling, 'HF_CVT') && spec.gearbox.ratios.length === 1
    ? 'HF_CVT gives the car one fixed ratio'
    : undefined;
}

/** Each flag word, and its switches. */
function flagFields(build: Build, file: SourceFile): Field[] {
  const { base, spec } = build;
  return FLAG_WORD_KEYS.flatMap((word) => {
    const written = base && valueNamed(base, word.name);
    const source: Source = written
      ? asWritten(file, written).source
      : { kind: 'default', note: `${word.name} isn’t written` };
    // The editor dims the text of what has no effect, and other switches of this word may have one.
    const apart: Source = { kind: 'default', note: `a switch of ${word.name}` };
    const place = { group: `Flags: ${word.name}`, file: file.path };
    const value = flagWord(spec.handling[word.name]);
    return [
      fieldOf(word, build, { ...place, key: word.name, value, source }),
      ...SWITCHES.filter((own) => own.word === word.name).map((own) =>
        fieldOf(own, build, {
          ...place,
          key: own.name,
          value: isOn(spec.handling, own),
          source: own.unsimulated ? apart : source,
        }),
      ),
    ];
  });
}

/** The base car's entry. What is simulated is there even when unwritten: an edit adds its element. */
export function handlingFields(build: Build, tunable: readonly string[]): Field[] {
  const { base, handlingFile: file, before } = build;
  if (!base || !file) return [];
  const simulated = HANDLING_KEYS.map((definition) => {
    const key = definition.name;
    return fieldOf(definition, build, {
      key,
      group: `Base car ${base.name}`,
      file: file.path,
      value: before[key].value,
      source: before[key].source(),
      tunable: tunable.includes(key),
      inert: whyIdle(build, key),
    });
  });
  const kept = { group: 'Not simulated', file: file.path };
  const unsimulated = UNSIMULATED_KEYS.flatMap((definition) => {
    const written = valueNamed(base, definition.name);
    return written
      ? [fieldOf(definition, build, { ...kept, key: definition.name, ...asWritten(file, written) })]
      : [];
  });
  const subHandling = base.subHandling.flatMap(({ type, values }) =>
    values.map((written) => {
      const name = `${type}.${written.name}`;
      return fieldOf({ name, type: 'text', unsimulated: true, meaning: 'Sub-handling.' }, build, {
        ...kept,
        key: name,
        ...asWritten(file, written),
        readOnly: 'Sub-handling is kept as it is. Edit it in the text.',
      });
    }),
  );
  return [...simulated, ...flagFields(build, file), ...unsimulated, ...subHandling];
}
