import { readHandling, type HandlingEntry } from '../../../formats/handling-meta/read.ts';
import { indentAt } from '../../../formats/lua/match.ts';
import { escaped } from '../../../formats/xml/read.ts';
import { applyEdits } from '../../../text/edits.ts';
import { InputError } from '../../../text/input-error.ts';
import { freeName } from '../../../text/names.ts';
import { endOf, lineEndOf, type SourceFile } from '../../../text/source.ts';
import { wouldChange, type Rewrite } from '../../../vehicle/sharing.ts';
import type { Model } from '../pack/models.ts';
import { definitionIn, filesDefining, filesUsing, handlingOfModel } from '../pack/names.ts';
import { isStockHandling } from '../pack/stock.ts';
import { setModelValue } from './edit-models.ts';
import { carId } from './entries.ts';
import { handlingNamed, type ChosenCar } from './selection.ts';
import { usersOfHandling, without, type Garage } from './users.ts';

function changedBases(before: SourceFile, after: SourceFile): HandlingEntry[] {
  const valuesIn = (entry?: HandlingEntry): string | undefined =>
    entry?.values.map(({ name, text }) => `${name}=${text}`).join();
  const newer = new Map(readHandling(after.text).entries.map((entry) => [entry.name, entry]));
  const older = new Map(readHandling(before.text).entries.map((entry) => [entry.name, entry]));
  return [...older.values()].filter((entry) => valuesIn(entry) !== valuesIn(newer.get(entry.name)));
}

/** An entry’s text, under another name if one is given. */
export function entryText({ text }: SourceFile, entry: HandlingEntry, name = entry.name): string {
  const { range, nameRange } = entry;
  if (name === entry.name) return text.slice(range.offset, endOf(range));
  return (
    text.slice(range.offset, nameRange.offset) +
    escaped(name) +
    text.slice(endOf(nameRange), endOf(range))
  );
}

/** The model whose `handlingId` decides that the car has this entry, if that is what decides it. */
function modelLeadingTo(
  file: SourceFile,
  { name, model, base, settings }: ChosenCar,
  { folder }: Garage,
) {
  const leadsHere =
    model &&
    base &&
    carId(model.name) === carId(name) &&
    carId(model.handlingId) === carId(base.name) &&
    settings.forVehicle(name).text('handlingName') === '' &&
    handlingOfModel(model, folder)?.path === file.path;
  return leadsHere ? model : undefined;
}

/** The changed entry under a name of the model’s own, and the shared one as it was. */
function withOwnEntry(
  before: SourceFile,
  edited: SourceFile,
  [shared, changed]: HandlingEntry[],
  model: Model,
  { folder }: Garage,
): SourceFile[] {
  const isTaken = (name: string): boolean =>
    isStockHandling(name) ||
    !!definitionIn(edited, name) ||
    filesDefining(name, folder).length + filesUsing(name, folder).length > 0;
  const name = freeName(model.name.toUpperCase(), isTaken);
  // The copy comes first, so that a file’s first car stays its first.
  const between = lineEndOf(edited.text) + indentAt(edited.text, changed.range.offset);
  const text = entryText(edited, changed, name) + between + entryText(before, shared);
  const link = setModelValue(model, 'handlingId', name);
  return [
    { path: edited.path, text: applyEdits(edited.text, [{ ...changed.range, text }]) },
    { path: model.file.path, text: applyEdits(model.file.text, [link]) },
  ];
}

/**
 * An edited handling.meta that changes the base of no other car unasked. `car` is the one that it was
 * asked of, and gets its own entry; with none, each changed entry stands for the car of its name.
 */
export function confineHandling(
  before: SourceFile,
  edited: SourceFile,
  garage: Garage,
  car?: ChosenCar,
): Rewrite {
  const rewrite: Rewrite = { files: [edited], others: [], spared: [] };
  for (const entry of changedBases(before, edited)) {
    const users = usersOfHandling(before, entry, garage);
    const own = car?.name ?? entry.name;
    const sharers = without(users, own);
    const isOfAnother = car !== undefined && car.base?.name !== entry.name;
    // An entry that only one model uses is that model, whatever it is called.
    if (users.length === 1 && carId(own) === carId(entry.name)) continue;
    if (isOfAnother || garage.shared || sharers.length === 0) {
      const isVehicle = filesUsing(entry.name, garage.folder).length === 0;
      rewrite.others.push(...without(isVehicle ? [...users, entry.name] : users, own));
      continue;
    }
    const model = car && modelLeadingTo(before, car, garage);
    const changed = handlingNamed(readHandling(edited.text).entries, entry.name);
    if (!model || !changed) {
      const way =
        car?.model || !car
          ? 'Choose one of them (--vehicle) to give it its own'
          : 'Only a vehicles.meta can give a car its own';
      const why = `they all use the handling entry ${entry.name}. ${way}`;
      throw new InputError(wouldChange(sharers, why), { file: before.path });
    }
    rewrite.files = withOwnEntry(before, edited, [entry, changed], model, garage);
    rewrite.spared = sharers;
  }
  return rewrite;
}
