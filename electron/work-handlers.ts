import { availableParallelism } from 'node:os';
import { throttle } from 'es-toolkit';
import type { z } from 'zod';
import { JOBS, type JobName, type JobRunner } from '../core/analysis/jobs.ts';
import type { Progress } from '../core/analysis/studies/study.ts';
import { TASKS, type TaskContext, type TaskName } from '../core/analysis/tasks.ts';
import { byHash, type SavedAt } from '../core/text/by-hash.ts';
import { InputError } from '../core/text/input-error.ts';
import { freshId } from '../host/fresh-id.ts';
import type { Pool } from '../host/pool.ts';
import type { Workspace } from '../host/workspace/workspace.ts';
import { DRAFT_HASH, PROGRESS_MS } from './contract/channels.ts';
import type { Events } from './contract/index.ts';
import type { Handlers } from './serve.ts';

/** The input, if the table has such an entry and its schema takes it. */
function checked(table: Record<string, { input: z.ZodType }>, name: string, input: unknown): never {
  const parsed = Object.hasOwn(table, name) ? table[name].input.safeParse(input) : undefined;
  if (!parsed?.success) throw new InputError(`The request for ${name} was refused`);
  return parsed.data as never;
}

/** The pool replaces a worker that died. Jobs are pure, so it is safe to ask once more. */
const twice = <Result>(run: () => Promise<Result>): Promise<Result> => run().catch(run);

/** The window's way to the jobs of the worker pool, and to the tasks of the workspace. */
export function workHandlers(
  pool: Pick<Pool, 'run' | 'runPacked'>,
  workspace: () => Workspace,
  report: (progress: Events['progress']) => void,
): Pick<Handlers, 'runJob' | 'runTask' | 'cancel'> {
  const running = new Map<number, AbortController>();
  const cancellable = <Result>(id: number, work: (signal: AbortSignal) => Promise<Result>) => {
    const controller = new AbortController();
    running.set(id, controller);
    return work(controller.signal).finally(() => running.delete(id));
  };
  const run: JobRunner = (name, input, signal) => twice(() => pool.run(name, input, signal));

  return {
    runJob({ id, name, input: given }) {
      const input = checked(JOBS, name, given);
      return cancellable(id, (signal) =>
        twice(() => pool.runPacked(name as JobName, input, signal)),
      );
    },
    runTask({ id, name, input: given, drafts, have }) {
      const input = checked(TASKS, name, given);
      const savedAt: SavedAt = (path) => {
        const draft = drafts.find((file) => file.path === path);
        return draft ? { ...draft, hash: DRAFT_HASH } : workspace().savedAt(path);
      };
      return cancellable(id, async (signal) => {
        const context: TaskContext = {
          view: workspace().viewWith(drafts),
          freshId: freshId(),
          workers: {
            run,
            signal,
            // A job a core keeps the queue short, so a keystroke's drive soon has its turn.
            lanes: availableParallelism(),
            onProgress: throttle((progress: Progress) => report({ id, ...progress }), PROGRESS_MS, {
              edges: ['leading'],
            }),
          },
        };
        const output = await TASKS[name as TaskName].run(input, context);
        return byHash(output, savedAt, (hash) => have.includes(hash));
      });
    },
    cancel: (id) => running.get(id)?.abort(),
  };
}
