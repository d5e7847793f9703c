import {
  numberIn,
  readHandling,
  valueNamed,
  type HandlingEntry,
} from '../../../formats/handling-meta/read.ts';
import { Reporter, type Diagnostic } from '../../../text/diagnostic.ts';
import type { SourceFile } from '../../../text/source.ts';
import { didYouMean } from '../../../text/suggest.ts';
import { outOfBounds } from '../../../vehicle/keys.ts';
import { carId } from '../files/entries.ts';
import { HANDLING_KEYS } from '../keys/handling.ts';
import { DIAGNOSTICS, type Report } from './catalogue.ts';

const SIMULATED = new Set<string>(HANDLING_KEYS.map(({ name }) => name));

function checkEntry(report: Report, entry: HandlingEntry): void {
  const missing: string[] = [];
  // The bounds are what a drive needs. The game's own boats have no grip at all.
  const isCar = entry.subHandling.every(({ type }) =>
    /^C(Car|VehicleWeapon)HandlingData$/.test(type),
  );
  for (const spec of HANDLING_KEYS) {
    const { name } = spec;
    const written = valueNamed(entry, name);
    if (!written) {
      if (spec.essential) missing.push(name);
      continue;
    }
    const { range, text } = written;
    const value = numberIn(written);
    if (value === undefined) {
      const meant = text.replace(',', '.').replace(/f$/, '');
      const fixes =
        numberIn({ ...written, text: meant }) === undefined
          ? []
          : [{ title: `Write ${meant}`, edits: [{ ...range, text: meant }] }];
      report.report(
        'handling-bad-value',
        range,
        `${name} takes a number, with a point for decimals, not "${text}".`,
        ...fixes,
      );
      continue;
    }
    const fault = isCar && outOfBounds(name, spec, value);
    if (fault) report.report('handling-bad-value', range, `${fault}.`);
    else if (name === 'fDriveBiasFront' && value % 1 !== 0 && (value < 0.1 || value > 0.9))
      report.report(
        'handling-drive-bias',
        range,
        `The game reads ${value} as ${Math.round(value)}: one axle takes all the drive.`,
      );
  }
  if (missing.length === 0) return;
  const typo = entry.values.find(
    ({ name }) =>
      !SIMULATED.has(name) && didYouMean(name, missing)?.toLowerCase() === name.toLowerCase(),
  );
  const help = typo ? ` ${typo.name} is in another letter case.` : '';
  const message = `${entry.name} has no ${missing.join(', ')}, so the generic car’s value stands in.${help}`;
  report.report('handling-missing-field', typo?.nameRange ?? entry.nameRange, message);
}

export function checkHandling(file: SourceFile): Diagnostic[] {
  const report = new Reporter(DIAGNOSTICS, file);
  const { entries, fault } = readHandling(file.text);
  if (fault) report.report('handling-syntax', fault.range, `${fault.message}.`);
  const standing = new Map(entries.map((entry) => [carId(entry.name), entry]));
  for (const entry of entries) {
    if (standing.get(carId(entry.name)) === entry) checkEntry(report, entry);
    else
      report.report(
        'handling-duplicate',
        entry.nameRange,
        `${entry.name} is given again further on.`,
      );
  }
  return report.diagnostics;
}
