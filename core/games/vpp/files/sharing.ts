import { applyEdits } from '../../../text/edits.ts';
import { mendedFrom } from '../../../text/hunks.ts';
import { InputError } from '../../../text/input-error.ts';
import type { SourceFile } from '../../../text/source.ts';
import { wouldChange, type Rewrite, type Scope, type Sharing } from '../../../vehicle/sharing.ts';
import { edit, qualify, vehicleOfKey } from './edit.ts';
import { nameIn, openFile, recognise, vehicleIn } from './open.ts';
import { readingOf } from './reading.ts';

// Only a scene holds several vehicles. They share what Unity lets two controllers refer to, such as
// a centre of mass, and a trailer's parts count for the vehicle that it hangs below.

/** All that each vehicle's drive rests on, by name. */
function valuesIn(file: SourceFile): Map<string, string> {
  return new Map(
    openFile(file).vehicles.map((source) => {
      const { config, wheels } = readingOf(source);
      return [nameIn(file, source), JSON.stringify([config, wheels, source.places])];
    }),
  );
}

function changedBetween(before: SourceFile, after: SourceFile): string[] {
  const [old, newer] = [valuesIn(before), valuesIn(after)];
  const names = new Set([...old.keys(), ...newer.keys()]);
  return [...names].filter((name) => old.get(name) !== newer.get(name));
}

const holdsSeveral = (file: SourceFile): boolean => openFile(file).vehicles.length > 1;

/** `meant` are the vehicles that were asked to change, the one that it was asked of first. */
function confined(before: SourceFile, after: SourceFile, meant: string[], scope: Scope): Rewrite {
  const changed = holdsSeveral(before) ? changedBetween(before, after) : [];
  const dragged = changed.filter((name) => !meant.includes(name));
  if (dragged.length > 0 && !scope.shared)
    throw new InputError(wouldChange(dragged, 'the object is shared, and only Unity can copy it'), {
      file: before.path,
    });
  return { files: [after], others: changed.filter((name) => name !== meant[0]), spared: [] };
}

const edited = (file: SourceFile, key: string, value: string): SourceFile => ({
  path: file.path,
  text: applyEdits(file.text, edit(file, key, value)),
});

/** The present scene, with each key of one vehicle as it was; `undefined` when that isn't enough. */
function withOldKeys(earlier: SourceFile, now: SourceFile, name: string): SourceFile | undefined {
  const keysOf = (file: SourceFile) => readingOf(vehicleIn(file, name)).entries;
  if (!valuesIn(now).has(name)) return undefined;
  let file = now;
  for (const [key, { value }] of keysOf(earlier)) {
    const held = keysOf(file).get(key);
    if (held?.places[0].exists && String(held.value) !== String(value))
      file = edited(file, qualify(file, name, key), String(value));
  }
  return valuesIn(file).get(name) === valuesIn(earlier).get(name) ? file : undefined;
}

export const sharing: Sharing = {
  grant(
    {
      setup: {
        files: [file],
        vehicle,
      },
      keys,
      present,
    },
    scope,
  ) {
    const named = keys.map((key) => vehicleOfKey(file, qualify(file, vehicle, key)));
    const meant = [vehicleIn(file, vehicle), ...named].map((source) => nameIn(file, source));
    return confined(present(file.path) ?? file, file, meant, scope);
  },
  setKey: (file, key, value, scope) =>
    confined(file, edited(file, key, value), [nameIn(file, vehicleOfKey(file, key))], scope),
  carryBack({ files: [file], vehicle }, present) {
    const { path } = file;
    const found = present(path) ?? file;
    if (!holdsSeveral(file) && !holdsSeveral(found))
      return { files: [file], mended: [], others: [] };
    const name = nameIn(file, vehicleIn(file, vehicle));
    const isWhole = (text: string): boolean => openFile({ path, text }).faults.length === 0;
    const now = { path, text: mendedFrom(found.text, file.text, isWhole).text };
    const others = changedBetween(found, now).filter((other) => other !== name);
    const isAlone = changedBetween(file, now).every((other) => other === name);
    const restored = withOldKeys(file, now, name) ?? (isAlone ? file : undefined);
    if (!restored)
      throw new InputError(
        `${name}’s objects have changed since, and only its keys can be restored alone`,
        { file: path },
      );
    return { files: [restored], mended: [now], others };
  },
  isFallback: () => false,
  namesakes: ({ files: [own] }, id, folder) =>
    folder
      .filter((file) => file.path !== own.path && recognise(file))
      .flatMap((file) => openFile(file).vehicles.map((source) => nameIn(file, source)))
      .filter((name) => name.toLowerCase() === id.toLowerCase()),
};
