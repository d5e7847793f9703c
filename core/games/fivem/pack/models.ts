import { numberIn } from '../../../formats/handling-meta/read.ts';
import { readModels, type ModelItem } from '../../../formats/vehicles-meta/read.ts';
import type { XmlValue } from '../../../formats/xml/read.ts';
import { rememberByFile } from '../../../text/remember.ts';
import type { SourceFile } from '../../../text/source.ts';
import { carId } from '../files/entries.ts';
import type { ModelFacts } from '../keys/bodies.ts';
import type { ModelKey } from '../keys/model.ts';
import { MODEL_TYPES } from './vehicle-type.ts';

/** A vehicle as vehicles.meta declares it. */
export interface Model extends ModelFacts {
  file: SourceFile;
  item: ModelItem;
  /** The spawn name. */
  name: string;
  /** Empty when it names none. */
  handlingId: string;
  /** In words, such as `car` or `helicopter`. */
  type?: string;
}

/** Where an element stands twice, the last. */
export const writtenIn = ({ values }: ModelItem, key: ModelKey): XmlValue | undefined =>
  values.findLast(({ name }) => name === key);

function modelOf(file: SourceFile, item: ModelItem): Model {
  const text = (key: ModelKey): string => writtenIn(item, key)?.text ?? '';
  const wheelScale = writtenIn(item, 'wheelScale');
  return {
    file,
    item,
    name: text('modelName'),
    handlingId: text('handlingId'),
    type: MODEL_TYPES[text('type').toUpperCase()],
    vehicleClass: text('vehicleClass').toUpperCase() || undefined,
    wheelScale: wheelScale && numberIn(wheelScale),
  };
}

const indexOf = rememberByFile((file) => {
  const all = readModels(file)
    .items.map((item) => modelOf(file, item))
    .filter(({ name }) => name !== '');
  const byName = new Map(all.map((model) => [carId(model.name), model]));
  const byHandling = new Map<number, Model[]>();
  for (const model of byName.values()) {
    const users = byHandling.get(carId(model.handlingId)) ?? [];
    if (users.push(model) === 1) byHandling.set(carId(model.handlingId), users);
  }
  return { all, standing: [...byName.values()], byName, byHandling };
});

/** Those too that a later one of the same name replaces. */
export const declaredIn = (file: SourceFile): readonly Model[] => indexOf(file).all;

export const modelsIn = (file: SourceFile): readonly Model[] => indexOf(file).standing;

export const modelIn = (file: SourceFile, name: string): Model | undefined =>
  indexOf(file).byName.get(carId(name));

export const usersIn = (file: SourceFile, handlingName: string): readonly Model[] =>
  indexOf(file).byHandling.get(carId(handlingName)) ?? [];
