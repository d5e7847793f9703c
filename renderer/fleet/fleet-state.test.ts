import { expect, test, vi } from 'vitest';
import { packOf, RUNAWAY, TAME, topping } from '../../core/analysis/testing/pack.ts';
import { scratch } from '../../host/testing/scratch.ts';
import { exampleMod, textOf } from '../store/testing/mod.ts';
import { startWindow } from '../store/testing/window.ts';

async function fleetOf(data, ...paths) {
  const window = await startWindow(data, ...paths);
  const fleet = {
    ...(await import('./fleet-state.ts')),
    ...(await import('./aims.ts')),
    ...(await import('./proposals.ts')),
  };
  const state = fleet.useFleet.getState;
  const finished = async (start) => {
    await start();
    await vi.waitUntil(() => !state().running, { timeout: 100_000 });
    return state();
  };
  return { ...window, ...fleet, state, finished };
}

const speedsIn = (lines) => lines.map(({ metrics }) => metrics.topSpeed);

test('a profile from elsewhere is tried on vehicles that have none, and stays when one is opened', async () => {
  const plain = (digit) =>
    `GUID ${digit.repeat(32)}\nType Vehicle\nFuel 1\nSpeed_Max 1${digit}\nBrake 30\n`;
  const at = scratch({ 'Bundles/Van/Van.dat': plain('2'), 'Bundles/Ute/Ute.dat': plain('4') });
  const profile = scratch(packOf(RUNAWAY, {}))('Pack', 'Shared', 'Shared.asset');
  const app = await fleetOf(scratch()(), at('Bundles'), profile);
  await app.followEdits();
  const { shared } = app.state();
  expect(shared.path).toBe(profile);
  app.setScope({ kind: 'trial', file: shared });
  const { lines } = (await app.finished(app.runFleet)).result;
  expect(
    lines.map(({ metrics, before }) => metrics.topSpeed > 2 * before.metrics.topSpeed),
  ).toEqual([true, true]);

  await app.chooseFile(at('Bundles', 'Van', 'Van.dat'));
  await app.settled();
  await app.followEdits();
  expect([app.state().scope.file.path, app.isUpToDate()]).toEqual([profile, true]);

  app.setScope({ kind: 'users', file: app.state().shared });
  expect(app.state().shared.path).toContain('DefaultProfile_Car');
  expect((await app.finished(app.runFleet)).result.lines).toHaveLength(2);
}, 120_000);

test('the tyres that B has chosen count in a comparison', async () => {
  const { at, data } = exampleMod('fivem');
  const app = await fleetOf(data, at());
  await app.followEdits();
  app.setScope({ kind: 'trial', file: app.state().shared });
  const cornering = async () =>
    (await app.finished(app.runFleet)).result.lines.map(({ metrics }) => metrics.maxLateralG);
  const own = await cornering();
  const { names, chosen } = app
    .studio()
    .results.b.evaluation.info.choices.find(({ option }) => option === 'tyres');
  await app.choose(
    'tyres',
    names.findLast((name) => name !== chosen),
  );
  await app.settled();
  expect(app.isUpToDate()).toBe(false);
  expect(await cornering()).not.toEqual(own);
}, 120_000);

test('a balance shows the figures that the files give once it is saved', async () => {
  const at = scratch(packOf(TAME, { Bus: topping(25), Racer: topping(40) }));
  const bus = at('Pack', 'Bus', 'Bus.dat');
  const text = textOf(bus);
  const app = await fleetOf(scratch()(), at('Pack'));
  const { lines } = (await app.finished(app.runFleet)).result;
  app.typeTarget([lines[0]], { name: 'zeroTo50', unit: 's' }, '2,5');
  app.typeTarget([lines[0]], { name: 'topSpeed', unit: 'm/s' }, '100');
  const { proposal } = await app.finished(app.tuneToAims);
  expect([proposal.summary, textOf(bus)]).toEqual(['Tuned 1 of 1 vehicle.', text]);
  const saved = (await app.finished(() => app.saveProposal(proposal))).result.lines;
  expect(speedsIn(saved)).toEqual(speedsIn(proposal.lines));
  expect(Math.abs(saved[0].metrics.topSpeed * 3.6 - 100)).toBeLessThan(1);
  expect(saved[1].metrics.topSpeed).toBe(lines[1].metrics.topSpeed);
}, 120_000);
