import { LRUCache } from 'lru-cache';
import type { JobRunner } from '../../core/analysis/jobs.ts';
import { unwrap } from '../../core/analysis/outcome.ts';
import { unpack } from '../../core/analysis/parcel.ts';
import type { Progress } from '../../core/analysis/studies/study.ts';
import type { TaskInput, TaskName, TaskOutput } from '../../core/analysis/tasks.ts';
import { byHash, withTexts, type HashedFile, type SavedAt } from '../../core/text/by-hash.ts';
import type { SourceFile } from '../../core/text/source.ts';
import { DRAFT_HASH } from '../../electron/contract/channels.ts';
import type { Bridge, CallInput, CallName, Replies } from '../../electron/contract/index.ts';
import { drafts as currentDrafts } from './state.ts';

declare global {
  interface Window {
    skidpad: Bridge<File>;
  }
}

export const bridge = window.skidpad;

/** The saved files of the latest setups, which main and the page name to each other by hash. */
const saved = new LRUCache<string, HashedFile>({ max: 50 });

/** Asks main. Throws `InputError` with main's reason when it can't be done. */
export async function call<Name extends CallName>(
  name: Name,
  input: CallInput<Name>,
): Promise<Replies[Name]> {
  const send = (isKnown: boolean) =>
    bridge.call(
      name,
      byHash(
        input,
        (path) => saved.get(path),
        () => isKnown,
      ) as CallInput<Name>,
    );
  // Main no longer has a text once its file has changed on disk.
  const outcome = (await send(true)) ?? (await send(false));
  if (!outcome) throw new Error(`The call ${name} wasn’t understood`);
  return unwrap(outcome);
}

let lastId = 0;

/** Gives work that main does an id, by which `signal` cancels it. It then rejects with the signal's reason. */
async function cancellable<Result>(
  signal: AbortSignal | undefined,
  work: (id: number) => Promise<Result>,
): Promise<Result> {
  signal?.throwIfAborted();
  const id = ++lastId;
  const cancel = (): void => void call('cancel', id);
  signal?.addEventListener('abort', cancel);
  try {
    return await work(id);
  } finally {
    signal?.removeEventListener('abort', cancel);
    signal?.throwIfAborted();
  }
}

/** Runs jobs in main's worker pool. */
export const jobs = ((name, input, signal) =>
  cancellable(signal, async (id) =>
    unpack(await call('runJob', { id, name, input })),
  )) as JobRunner;

export interface TaskOptions {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** The unsaved texts to go by, if not those of the moment. */
  drafts?: readonly SourceFile[];
}

const watching = new Map<number, TaskOptions['onProgress']>();

export const noteProgress = ({ id, ...progress }: Progress & { id: number }): void =>
  watching.get(id)?.(progress);

/** Asks the workspace about a mod folder, as the user sees it at this moment. */
export function task<Name extends TaskName>(
  name: Name,
  input: TaskInput<Name>,
  { signal, onProgress, drafts = currentDrafts() }: TaskOptions = {},
): Promise<TaskOutput<Name>> {
  const had = new Map(saved.entries());
  for (const draft of drafts) had.set(draft.path, { ...draft, hash: DRAFT_HASH });
  const have = [...had.values()].map(({ hash }) => hash);
  const savedAt: SavedAt = (path) => had.get(path);
  const keep = (file: HashedFile): unknown =>
    file.hash !== DRAFT_HASH && saved.set(file.path, file);

  return cancellable(signal, async (id) => {
    watching.set(id, onProgress);
    const reply = await call('runTask', { id, name, input, drafts, have }).finally(() =>
      watching.delete(id),
    );
    return withTexts(reply, savedAt, keep) as TaskOutput<Name>;
  });
}
