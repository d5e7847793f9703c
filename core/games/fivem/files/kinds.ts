import { extensionOf } from '../../../text/paths.ts';
import { rememberByFile, rememberByFiles } from '../../../text/remember.ts';
import type { SourceFile } from '../../../text/source.ts';
import type { FileKind } from '../../../vehicle/game.ts';
import { specOf } from '../../../vehicle/key-definition.ts';
import { CAR_KEYS } from '../keys/car.ts';
import { SWITCHES } from '../keys/flags.ts';
import { HANDLING_ELEMENTS } from '../keys/handling.ts';
import { MODEL_KEYS } from '../keys/model.ts';
import { TYRE_KEYS } from '../keys/tyre.ts';
import { glanceAt } from './config.ts';
import { CAR } from './schema.ts';

export const VEHICLES_KIND: FileKind = {
  id: 'fivem-vehicles',
  label: 'FiveM vehicle config',
  syntax: 'lua',
  extensions: ['.lua'],
  keys: CAR_KEYS.map(specOf),
};

export const TYRES_KIND: FileKind = {
  id: 'fivem-tyres',
  label: 'FiveM tyre config',
  syntax: 'lua',
  extensions: ['.lua'],
  keys: TYRE_KEYS.map(specOf),
};

export const HANDLING_KIND: FileKind = {
  id: 'fivem-handling',
  label: 'GTA V handling.meta',
  syntax: 'xml',
  extensions: ['.meta'],
  keys: [...HANDLING_ELEMENTS, ...SWITCHES].map(specOf),
  isBase: true,
};

export const MODELS_KIND: FileKind = {
  id: 'fivem-models',
  label: 'GTA V vehicles.meta',
  syntax: 'xml',
  extensions: ['.meta'],
  keys: MODEL_KEYS.map(specOf),
};

export const MANIFEST_KIND: FileKind = {
  id: 'fivem-manifest',
  label: 'FiveM resource manifest',
  syntax: 'lua',
  extensions: ['.lua'],
  keys: [],
  listsFiles: true,
};

export const KINDS = [VEHICLES_KIND, TYRES_KIND, HANDLING_KIND, MODELS_KIND, MANIFEST_KIND];

/** Of any resource. Only one that names vehicles’ files is of `MANIFEST_KIND`. */
export const isManifest = ({ path }: SourceFile): boolean =>
  /(^|[\\/])(fxmanifest|__resource)\.lua$/i.test(path.slice(-16));

/** Tells an export of the studio's from a handling.meta of the user's own. */
export const EXPORT_MARK = '<!-- Exported by Skidpad -->';

/** A file with both cars and compounds is a vehicle config. */
function kindOfLua(file: SourceFile): FileKind | undefined {
  const { cars, compounds, meantFor, chunk } = glanceAt(file);
  if (cars.length > 0) return VEHICLES_KIND;
  if (compounds.length > 0) return TYRES_KIND;
  if (meantFor) return meantFor === CAR ? VEHICLES_KIND : TYRES_KIND;
  if (!chunk.fault) return undefined;
  // A fault before the first entry mustn't hide the file, or its fault would go unreported.
  if (/\b(peakTractionG|t[iy]reConfig)\b/.test(file.text)) return TYRES_KIND;
  const mayHoldCars = /\b(vehicleConfig|chassis|curbWeight|torqueCurve)\b/.test(file.text);
  return mayHoldCars || chunk.fault.tooDeep ? VEHICLES_KIND : undefined;
}

export const recognise = rememberByFile((file): FileKind | undefined => {
  const extension = extensionOf(file.path);
  if (extension === '.meta') {
    if (/<(CHandlingDataMgr|handlingName)\b/i.test(file.text)) return HANDLING_KIND;
    return /<CVehicleModelInfo__InitDataList\b/i.test(file.text) ? MODELS_KIND : undefined;
  }
  if (isManifest(file))
    return /HANDLING_FILE|VEHICLE_METADATA_FILE/.test(file.text) ? MANIFEST_KIND : undefined;
  return extension === '.lua' ? kindOfLua(file) : undefined;
});

const byKind = rememberByFiles((folder) => {
  const kinds = new Map<FileKind | undefined, SourceFile[]>(KINDS.map((kind) => [kind, []]));
  for (const file of folder) kinds.get(recognise(file))?.push(file);
  return kinds;
});

export const ofKind = (folder: readonly SourceFile[], kind: FileKind): SourceFile[] =>
  byKind(folder).get(kind) ?? [];

export const fileOfKind = (files: readonly SourceFile[], kind: FileKind): SourceFile | undefined =>
  files.find((file) => recognise(file) === kind);
