import { Reporter, type Diagnostic } from '../../../text/diagnostic.ts';
import type { SourceFile } from '../../../text/source.ts';
import type { Settings } from '../../../vehicle/settings.ts';
import { DIAGNOSTICS, type Remark } from './catalogue.ts';
import { faultsOf } from '../files/faults.ts';
import { nameIn, openFile, recognise } from '../files/open.ts';
import { readingOf, type VehicleReading } from '../files/reading.ts';
import { designFrom } from '../files/design.ts';
import { checkChassis } from './chassis.ts';
import { checkGearbox } from './gearbox.ts';
import { keysWithNoEffect, unknownKeys, valuesOutOfRange } from './keys.ts';
import { unsimulatedIn } from './unsimulated.ts';

function remarksOn(reading: VehicleReading, settings: Settings): Remark[] {
  const faults = faultsOf(reading);
  if (faults.length > 0) return [...faults, ...unknownKeys(reading)];
  return [
    ...(reading.source.gaps ?? []),
    ...unknownKeys(reading),
    ...valuesOutOfRange(reading),
    ...checkGearbox(reading),
    ...checkChassis(reading, designFrom(reading, settings)),
    ...unsimulatedIn(reading).map(({ key, name }) =>
      reading.remark('vpp-not-simulated', key, `On but not simulated: ${name}`),
    ),
    ...keysWithNoEffect(reading),
  ];
}

export function check(
  file: SourceFile,
  neighbours: readonly SourceFile[],
  settings: Settings,
): Diagnostic[] {
  // Only with its base at hand does a variant turn out to be scenery.
  if (!recognise(file, neighbours)) return [];
  const { vehicles, faults } = openFile(file, neighbours);
  const remarks =
    faults.length > 0
      ? faults
      : vehicles.flatMap((source) =>
          remarksOn(readingOf(source), settings.forVehicle(nameIn(file, source))),
        );
  const reporter = new Reporter(DIAGNOSTICS, file);
  for (const { code, range, message, fix } of remarks)
    reporter.report(code, range, message, ...(fix ? [fix] : []));
  return reporter.diagnostics.sort((a, b) => a.range.offset - b.range.offset);
}
