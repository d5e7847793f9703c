import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createPool } from './pool.ts';

function toyPool(graceMs) {
  const worker = join(import.meta.dirname, 'testing', 'toy-worker.js');
  const pool = createPool(worker, { threads: 1, graceMs });
  onTestFinished(() => pool.close());
  return pool;
}

test('a crashed thread fails its job, and is replaced', async () => {
  const { run } = toyPool();
  const first = await run('thread');
  await expect(run('crash')).rejects.toThrow(/exited/);
  expect(await run('thread')).toBeGreaterThan(first);
});

test('a cancelled job that never ends loses its thread', async () => {
  const { run } = toyPool(10);
  const first = await run('thread');
  const controller = new AbortController();
  const job = run('hang', {}, controller.signal);
  controller.abort(new Error('stale'));
  await expect(job).rejects.toThrow('stale');
  expect(await run('thread')).toBeGreaterThan(first);
});

test('a cancelled job that ends in time leaves its thread warm', async () => {
  const { run } = toyPool(600_000);
  const first = await run('thread');
  const controller = new AbortController();
  const job = run('thread', {}, controller.signal);
  controller.abort(new Error('stale'));
  await expect(job).rejects.toThrow('stale');
  expect(await run('thread')).toBe(first);
});
