import { readHandling, type HandlingEntry } from '../../../formats/handling-meta/read.ts';
import { InputError } from '../../../text/input-error.ts';
import type { SourceFile } from '../../../text/source.ts';
import { wouldChange, type Rewrite } from '../../../vehicle/sharing.ts';
import { carId } from './entries.ts';
import { usersOfHandling, without, type Garage } from './users.ts';

function changedBases(before: SourceFile, after: SourceFile): HandlingEntry[] {
  const valuesIn = (entry?: HandlingEntry): string | undefined =>
    entry?.values.map(({ name, text }) => `${name}=${text}`).join();
  const newer = new Map(readHandling(after.text).entries.map((entry) => [entry.name, entry]));
  const older = new Map(readHandling(before.text).entries.map((entry) => [entry.name, entry]));
  return [...older.values()].filter((entry) => valuesIn(entry) !== valuesIn(newer.get(entry.name)));
}

/**
 * An edited handling.meta, unless that would change the base of other cars unasked. `car` is the one
 * that it was asked of; with none, each changed entry stands for the car of its name.
 */
export function confineHandling(
  before: SourceFile,
  edited: SourceFile,
  garage: Garage,
  car?: { name: string; base?: HandlingEntry },
): Rewrite {
  const others = changedBases(before, edited).flatMap((entry) => {
    const users = usersOfHandling(before, entry, garage);
    const own = car?.name ?? entry.name;
    if (car && car.base?.name !== entry.name) return without([...users, entry.name], own);
    // An entry that only one model uses is that model, whatever it is called.
    if (users.length === 1 && carId(own) === carId(entry.name)) return [];
    const sharers = without(users, own);
    if (sharers.length === 0 || garage.shared) return without([...users, entry.name], own);
    const why = `they all use the handling entry ${entry.name}, and only vehicles.meta can give a car another`;
    throw new InputError(wouldChange(sharers, why), { file: before.path });
  });
  return { files: [edited], others, spared: [] };
}
