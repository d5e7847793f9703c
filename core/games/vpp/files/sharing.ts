import { applyEdits } from '../../../text/edits.ts';
import { mendedFrom } from '../../../text/hunks.ts';
import { InputError } from '../../../text/input-error.ts';
import { baseName } from '../../../text/paths.ts';
import type { SourceFile } from '../../../text/source.ts';
import { basesOf } from '../../../unity/project.ts';
import { wouldChange, type Rewrite, type Scope, type Sharing } from '../../../vehicle/sharing.ts';
import { edit, qualify, vehicleOfKey } from './edit.ts';
import { isUnityFile, nameIn, openFile, recognise, vehicleIn, type OpenFile } from './open.ts';
import { readingOf } from './reading.ts';

// Only a scene holds several vehicles. They share what Unity lets two controllers refer to, such as
// a centre of mass, and a trailer's parts count for the vehicle that it hangs below.

/** All that each vehicle's drive rests on, by name. */
function valuesIn({ file, vehicles }: OpenFile): Map<string, string> {
  return new Map(
    vehicles.map((source) => {
      const { config, wheels } = readingOf(source);
      return [nameIn(file, source), JSON.stringify([config, wheels, source.places])];
    }),
  );
}

function changedBetween(before: OpenFile, after: OpenFile): string[] {
  const [old, newer] = [valuesIn(before), valuesIn(after)];
  const names = new Set([...old.keys(), ...newer.keys()]);
  return [...names].filter((name) => old.get(name) !== newer.get(name));
}

const holdsSeveral = ({ vehicles }: OpenFile): boolean => vehicles.length > 1;

/** The variants and scene instances that follow a change of their base, as they are meant to. */
function heirsChanged(before: SourceFile, after: SourceFile, { folder }: Scope): string[] {
  if (!isUnityFile(before) || before.text === after.text) return [];
  return folder.filter(isUnityFile).flatMap((heir) => {
    const bases = basesOf(heir, folder);
    if (heir.path === before.path || !bases.some(({ path }) => path === before.path)) return [];
    const [old, newer] = [before, after].map((base) =>
      openFile(
        heir,
        bases.map((other) => (other.path === base.path ? base : other)),
      ),
    );
    return changedBetween(old, newer).map((name) => `${name} in ${baseName(heir.path)}`);
  });
}

/** `meant` are the vehicles that were asked to change, the one that it was asked of first. */
function confined(before: OpenFile, after: OpenFile, meant: string[], scope: Scope): Rewrite {
  const changed = holdsSeveral(before) ? changedBetween(before, after) : [];
  const dragged = changed.filter((name) => !meant.includes(name));
  if (dragged.length > 0 && !scope.shared)
    throw new InputError(wouldChange(dragged, 'the object is shared, and only Unity can copy it'), {
      file: before.file.path,
    });
  const heirs = heirsChanged(before.file, after.file, scope);
  const others = [...changed.filter((name) => name !== meant[0]), ...heirs];
  return { files: [after.file], others, spared: [] };
}

function edited({ file, neighbours }: OpenFile, key: string, value: string): OpenFile {
  const text = applyEdits(file.text, edit(file, key, value, neighbours));
  return openFile({ path: file.path, text }, neighbours);
}

/** The present scene, with each key of one vehicle as it was; `undefined` when that isn't enough. */
function withOldKeys(earlier: OpenFile, now: OpenFile, name: string): OpenFile | undefined {
  const keysOf = (opened: OpenFile) => readingOf(vehicleIn(opened, name)).entries;
  if (!valuesIn(now).has(name)) return undefined;
  let opened = now;
  for (const [key, { value }] of keysOf(earlier)) {
    const held = keysOf(opened).get(key);
    if (held?.places[0].exists && String(held.value) !== String(value))
      opened = edited(opened, qualify(opened, name, key), String(value));
  }
  return valuesIn(opened).get(name) === valuesIn(earlier).get(name) ? opened : undefined;
}

export const sharing: Sharing = {
  grant({ setup: { files, neighbours, vehicle }, keys, present }, scope) {
    const [file] = files;
    const opened = openFile(file, neighbours);
    const named = keys.map((key) => vehicleOfKey(opened, qualify(opened, vehicle, key)));
    const meant = [vehicleIn(opened, vehicle), ...named].map((source) => nameIn(file, source));
    return confined(openFile(present(file.path) ?? file, neighbours), opened, meant, scope);
  },
  setKey(file, key, value, scope) {
    const opened = openFile(file, scope.folder);
    const meant = [nameIn(file, vehicleOfKey(opened, key))];
    return confined(opened, edited(opened, key, value), meant, scope);
  },
  carryBack({ files: [file], neighbours, vehicle }, present) {
    const { path } = file;
    const bases = neighbours.map((base) => present(base.path) ?? base);
    const reopen = (text: string): OpenFile => openFile({ path, text }, bases);
    const [earlier, found] = [openFile(file, neighbours), reopen((present(path) ?? file).text)];
    const name = nameIn(file, vehicleIn(earlier, vehicle));
    // A base that has changed since is left as it is, and overridden.
    const alone = withOldKeys(earlier, reopen(file.text), name);
    if (alone && !holdsSeveral(earlier) && !holdsSeveral(found))
      return { files: [alone.file], mended: [], others: [] };
    const isWhole = (text: string): boolean => reopen(text).faults.length === 0;
    const now = reopen(mendedFrom(found.file.text, file.text, isWhole).text);
    const others = changedBetween(found, now).filter((other) => other !== name);
    const isAlone = changedBetween(earlier, now).every((other) => other === name);
    const restored = withOldKeys(earlier, now, name) ?? (isAlone ? alone : undefined);
    if (!restored)
      throw new InputError(
        `${name}’s objects have changed since, and only its keys can be restored alone`,
        { file: path },
      );
    return { files: [restored.file], mended: [now.file], others };
  },
  isFallback: () => false,
  namesakes: ({ files: [own] }, id, folder) =>
    folder
      .filter((file) => file.path !== own.path && recognise(file, folder))
      .flatMap((file) => openFile(file, folder).vehicles.map((source) => nameIn(file, source)))
      .filter((name) => name.toLowerCase() === id.toLowerCase()),
};
