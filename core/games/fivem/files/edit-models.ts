import { handlingNumber } from '../../../formats/handling-meta/edit.ts';
import { indentAt } from '../../../formats/lua/match.ts';
import { readModels } from '../../../formats/vehicles-meta/read.ts';
import { escaped } from '../../../formats/xml/read.ts';
import type { TextEdit } from '../../../text/edits.ts';
import { InputError } from '../../../text/input-error.ts';
import { lineEndOf, locate, type SourceFile } from '../../../text/source.ts';
import { readSetting } from '../../../vehicle/settings.ts';
import { MODEL_KEYS, modelKeyNamed, type ModelKey } from '../keys/model.ts';
import { modelIn, modelsIn, writtenIn, type Model } from '../pack/models.ts';
import { noSuch, throwIfFaulty } from './selection.ts';

/** Replaces one value, or adds its element on a new line below the `modelName`. */
export function setModelValue(
  { file: { text }, item }: Model,
  key: ModelKey,
  value: string,
): TextEdit {
  const old = writtenIn(item, key);
  if (old) return { ...old.range, text: escaped(value) };
  const { range, nameRange } = writtenIn(item, 'modelName') ?? item.values[0];
  const element =
    key === 'wheelScale' ? `<${key} value="${value}" />` : `<${key}>${escaped(value)}</${key}>`;
  return {
    offset: text.indexOf('>', range.offset) + 1,
    length: 0,
    text: lineEndOf(text) + indentAt(text, nameRange.offset) + element,
  };
}

/** Sets `MODEL.ELEMENT`. A file of one model needs no name. */
export function editModels(file: SourceFile, key: string, text: string): TextEdit[] {
  throwIfFaulty(file, readModels(file));
  const models = modelsIn(file);
  const dot = key.lastIndexOf('.');
  const name = key.slice(0, Math.max(dot, 0));
  const model = dot < 0 && models.length === 1 ? models[0] : modelIn(file, name);
  if (!model) {
    if (dot >= 0)
      throw noSuch(
        'model',
        name,
        models.map((one) => one.name),
        file,
      );
    const example = `${models.at(0)?.name ?? 'NAME'}.${key}`;
    throw new InputError(`Begin the key with the model’s name, as in ${example}`, locate(file));
  }
  const place = locate(file, model.item.range);
  const element = modelKeyNamed(key.slice(dot + 1));
  if (!element) {
    const known = MODEL_KEYS.map((one) => one.name).join(', ');
    throw new InputError(`In vehicles.meta the studio sets only ${known}`, place);
  }
  if (element !== 'wheelScale') return [setModelValue(model, element, text)];
  const read = readSetting(
    { name: element, type: 'number', bound: 'positive', meaning: '', assumed: false },
    text,
  );
  if ('fault' in read) throw new InputError(read.fault, place);
  if (model.wheelScale === read.value) return [];
  return [setModelValue(model, element, handlingNumber(element, Number(read.value)))];
}
