import { flagsIn, valueNamed } from '../../../formats/handling-meta/read.ts';
import { Unknown } from '../../../formats/lua/values.ts';
import { isBuiltIn } from '../../../text/built-in.ts';
import { baseName } from '../../../text/paths.ts';
import { positionAt } from '../../../text/source.ts';
import { STOCK_RATIOS } from '../driving/gearbox.ts';
import { isMultiplier } from '../driving/multiplier.ts';
import { readConfig } from '../files/config.ts';
import type { EntryReader } from '../files/entry-reader.ts';
import { FLAG_WORDS } from '../keys/flags.ts';
import { HANDLING_KEYS } from '../keys/handling.ts';
import type { Build } from './build.ts';
import { formerSuspension } from './former-settings.ts';

function notesOnFile(reader: EntryReader): string[] {
  const { file, schema } = reader;
  const { fault, skipped } = readConfig(file).chunk;
  const at = (offset: number): string => `${baseName(file.path)}:${positionAt(file, offset).line}`;
  const unevaluated = schema.singles.filter(
    ({ name }) => reader.used.has(name) && reader.slot(name)?.value instanceof Unknown,
  );
  const missing = schema.singles.filter(
    ({ name, essential }) => essential && reader.used.has(name) && !reader.slot(name),
  );
  const names = (quantities: typeof missing): string =>
    quantities.map(({ name }) => name).join(', ');
  return [
    fault &&
      (fault.tooDeep
        ? `Nothing after ${at(fault.range.offset)} is read: it is nested past the studio’s limit.`
        : `The game won’t load this file at all: it has a syntax error at ${at(fault.range.offset)}.`),
    skipped.length > 0 &&
      `Code at ${at(skipped[0].offset)} isn’t run, so any value that it changes is missed.`,
    unevaluated.length > 0 &&
      `Defaults stand in for what can’t be evaluated: ${names(unevaluated)}.`,
    missing.length > 0 &&
      `${reader.name} has no ${names(missing)}, so defaults stand in. If your file has other names for them, bind those.`,
  ].filter((note) => typeof note === 'string');
}

function notesOnEntry({ base, overrides, settings, name: car }: Build): string[] {
  if (!base) return [];
  // Most cars have no downforce, and the game asks for none.
  const missing = HANDLING_KEYS.filter(
    ({ name }) => name !== 'fDownforceModifier' && !overrides[name] && !valueNamed(base, name),
  ).map(({ name }) => name);
  const unreadable = FLAG_WORDS.filter((word) => {
    const written = valueNamed(base, word);
    return written && flagsIn(written) === undefined;
  });
  const outranked = Object.entries(formerSuspension(settings.forVehicle(car))).flatMap(
    ([name, given]) =>
      given && valueNamed(base, name)
        ? [`${base.name}’s own ${name} counts, not the one ${given.note}.`]
        : [],
  );
  return [
    ...outranked,
    ...unreadable.map(
      (word) =>
        `${word} isn’t a hexadecimal number of up to 8 digits, so its switches count as off.`,
    ),
    ...(missing.length > 0
      ? [`${base.name} has no ${missing.join(', ')}, so the generic car’s values stand in.`]
      : []),
  ];
}

/** What wasn't read, and what stands in: the gravest first, as the window shows only that unasked. */
export function notesOf(build: Build): string[] {
  const { name, car, compound, compoundName, base, tyresFile, handlingFile, spec, engine } = build;
  const isOwn = (reader: EntryReader | undefined): boolean =>
    reader !== undefined && !isBuiltIn(reader.file.path);
  const notes = [
    ...[car, compound].flatMap((reader) => (reader ? notesOnFile(reader) : [])),
    car &&
      !isOwn(car) &&
      isOwn(compound) &&
      `The example car ${name} stands in, as the setup has no vehicle config.`,
    isOwn(car) &&
      tyresFile &&
      isBuiltIn(tyresFile.path) &&
      'The example compounds stand in, as no tyre config was found.',
    !car &&
      `No vehicle config lists ${name}, so it drives without the script: no multiplier and no assists.`,
    !base &&
      !handlingFile &&
      'The base car is a generic one. Add the car’s handling.meta for its own drive force, gears and brakes.',
    !base &&
      handlingFile &&
      `${baseName(handlingFile.path)} has no ${name}, so the base car is a generic one. The setting handlingName picks an entry.`,
    compoundName !== undefined &&
      !compound &&
      (car?.has('tyre.tyreCompound')
        ? `No compound is named ${compoundName}, so the car keeps its base grip.`
        : `${name} names no compound, so it keeps its base grip.`),
    ...notesOnEntry(build),
    car &&
      isMultiplier(engine.torqueGain) &&
      `${car.key('forcedInduction.torqueGain')} is 1 or more, so it is taken as the multiplier itself, and not added to 1.`,
    !build.ownRatios &&
      spec.gearbox.ratios.length > 1 &&
      spec.handling.nInitialDriveGears > STOCK_RATIOS.length &&
      `GTA’s ratios are known for up to ${STOCK_RATIOS.length} gears, so it has that many.`,
  ];
  return [...new Set(notes.filter((note) => typeof note === 'string'))];
}
