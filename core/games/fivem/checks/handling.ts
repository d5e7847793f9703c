import {
  flagsIn,
  numberIn,
  readHandling,
  valueNamed,
  type HandlingEntry,
} from '../../../formats/handling-meta/read.ts';
import { Reporter, type Diagnostic } from '../../../text/diagnostic.ts';
import { locate, positionAt, type SourceFile } from '../../../text/source.ts';
import { outOfBounds } from '../../../vehicle/keys.ts';
import { carId } from '../files/entries.ts';
import { FLAG_WORDS } from '../keys/flags.ts';
import { HANDLING_KEYS } from '../keys/handling.ts';
import { modelsUsing } from '../pack/names.ts';
import { typeOfEntry } from '../pack/vehicle-type.ts';
import { DIAGNOSTICS, type Report } from './catalogue.ts';
import { removal } from './fixes.ts';
import { checkAgainstStock, checkElements, checkSlidingGrip } from './handling-values.ts';
import { checkClash, checkLoaded, checkUsed } from './pack.ts';
import { topSpeedInWords } from './top-speed.ts';

type Files = readonly SourceFile[];

function isOfCar(entry: HandlingEntry, folder: Files): boolean {
  const types = modelsUsing(entry.name, folder).flatMap(({ type }) => type ?? []);
  return types.length > 0 ? types.includes('car') : typeOfEntry(entry) === 'car';
}

function checkFlags(report: Report, entry: HandlingEntry): void {
  for (const written of FLAG_WORDS.flatMap((word) => valueNamed(entry, word) ?? [])) {
    const message = `${written.name} takes a hexadecimal number of up to 8 digits, not "${written.text}".`;
    if (flagsIn(written) === undefined) report.report('handling-bad-flags', written.range, message);
  }
}

/** The bounds and ranges are a car’s. The game’s own boats have no grip at all. */
function checkEntry(report: Report, entry: HandlingEntry, isCar: boolean): void {
  const missing: string[] = [];
  const misspelt = checkElements(report, entry);
  checkFlags(report, entry);
  if (isCar) checkSlidingGrip(report, entry);
  for (const spec of HANDLING_KEYS) {
    const { name } = spec;
    const written = valueNamed(entry, name);
    if (!written) {
      if (isCar && spec.essential && !misspelt.has(name)) missing.push(name);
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
    else if (isCar) checkAgainstStock(report, entry, spec);
  }
  if (missing.length === 0) return;
  const message = `${entry.name} has no ${missing.join(', ')}, so the generic car’s value stands in.`;
  report.report('handling-missing-field', entry.nameRange, message);
}

function reportReplaced(report: Report, entry: HandlingEntry, later: HandlingEntry): void {
  const { file } = report;
  const [own, other] = [entry, later].map(({ range }) => topSpeedInWords(file, range));
  const speeds = own && other ? ` Its top speed is ${own} here, and ${other} there.` : '';
  const message = `${entry.name} is given again on line ${positionAt(file, later.nameRange.offset).line}.${speeds}`;
  report.report(
    'handling-duplicate',
    entry.nameRange,
    message,
    removal(file, entry.range, 'Remove this entry'),
  );
  report.pointTo([locate(file, later.nameRange)]);
}

export function checkHandling(file: SourceFile, folder: Files): Diagnostic[] {
  const report = new Reporter(DIAGNOSTICS, file);
  const { entries, fault } = readHandling(file.text);
  if (fault) report.report('handling-syntax', fault.range, `${fault.message}.`);
  checkLoaded(report, folder);
  const standing = new Map(entries.map((entry) => [carId(entry.name), entry]));
  for (const entry of entries) {
    const later = standing.get(carId(entry.name)) ?? entry;
    if (later !== entry) {
      reportReplaced(report, entry, later);
      continue;
    }
    checkClash(report, entry, folder);
    checkUsed(report, entry, folder);
    checkEntry(report, entry, isOfCar(entry, folder));
  }
  return report.diagnostics;
}
