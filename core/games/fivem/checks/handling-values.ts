import { numberIn, valueNamed, type HandlingEntry } from '../../../formats/handling-meta/read.ts';
import { positionAt } from '../../../text/source.ts';
import { didYouMean } from '../../../text/suggest.ts';
import { HANDLING_ELEMENTS, type HANDLING_KEYS } from '../keys/handling.ts';
import { STOCK_RANGES } from '../pack/stock.ts';
import type { Report } from './catalogue.ts';
import { elementRemoval, renaming } from './fixes.ts';

const elementOf = (key: string): string => key.split('.')[0];

const ELEMENTS = new Set([
  'handlingName',
  'SubHandlingData',
  ...HANDLING_ELEMENTS.map(({ name }) => elementOf(name)),
]);

/** Reports repeated and unknown elements, and gives the names that the misspelt ones stand for. */
export function checkElements(report: Report, { values }: HandlingEntry): Set<string> {
  const { file } = report;
  // A vector’s three parts are one element.
  const elements = new Map(
    values.map(({ name, nameRange }) => [nameRange.offset, { name: elementOf(name), nameRange }]),
  );
  const last = new Map([...elements.values()].map(({ name, nameRange }) => [name, nameRange]));
  const misspelt = new Set<string>();
  for (const { name, nameRange } of elements.values()) {
    const remove = elementRemoval(file, nameRange);
    const { offset } = last.get(name) ?? nameRange;
    if (offset !== nameRange.offset) {
      const message = `${name} is given again on line ${positionAt(file, offset).line}, and the studio takes that one.`;
      report.report('handling-repeated-element', nameRange, message, remove);
    } else if (!ELEMENTS.has(name)) {
      const meant = didYouMean(name, ELEMENTS);
      const isFree = meant !== undefined && !last.has(meant);
      if (isFree) misspelt.add(meant);
      const message = `CHandlingData has no ${name}.${isFree ? ` Did you mean ${meant}?` : ''}`;
      const fix = isFree ? renaming(file, nameRange, meant) : remove;
      report.report('handling-unknown-element', nameRange, message, fix);
    }
  }
  return misspelt;
}

export function checkSlidingGrip(report: Report, entry: HandlingEntry): void {
  const [peak, sliding] = ['fTractionCurveMax', 'fTractionCurveMin'].map((name) =>
    valueNamed(entry, name),
  );
  if (!peak || !sliding) return;
  const [most = Infinity, least = 0] = [peak, sliding].map(numberIn);
  if (least <= most) return;
  report.report(
    'handling-sliding-grip',
    sliding.range,
    `${entry.name} grips more when it slides (fTractionCurveMin ${least}) than at its peak (fTractionCurveMax ${most}), so a slide ends in a jerk that can tip it.`,
    {
      title: 'Swap the two',
      edits: [
        { ...peak.range, text: sliding.text },
        { ...sliding.range, text: peak.text },
      ],
    },
  );
}

/** For a size: half the least, or half as much again as the greatest. For an offset: a fifth of the span beyond either end. */
function isFar(value: number, [least, most]: readonly number[]): boolean {
  const margin = (most - least) / 5;
  return least >= 0 && most > 0
    ? value < least / 2 || value > most * 1.5
    : value < least - margin || value > most + margin;
}

function consequenceOf(name: string, value: number): string {
  if (name !== 'vecCentreOfMassOffset.z') return '';
  return value > 0
    ? ' So high a centre of mass tips the car over.'
    : ' That puts the centre of mass under the road.';
}

export function checkAgainstStock(
  report: Report,
  entry: HandlingEntry,
  { name, range: usual }: (typeof HANDLING_KEYS)[number],
): void {
  const written = valueNamed(entry, name);
  const value = written && numberIn(written);
  const stock = STOCK_RANGES[name];
  if (!written || value === undefined || !stock || !isFar(value, stock)) return;
  if (usual && value >= usual[0] && value <= usual[1]) return;
  const [least, most] = stock;
  const span = least === most ? `all have ${least}` : `have ${least} to ${most}`;
  const message = `${entry.name} has ${name} ${value}, where the stock cars ${span}.${consequenceOf(name, value)}`;
  report.report('handling-far-from-stock', written.range, message);
}
