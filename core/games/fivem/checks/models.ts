import { numberIn } from '../../../formats/handling-meta/read.ts';
import { readModels, type ModelItem } from '../../../formats/vehicles-meta/read.ts';
import { Reporter, type Diagnostic } from '../../../text/diagnostic.ts';
import { folderOf } from '../../../text/paths.ts';
import { locate, positionAt, type Range, type SourceFile } from '../../../text/source.ts';
import { didYouMean } from '../../../text/suggest.ts';
import { setModelValue } from '../files/edit-models.ts';
import { HANDLING_KIND, recognise } from '../files/kinds.ts';
import { MODEL_KEYS } from '../keys/model.ts';
import { declaredIn, modelIn, writtenIn, type Model } from '../pack/models.ts';
import {
  filesDeclaring,
  handlingOfModel,
  isLoaded,
  MOST_RIVALS,
  outlineOf,
  rivalsAmong,
} from '../pack/names.ts';
import { pathSeenFrom } from '../pack/nearness.ts';
import { dataFilesBelow, whyNotLoaded } from '../pack/resources.ts';
import { isStockHandling, STOCK_NAMES } from '../pack/stock.ts';
import { MODEL_TYPES } from '../pack/vehicle-type.ts';
import { whyNoHandling } from '../pack/wording.ts';
import { DIAGNOSTICS, type Report } from './catalogue.ts';
import { elementRemoval, renaming } from './fixes.ts';
import { checkLoaded } from './pack.ts';

type Files = readonly SourceFile[];

const nameRangeOf = ({ item }: Model): Range => writtenIn(item, 'modelName')?.range ?? item.range;

function checkElements(report: Report, item: ModelItem): void {
  const { file } = report;
  const absent = MODEL_KEYS.map(({ name }) => name).filter((name) => !writtenIn(item, name));
  const last = new Map(item.values.map((value) => [value.name, value]));
  for (const value of item.values) {
    const { name, nameRange, range, text } = value;
    const meant = name === 'wheelScaleRear' ? undefined : didYouMean(name, absent);
    if (meant) {
      const message = `A model has no ${name}. Did you mean ${meant}?`;
      report.report('model-bad-element', nameRange, message, renaming(file, nameRange, meant));
    } else if (last.get(name) !== value) {
      const fix = elementRemoval(file, nameRange);
      report.report('model-bad-element', nameRange, `${name} is given again further on.`, fix);
    } else if (name === 'wheelScale' && numberIn(value) === undefined) {
      const message = `wheelScale takes a number, with a point for decimals, not "${text}".`;
      report.report('model-bad-element', range, message);
    } else if (name === 'type' && !MODEL_TYPES[text.toUpperCase()]) {
      const type = didYouMean(text, Object.keys(MODEL_TYPES));
      const fixes = type ? [{ title: `Write ${type}`, edits: [{ ...range, text: type }] }] : [];
      report.report('model-bad-element', range, `The studio knows no type "${text}".`, ...fixes);
    }
  }
}

/** The entries beside a vehicles.meta, which its models most likely mean. */
const entriesBeside = (file: SourceFile, folder: Files): string[] =>
  dataFilesBelow(file, folder)
    .filter(
      (other) => folderOf(other.path) === folderOf(file.path) && recognise(other) === HANDLING_KIND,
    )
    .flatMap((other) => [...outlineOf(other).definitions.values()].map(({ name }) => name));

function checkLink(report: Report, model: Model, folder: Files): void {
  const { file, item, name, handlingId } = model;
  if (isStockHandling(handlingId)) return;
  const range = writtenIn(item, 'handlingId')?.range ?? nameRangeOf(model);
  const handling = handlingOfModel(model, folder);
  if (handling) {
    // A resource that doesn’t start has nothing to miss.
    const reason = isLoaded(file, folder) && whyNotLoaded(handling, folder);
    if (!reason) return;
    report.report('model-missing-handling', range, `${name} gets no ${handlingId}: ${reason}.`);
    return report.pointTo([locate(handling)]);
  }
  const beside = entriesBeside(file, folder);
  const meant =
    didYouMean(handlingId, beside) ??
    didYouMean(name, beside) ??
    didYouMean(handlingId, STOCK_NAMES)?.toUpperCase();
  const fixes = meant
    ? [{ title: `Write ${meant}`, edits: [setModelValue(model, 'handlingId', meant)] }]
    : [];
  const message = `${whyNoHandling(model)}.${meant ? ` Did you mean ${meant}?` : ''}`;
  report.report('model-missing-handling', range, message, ...fixes);
}

function checkClash(report: Report, model: Model, folder: Files): void {
  const { file, name } = model;
  const rivals = [file, ...rivalsAmong(filesDeclaring(name, folder), file, folder)]
    .flatMap((holder) => modelIn(holder, name) ?? [])
    .filter((other) => other !== model)
    .slice(0, MOST_RIVALS);
  if (rivals.length === 0) return;
  const places = rivals.map(
    (rival) =>
      `${pathSeenFrom(file, rival.file)}:${positionAt(rival.file, nameRangeOf(rival).offset).line}`,
  );
  const message = `The model ${name} is also defined in ${places.join(', ')}, and the game keeps only one.`;
  report.report('model-clash', nameRangeOf(model), message);
  report.pointTo(rivals.map((rival) => locate(rival.file, nameRangeOf(rival))));
}

export function checkModels(file: SourceFile, folder: Files): Diagnostic[] {
  const report = new Reporter(DIAGNOSTICS, file);
  const { items, fault } = readModels(file);
  if (fault) report.report('models-syntax', fault.range, `${fault.message}.`);
  checkLoaded(report, folder);
  for (const item of items) checkElements(report, item);
  for (const model of declaredIn(file)) {
    checkClash(report, model, folder);
    checkLink(report, model, folder);
  }
  return report.diagnostics;
}
