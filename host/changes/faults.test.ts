import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { InputError } from '../../core/text/input-error.ts';
import { scratch } from '../testing/scratch.ts';
import { Journal } from './index.ts';

// Every call of the file system passes through `disk.fault`, which may stand in for it.
const disk = vi.hoisted(() => ({ fault: undefined }));

vi.mock('node:fs/promises', async (original) => {
  const real = await original();
  const guarded =
    (name, call) =>
    async (...args) =>
      disk.fault ? disk.fault(name, call, args) : call(...args);
  const open = async (...args) => {
    const handle = await real.open(...args);
    const names = ['writeFile', 'chown', 'chmod'];
    const calls = names.map((name) => [name, guarded(name, handle[name].bind(handle))]);
    const close = () => handle.close().then(guarded('close', () => undefined));
    // No power is cut here, so nothing need wait for the drive.
    return { ...Object.fromEntries(calls), sync: guarded('sync', () => undefined), close };
  };
  const calls = Object.entries({ ...real, open }).map(([name, value]) => [
    name,
    typeof value === 'function' ? guarded(name, value) : value,
  ]);
  return Object.fromEntries(calls);
});

const fail = (code) => Promise.reject(Object.assign(new Error(code), { code }));
const half = (call, [bytes]) => call(bytes.subarray(0, bytes.length / 2));
const NEED_SPACE = ['writeFile', 'mkdir', 'open'];

/** Each is given a call and how many have gone by since the chosen one, and may answer for it. */
const FAULTS = {
  'a short write': (since, name, call, args) =>
    since === 0 && name === 'writeFile' && half(call, args),
  'one ENOSPC': (since) => since === 0 && fail('ENOSPC'),
  'a drive that stays full': (_, name) => NEED_SPACE.includes(name) && fail('ENOSPC'),
  'one EPERM': (since) => since === 0 && fail('EPERM'),
  // A process that is killed makes no further call, and may have been half-way through a write.
  'a kill': (since, name, call, args) =>
    since === 0 && name === 'writeFile' ? half(call, args).then(() => fail('EIO')) : fail('EIO'),
};

const contents = (at) =>
  Object.fromEntries(
    readdirSync(at(), { recursive: true }).map((name) => [
      name.replaceAll('\\', '/'),
      statSync(at(name)).isFile() ? readFileSync(at(name), 'utf8') : 'a folder',
    ]),
  );

const OLD = { 'a.dat': 'old a', 'b.dat': 'old b' };
const EDITS = { 'a.dat': 'new a', 'b.dat': 'new b' };
const EXPORT = { 'New/c.dat': 'new c', 'a.dat': 'new a' };

const changesTo = (at, texts) => ({
  title: 'Both',
  files: Object.entries(texts).map(([name, after]) => ({
    path: at(name),
    before: OLD[name] ?? null,
    after,
  })),
});

async function withFault(fault, work) {
  disk.fault = fault;
  const error = await work().then(
    () => undefined,
    (thrown) => thrown,
  );
  disk.fault = undefined;
  return error;
}

describe.each([
  ['writing two edits', EDITS, { ...EDITS }, false],
  ['writing a new file and an edit', EXPORT, { ...OLD, ...EXPORT, New: 'a folder' }, false],
  ['undoing a new file and an edit', EXPORT, { ...OLD, ...EXPORT, New: 'a folder' }, true],
])('%s', (_, texts, changed, undoing) => {
  const [from, to] = undoing ? [changed, OLD] : [OLD, changed];

  test.each(Object.keys(FAULTS))('is whole or not at all with %s at any call', async (kind) => {
    let [failures, calls] = [0, Infinity];
    for (let chosen = 0; chosen <= calls; chosen++) {
      const [at, data] = [scratch(OLD), scratch()()];
      const write = () => new Journal(data).write(changesTo(at, texts));
      if (undoing) await withFault((name, call, args) => call(...args), write);
      calls = 0;
      const fault = (name, call, args) => {
        const since = calls++ - chosen;
        return (since >= 0 && FAULTS[kind](since, name, call, args)) || call(...args);
      };
      const error = await withFault(fault, undoing ? () => new Journal(data).undo() : write);
      if (error) failures++;
      const where = `call ${chosen}: ${error?.message}`;
      if (error) expect(error, where).toBeInstanceOf(InputError);
      if (kind !== 'a kill') expect(contents(at), where).toEqual(error ? from : to);
      await new Journal(data).recover();
      expect(error ? [from, to] : [to], where).toContainEqual(contents(at));
      expect(await new Journal(data).recover(), where).toEqual([]);
      const undoable = (await new Journal(data).last()) !== undefined;
      expect(undoable, where).toBe(contents(at)['a.dat'] === 'new a');
      for (const folder of [at(), data]) rmSync(folder, { recursive: true });
    }
    expect(calls).toBeGreaterThan(30);
    // A passing lock is waited out; every other fault must have been felt.
    expect(failures > 0).toBe(kind !== 'one EPERM');
  });
});

test('a file that was edited after a kill is left alone, and named', async () => {
  const [at, data] = [scratch(OLD), scratch()()];
  let killed = false;
  const killAtSecond = (name, call, args) => {
    killed ||= name === 'rename' && args[1] === at('b.dat');
    return killed ? fail('EIO') : call(...args);
  };
  await withFault(killAtSecond, () => new Journal(data).write(changesTo(at, EDITS)));
  expect(contents(at)).toMatchObject({ 'a.dat': 'new a', 'b.dat': 'old b' });
  writeFileSync(at('b.dat'), 'mine');
  expect(await new Journal(data).recover()).toEqual([expect.stringContaining(at('b.dat'))]);
  expect(contents(at)).toEqual({ 'a.dat': 'old a', 'b.dat': 'mine' });
});

test('an editor that saves in the middle of a change set keeps its text', async () => {
  const [at, data] = [scratch(OLD), scratch()()];
  const editMeanwhile = (name, call, args) => {
    if (name === 'rename' && args[1] === at('a.dat')) writeFileSync(at('b.dat'), 'mine');
    return call(...args);
  };
  const error = await withFault(editMeanwhile, () => new Journal(data).write(changesTo(at, EDITS)));
  expect(error.found).toBe('mine');
  expect(contents(at)).toEqual({ 'a.dat': 'old a', 'b.dat': 'mine' });
});

test('a folder that another writer makes in the middle of a save is no obstacle', async () => {
  const [at, data] = [scratch(OLD), scratch()()];
  const raced = (name, call, args) => {
    if (name === 'readlink' && args[0] === at('New')) mkdirSync(at('New'), { recursive: true });
    return call(...args);
  };
  const error = await withFault(raced, () => new Journal(data).write(changesTo(at, EXPORT)));
  expect(error).toBeUndefined();
  expect(contents(at)).toEqual({ ...OLD, ...EXPORT, New: 'a folder' });
});

test('a change set waits for an output that is replacing one of its files', async () => {
  const [at, data] = [scratch(OLD), scratch()()];
  const journal = new Journal(data);
  let changing;
  // The output's rename gives the change set time to come as far as it can.
  const overtaken = async (name, call, args) => {
    if (name === 'rename' && args[1] === at('b.dat') && !changing) {
      changing = journal.write(changesTo(at, EDITS)).catch((error) => error);
      await Promise.race([changing, new Promise((resolve) => setTimeout(resolve, 300))]);
    }
    return call(...args);
  };
  await withFault(overtaken, () => journal.writeOutput(at('b.dat'), 'output'));
  expect((await changing).found).toBe('output');
  expect(contents(at)).toEqual({ 'a.dat': 'old a', 'b.dat': 'output' });
});
