import type { HandlingEntry } from '../../../formats/handling-meta/read.ts';
import { locate, positionAt, type SourceFile } from '../../../text/source.ts';
import { listsCar } from '../files/config.ts';
import { MODELS_KIND, ofKind, VEHICLES_KIND } from '../files/kinds.ts';
import { filesDeclaring, filesUsing, isSpareExport, MOST_RIVALS, rivalsOf } from '../pack/names.ts';
import { pathSeenFrom } from '../pack/nearness.ts';
import { omissionOf, whyNotLoaded } from '../pack/resources.ts';
import { isStockHandling } from '../pack/stock.ts';
import type { Report } from './catalogue.ts';
import { removal } from './fixes.ts';
import { topSpeedInWords } from './top-speed.ts';

// What is wrong with a file only because of the pack's other files.

type Files = readonly SourceFile[];

/** The other causes are the manifest’s faults, and are reported there. */
export function checkLoaded(report: Report, folder: Files): void {
  const { file } = report;
  const omission = omissionOf(file, folder);
  if (omission?.cause !== 'unnamed' || isSpareExport(file, folder)) return;
  report.report('not-in-manifest', undefined, `${whyNotLoaded(file, folder)}.`);
  report.pointTo([locate(omission.manifest)]);
}

export function checkClash(report: Report, entry: HandlingEntry, folder: Files): void {
  const { file } = report;
  const all = rivalsOf(entry.name, file, folder);
  if (all.length === 0) return;
  const rivals = all.slice(0, MOST_RIVALS);
  const places = rivals.map((rival) => {
    const speed = topSpeedInWords(rival.file, rival.range);
    const { line } = positionAt(rival.file, rival.nameRange.offset);
    return `${pathSeenFrom(file, rival.file)}:${line}${speed ? ` (${speed})` : ''}`;
  });
  if (all.length > rivals.length) places.push('more files');
  const own = topSpeedInWords(file, entry.range);
  report.report(
    'handling-clash',
    entry.nameRange,
    `${entry.name} is defined here${own ? ` (top speed ${own})` : ''} and in ${places.join(', ')}. The game keeps one, by the order in which resources start.`,
    removal(file, entry.range, 'Remove this entry'),
  );
  report.pointTo(rivals.map((rival) => locate(rival.file, rival.nameRange)));
}

export function checkUsed(
  report: Report,
  { name, nameRange, range }: HandlingEntry,
  folder: Files,
): void {
  const { file } = report;
  if (ofKind(folder, MODELS_KIND).length === 0 || isStockHandling(name)) return;
  if (
    filesUsing(name, folder).length > 0 ||
    omissionOf(file, folder) ||
    isSpareExport(file, folder)
  )
    return;
  const isDeclared = filesDeclaring(name, folder).length > 0;
  if (!isDeclared && ofKind(folder, VEHICLES_KIND).some((config) => listsCar(config, name))) return;
  const hint = isDeclared ? ' The model of that name has another.' : '';
  const message = `No vehicles.meta of the pack has ${name} as a handlingId, so nothing drives on it.${hint}`;
  report.report('handling-unused', nameRange, message, removal(file, range, 'Remove this entry'));
}
