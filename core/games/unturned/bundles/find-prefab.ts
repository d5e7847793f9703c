import { isBuiltIn } from '../../../text/built-in.ts';
import { InputError } from '../../../text/input-error.ts';
import type { SourceFile } from '../../../text/source.ts';
import { noPrefabIn, type NoPrefab, type PrefabRequest } from '../../../vehicle/bundled.ts';
import { EXAMPLE_FOLDER } from '../files/examples.ts';
import { readPrefab } from '../prefab/read-prefab.ts';
import { addressOf } from './address.ts';
import { bundleIndexOf } from './master-bundles.ts';

/** Why a vehicle that should have a prefab has none. */
export interface Lack {
  kind: NoPrefab['lacking'];
  /** Goes on from "The vehicle’s prefab wasn’t read: ". */
  reason: string;
}

export interface FoundPrefab {
  file?: SourceFile;
  lack?: Lack;
  /** The folder's files that the answer rests on. */
  consulted: SourceFile[];
}

function look(vehicle: SourceFile, folder: readonly SourceFile[]) {
  const index = bundleIndexOf(isBuiltIn(vehicle.path) ? EXAMPLE_FOLDER : folder);
  const address = addressOf(vehicle, index);
  const text = address.textPaths.map((path) => index.prefabAt(path)).find(Boolean);
  return { ...address, index, text };
}

/** A text prefab is the one that its author can edit, so it wins over a bundle's. */
export const textPrefabOf = (
  vehicle: SourceFile,
  folder: readonly SourceFile[],
): SourceFile | undefined => look(vehicle, folder).text;

export const namesAbsentBundle = (vehicle: SourceFile, folder: readonly SourceFile[]): boolean =>
  look(vehicle, folder).isMasterAbsent === true;

function lackOf({ lacking, bundle, cause }: NoPrefab, { key, places }: PrefabRequest): Lack {
  const remedy = places.includes('stock')
    ? '. Name the game’s copy once, in the File menu or with skidpad stock-bundle PATH'
    : '';
  const space = /\s\//.test(key) ? '. The game keeps a space that ends a line’s path' : '';
  const reasons = {
    'no-bundle': `${bundle} wasn’t found${remedy}`,
    'bundle-unread': `${bundle} can’t be read: ${cause}`,
    'no-key': `${bundle} holds no ${key.endsWith('.prefab') ? key : `prefab named ${key}`}${space}`,
    'prefab-unread': `its copy in ${bundle} can’t be used: ${cause}`,
  };
  return { kind: lacking, reason: reasons[lacking] };
}

/** Unlike a text prefab, a bundle's can't be mended here, so one that is unfit gives way to the guess. */
function whyUnfit(file: SourceFile): Lack | undefined {
  try {
    readPrefab(file);
    return undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { kind: 'prefab-unread', reason: `its bundle’s copy can’t be used. ${error.message}` };
  }
}

/** The prefab that the game would spawn for a vehicle, among the files of its folder. */
export function findPrefab(vehicle: SourceFile, folder: readonly SourceFile[]): FoundPrefab {
  const { index, text, master, fault, request: first } = look(vehicle, folder);
  const consulted = master ? [master] : [];
  if (text) return { file: text, consulted: [...consulted, text] };
  if (isBuiltIn(vehicle.path)) return { consulted: [] };

  let lack: Lack | undefined = fault ? { kind: 'no-bundle', reason: fault } : undefined;
  for (let request = first; request; request = request.otherwise) {
    const file = index.prefabAt(request.path);
    if (!file) break;
    consulted.push(file);
    const none = noPrefabIn(file);
    if (!none) {
      const unfit = whyUnfit(file);
      return unfit ? { lack: unfit, consulted } : { file, consulted };
    }
    // Few vehicles have a bundle of their own, so the want of one is nothing to tell.
    if (none.lacking === 'no-bundle' && request.inAnyFolder) break;
    if (lack?.kind !== 'bundle-unread') lack = lackOf(none, request);
    if (none.lacking === 'no-key' || none.lacking === 'prefab-unread') break;
  }
  return { lack, consulted };
}

export const lackInWords = ({ reason }: Lack): string =>
  `The vehicle’s prefab wasn’t read: ${reason}.`;

/** What the host must read from a bundle for a vehicle. */
export function requestFor(
  vehicle: SourceFile,
  folder: readonly SourceFile[],
): PrefabRequest | undefined {
  const { text, request } = look(vehicle, folder);
  return text || isBuiltIn(vehicle.path) ? undefined : request;
}
