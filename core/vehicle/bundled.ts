import type { SourceFile } from '../text/source.ts';
import type { Model, ModelPart } from '../unity/model.ts';
import type { GameSetup } from './game.ts';

// Core reads no disk. A game says which prefabs of which bundles its files need, and the host adds
// each to the mod folder as a read-only file, which holds either the prefab or why there is none.

/** Where a bundle may lie. Letter case is ignored below `folder`. */
export interface BundlePlace {
  folder: string;
  subfolders: string[];
  /** In order of preference. */
  names: string[];
}

export interface PrefabRequest {
  /** The path of the file that answers the request. */
  path: string;
  /** The first that holds a bundle counts. `stock` is the installed game's own. */
  places: (BundlePlace | 'stock')[];
  /** In lower case. */
  key: string;
  /** Any key will do whose file name, less its extension, is `key`. */
  inAnyFolder?: boolean;
  /** Wanted only when this bundle doesn't load. */
  otherwise?: PrefabRequest;
}

/** What a game does with its Unity bundles. */
export interface Bundled {
  /** The prefabs that checking or resolving these files needs. */
  requests(files: readonly SourceFile[], folder: readonly SourceFile[]): PrefabRequest[];
  /** Takes an assembled setup. */
  modelPaths(setup: GameSetup): ModelPaths;
}

export interface ModelPaths {
  /** The path of the vehicle's prefab. */
  prefab?: string;
  /** For each wheel, in the channels' order, the object of the prefab that shows it. */
  wheelModels: string[];
  /** Matches the paths of parts that the game shows only now and then, or never as solid. */
  hidden: RegExp;
}

export interface Appearance extends Model {
  /** `wheel` is the index of the wheel that a part moves with. The others move with the body. */
  parts: (ModelPart & { wheel?: number })[];
}

export function asShown(model: Model, { wheelModels, hidden }: ModelPaths): Appearance {
  const shown = model.parts.filter(({ path }) => !hidden.test(path));
  const parts = shown.map((part) => {
    const wheel = wheelModels.findIndex((path) => `${part.path}/`.startsWith(`${path}/`));
    return wheel >= 0 && wheelModels[wheel] ? { ...part, wheel } : part;
  });
  return { ...model, parts };
}

export interface Unpacking {
  /** The bundle's file name. */
  bundle: string;
  /** From 0 to 1. */
  share: number;
}

/** Why a request has no prefab. */
export interface NoPrefab {
  /** The bundle isn't there, or can't be read; or it can, and lacks the prefab or can't give it. */
  lacking: 'no-bundle' | 'bundle-unread' | 'no-key' | 'prefab-unread';
  /** The bundle's file name. */
  bundle: string;
  /** Goes on from "…can’t be read: ". */
  cause?: string;
}

export const noPrefabText = ({ lacking, bundle, cause }: NoPrefab): string =>
  JSON.stringify({ lacking, bundle, cause });

export function noPrefabIn({ text }: SourceFile): NoPrefab | undefined {
  try {
    return text.startsWith('{"lacking":') ? (JSON.parse(text) as NoPrefab) : undefined;
  } catch {
    return undefined;
  }
}
