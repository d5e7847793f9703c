import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { basename } from 'node:path';
import { foldedPath, stemOf } from '../../core/text/paths.ts';
import type { ByteSource, OnProgress } from '../../core/unity/bundle/blocks.ts';
import { Bundle } from '../../core/unity/bundle/bundle.ts';
import { extractModels } from '../../core/unity/bundle/models.ts';
import { extractPhysics } from '../../core/unity/bundle/physics.ts';
import { BundleError, requireWithin } from '../../core/unity/bundle/refusal.ts';
import { extractedText } from '../../core/unity/extracted.ts';
import {
  BundleCache,
  pruneCache,
  type Extraction,
  type ModelOrCause,
  type Subject,
} from './cache.ts';

// Unpacking is slow, and can't begin in the middle. So each pass extracts all of a bundle's
// vehicles, and leaves them in the cache.

export interface Task extends Subject {
  cacheFolder: string;
  /** Shared with the thread that asked: the share of the present pass that is done. */
  progress: Float32Array;
}

function sourceOfFile(file: number): ByteSource {
  return {
    size: fstatSync(file).size,
    read(offset, length) {
      const bytes = new Uint8Array(length);
      if (readSync(file, bytes, 0, length, offset) === length) return bytes;
      throw new BundleError('cut-off', 'it was cut off while it was being read');
    },
  };
}

function open(file: number, { prefabName, progress }: Task) {
  const onProgress: OnProgress = (share) => progress.fill(share);
  const bundle = new Bundle(sourceOfFile(file), onProgress);
  if (bundle.file.isOfUnity4)
    throw new BundleError('unity-4', 'it was built by Unity 4, whose wheels had other physics');
  const roots = bundle.prefabs((key) => stemOf(key) === prefabName);
  requireWithin('prefabs', roots.size, 'vehicles');
  return [
    bundle,
    new Map([...roots].map(([key, root]) => [foldedPath(key), root])),
    onProgress,
  ] as const;
}

async function withBundle<Result>(
  task: Task,
  use: (...opened: ReturnType<typeof open>) => Result | Promise<Result>,
): Promise<Result | { cause: string }> {
  const file = openSync(task.path, 'r');
  try {
    return await use(...open(file, task));
  } catch (error) {
    if (error instanceof BundleError) return { cause: error.message };
    throw error;
  } finally {
    closeSync(file);
  }
}

let pruned: Promise<void> | undefined;

export async function prefabs(task: Task): Promise<Extraction> {
  const bundle = basename(task.path);
  const extraction: Extraction = await withBundle(task, (...opened) => ({
    prefabs: [...extractPhysics(...opened)].map(
      ([key, objects]): [string, string | { cause: string }] => [
        key,
        objects instanceof BundleError
          ? { cause: objects.message }
          : extractedText({ version: 1, bundle, objects }),
      ],
    ),
  }));
  await new BundleCache(task.cacheFolder, task).writePrefabs(extraction);
  await (pruned ??= pruneCache(task.cacheFolder));
  return extraction;
}

export function model(task: Task & { key: string }): Promise<ModelOrCause> {
  const cache = new BundleCache(task.cacheFolder, task);
  return withBundle(task, async (...opened) => {
    let wanted: ModelOrCause = { cause: 'it no longer holds the vehicle' };
    for (const [key, extracted] of extractModels(...opened)) {
      const result = extracted instanceof BundleError ? { cause: extracted.message } : extracted;
      await cache.writeModel(key, result);
      if (key === task.key) wanted = result;
    }
    return wanted;
  });
}
