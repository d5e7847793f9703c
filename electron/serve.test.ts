import { expect, it, vi } from 'vitest';
import { InputError } from '../core/text/input-error.ts';
import { answer } from './serve.ts';
import { workHandlers } from './work-handlers.ts';

const jobHandlers = (runPacked) => workHandlers({ runPacked });
const refused = (message) => ({ ok: false, problem: { message: expect.stringMatching(message) } });
const CHECK = { id: 1, name: 'check', input: { file: { path: 'a.dat', text: '' } } };

it('refuses a call that the contract lacks, or input that doesn’t fit it', async () => {
  const handlers = { write: vi.fn() };
  expect(await answer(handlers, 'constructor', 1)).toEqual(refused(/no such call/));
  expect(
    await answer(handlers, 'write', { title: '', files: [{ path: 'a.dat', after: 7 }] }),
  ).toEqual(refused(/refused/));
  expect(handlers.write).not.toHaveBeenCalled();
});

it('replies with a failure’s message and place', async () => {
  const read = (file) => Promise.reject(new InputError('Locked', { file }));
  expect(await answer({ read }, 'read', 'a.dat')).toEqual({
    ok: false,
    problem: { message: 'Locked', place: { file: 'a.dat' } },
  });
});

it('checks a job’s input before a worker sees it', async () => {
  const run = vi.fn();
  for (const wrong of [{ name: 'toString' }, { input: { file: 3 } }])
    expect(await answer(jobHandlers(run), 'runJob', { ...CHECK, ...wrong })).toEqual(
      refused(/refused/),
    );
  expect(run).not.toHaveBeenCalled();
});

it('asks once more when a worker dies, and no more than that', async () => {
  const run = vi.fn().mockRejectedValueOnce(new Error('exited')).mockResolvedValueOnce('result');
  expect(await jobHandlers(run).runJob(CHECK)).toBe('result');

  const dying = vi.fn().mockRejectedValue(new Error('exited'));
  await expect(jobHandlers(dying).runJob(CHECK)).rejects.toThrow('exited');
  expect(dying).toHaveBeenCalledTimes(2);
});

it('cancels the job that is named', () => {
  const run = vi.fn(() => new Promise(() => {}));
  const handlers = jobHandlers(run);
  for (const id of [1, 2]) handlers.runJob({ ...CHECK, id });
  handlers.cancel(2);
  expect(run.mock.calls.map(([, , signal]) => signal.aborted)).toEqual([false, true]);
});

it('takes a saved file by its hash, and asks again for one that has changed since', async () => {
  const runPacked = vi.fn().mockResolvedValue('result');
  const saved = { path: 'a.dat', text: 'Speed_Max 12', hash: 'new' };
  const send = (hash) =>
    answer(
      jobHandlers(runPacked),
      'runJob',
      { ...CHECK, input: { file: { path: 'a.dat', hash } } },
      () => saved,
    );
  expect(await send('old')).toBeNull();
  expect(await send('new')).toEqual({ ok: true, value: 'result' });
  expect(runPacked.mock.calls.map(([, { file }]) => file)).toEqual([
    { path: 'a.dat', text: saved.text },
  ]);
});
