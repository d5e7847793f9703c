import { JOBS, type JobName } from '../core/analysis/jobs.ts';
import { InputError } from '../core/text/input-error.ts';
import type { PackingRunner } from '../host/pool.ts';
import type { Handlers } from './serve.ts';

const isJobName = (name: string): name is JobName => Object.hasOwn(JOBS, name);

/** The window's way into the worker pool. */
export function jobHandlers(run: PackingRunner): Pick<Handlers, 'runJob' | 'cancelJob'> {
  const running = new Map<number, AbortController>();
  return {
    async runJob({ id, name, input }) {
      const parsed = isJobName(name) && JOBS[name].input.safeParse(input);
      if (!parsed || !parsed.success) throw new InputError(`The job ${name} was refused`);
      const controller = new AbortController();
      const attempt = (): ReturnType<PackingRunner> => run(name, parsed.data, controller.signal);
      running.set(id, controller);
      try {
        // The pool replaces a worker that died. Jobs are pure, so it is safe to ask once more.
        return await attempt().catch(attempt);
      } finally {
        running.delete(id);
      }
    },
    cancelJob: (id) => running.get(id)?.abort(),
  };
}
