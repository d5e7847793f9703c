import { onTestFinished, vi } from 'vitest';
import { runHere, runJob } from '../../../core/analysis/jobs.ts';
import { pack } from '../../../core/analysis/parcel.ts';
import { sameSetup } from '../../../core/analysis/selection.ts';
import { answer } from '../../../electron/serve.ts';
import { Session } from '../../../electron/session.ts';

/**
 * The window's real store on main's real session, with no Electron between them. Each start loads the
 * store anew, so after `kill` nothing is left but what is on disk.
 */
export async function startWindow(dataFolder, ...paths) {
  const listeners = {};
  const notices = new Map();
  let alive = true;
  const session = await Session.create(dataFolder, (name, sent) => alive && listeners[name](sent));
  for (const path of paths) session.access.grant(path);
  const own = session.handlers({
    run: runHere,
    runPacked: async (name, input) => pack(runJob(name, input)),
  });
  const handlers = { ...own, start: async () => ({ ...(await own.start()), paths }) };
  const savedAt = (path) => session.files.workspace.savedAt(path);
  const underWay = new Set();
  const call = (name, input) => {
    if (!alive) return new Promise(() => {});
    const reply = answer(handlers, name, structuredClone(input), savedAt).then(structuredClone);
    underWay.add(reply);
    return reply.finally(() => underWay.delete(reply));
  };

  vi.resetModules();
  vi.stubGlobal('window', { skidpad: { call, on: (name, hear) => (listeners[name] = hear) } });
  vi.doMock('../../editor/monaco.ts', () => import('./undo-stack.ts'));
  vi.doMock('@mantine/notifications', () => ({
    notifications: {
      show: (notice) => notices.set(notice.id ?? notice.message, notice),
      hide: (id) => notices.delete(id),
    },
  }));
  const store = {
    ...(await import('../index.ts')),
    ...(await import('../documents.ts')),
    ...(await import('../edits.ts')),
    ...(await import('../exporting.ts')),
    ...(await import('../history.ts')),
    ...(await import('../notices.ts')),
    ...(await import('../opening.ts')),
    ...(await import('../restoring.ts')),
    ...(await import('../saving.ts')),
    ...(await import('../sides.ts')),
    ...(await import('../../editor/history.ts')),
  };

  /** Waits until B's result is of the texts in view, and main has nothing in hand. */
  const settled = () =>
    vi.waitUntil(
      async () => {
        await store.editsLanded();
        const resolved = await store.resolveB();
        const { results, running } = store.studio();
        const isDriven =
          results.b.problem ?? (results.b.setup && sameSetup(results.b.setup, resolved.setup));
        return isDriven && !running.a && !running.b && underWay.size === 0;
      },
      { timeout: 60_000, interval: 2 },
    );

  async function kill() {
    alive = false;
    await Promise.all([...underWay, session.files.close()]);
  }
  onTestFinished(kill);

  await (await import('../start.ts')).startStudio();
  await settled();
  return {
    ...store,
    settled,
    kill,
    notices: () => [...notices.values()],
    /** Runs an action that asks a question, gives this answer, and resolves to the question. */
    async answering(reply, action) {
      const done = action();
      const question = await vi.waitUntil(() => store.studio().question, {
        timeout: 60_000,
        interval: 2,
      });
      question.settle(reply);
      await done;
      await settled();
      return question;
    },
  };
}
