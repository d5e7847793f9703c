import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { resolveSetup } from '../../core/games/setup.ts';
import { exampleMod, filesInView, filesOnDisk, launchOf, textOf } from './testing/mod.ts';
import { startWindow } from './testing/window.ts';

// Random sequences of what a user does, with three things held after each step: B's figures are those
// of the texts in view, no tune is lost, and no other vehicle changes unannounced.

const van = (guid, keys) => `GUID ${guid.repeat(32)}\nType Vehicle\n${keys}\nBrake 30\n`;
const ROAD_TUNE = 'Physics_Profile 8289222541b84b6d944f6cc3107ad181';
const car = (weight, engine) =>
  `{ chassis = { curbWeight = ${weight}, topSpeed = 200.0 }, engine = ${engine} }`;
const ENGINE = `{ power = 0.26, ptwRatio = 0.00018, torqueCurve = { { rpm = 1000.0, torque = 400.0 }, { rpm = 6000.0, torque = 500.0 } } }`;

const GAMES = {
  unturned: {
    extra: {
      'Vehicles/Taxi/Taxi.dat': van('a', `${ROAD_TUNE}\nSpeed_Max 16`),
      'Vehicles/Cart/Cart.dat': van('b', 'Speed_Max 11'),
    },
    vehicles: ['Kestrel', 'Taxi', 'Mule', 'Cart'].map((name) => [`Vehicles/${name}/${name}.dat`]),
    sliders: { Root_Drag_Multiplier: 0.7, Wheel_Mass: 3, Speed_Max: 18 },
    typed: /(?<=(?:Speed_Max|Wheel_Mass"?) "?)[\d.]+/,
  },
  fivem: {
    extra: {
      'vehicle_config.lua': `local v8 = ${ENGINE}\nvehicleConfig = {\n  police = ${car('1450.0', 'v8')},\n  taxi = ${car('1600.0', 'v8')},\n  van = ${car('2100.0', ENGINE)},\n}\n`,
    },
    vehicles: ['police', 'taxi', 'van'].map((name) => ['vehicle_config.lua', name]),
    sliders: { 'engine.power': 0.24, 'chassis.curbWeight': 1500 },
    typed: (name) => new RegExp(`(?<=${name} = \\{ chassis = \\{ curbWeight = )[\\d.]+`),
  },
  vpp: {
    vehicles: [['hatchback.yaml'], ['saloon.yaml']],
    sliders: { 'engine.peakRpmTorque': 210, 'gearbox.forwardGearRatios.0': 3.4 },
    typed: /(?<=peakRpmTorque: )[\d.]+/,
  },
};

const ACTIONS =
  'type type slide slide drag switch switch swap restore undo save export outside kill';
const STEPS = 45;

/** Driving is the slow part, and most steps leave most vehicles as they were. */
const driven = new Map();
function figuresOf(setup) {
  const { game, values } = resolveSetup(setup).describe();
  const key = JSON.stringify([
    game,
    Object.entries(values).map(([path, { value }]) => [path, value]),
  ]);
  if (!driven.has(key)) driven.set(key, JSON.stringify(launchOf(setup)));
  return driven.get(key);
}

async function play(game, seed) {
  const { extra, vehicles: names, sliders, typed } = GAMES[game];
  const { at, data } = exampleMod(game, extra);
  const vehicles = names.map(([file, vehicle]) => ({ path: at(file), vehicle }));
  const everyVehicleIn = (files) =>
    vehicles.map(({ path, vehicle }) =>
      figuresOf({ files: files.filter((file) => file.path === path), neighbours: files, vehicle }),
    );

  let app = await startWindow(data, at());
  await app.chooseFile(vehicles[0].path, vehicles[0].vehicle);
  const inView = () => everyVehicleIn(filesInView(at(), app.studio()));
  const indexOf = ({ paths, vehicle }) =>
    vehicles.findIndex((one) => paths.includes(one.path) && one.vehicle === vehicle);
  const inB = () => indexOf(app.studio().selection);
  const named = (others) =>
    app
      .studio()
      .folder.entries.filter(({ name }) => others.some((text) => text.includes(name)))
      .map(({ file, vehicle }) => indexOf({ paths: [file], vehicle }));
  const usersOf = (path) =>
    app
      .studio()
      .folder.entries.filter(({ uses }) => uses.includes(path))
      .map(({ file, vehicle }) => indexOf({ paths: [file], vehicle }));
  const retyped = (text, scale) =>
    text.replace(typed instanceof RegExp ? typed : typed(vehicles[inB()].vehicle), (old) =>
      (old * scale).toFixed(2),
    );
  const editable = (pick) => {
    const files = app.studio().resolved.inUse.filter(({ text }) => retyped(text, 2) !== text);
    return files[pick % files.length];
  };
  const slide = (pick, scale, gesture) => {
    const [key, usual] = Object.entries(sliders)[pick % Object.keys(sliders).length];
    return app.setFields({ [key]: (usual * scale).toFixed(3) }, gesture);
  };

  /** Each resolves to the other vehicles that the window said it would change. */
  const actions = {
    async type(pick, scale) {
      const { path } = editable(pick);
      app.setText(path, retyped((await app.loadDocument(path)).text, scale));
      return usersOf(path);
    },
    slide: async (pick, scale) => void (await slide(pick, scale)),
    async drag(pick, scale) {
      const gesture = `drag ${Math.random()}`;
      await Promise.all([0.98, 0.99, 1].map((part) => slide(pick, scale * part, gesture)));
    },
    async switch(pick) {
      const { path, vehicle } = vehicles[pick % vehicles.length];
      await app.chooseFile(path, vehicle);
    },
    async swap() {
      await app.swap();
      return named(
        app
          .notices()
          .map(({ message }) => message)
          .filter((one) => /also changed/.test(one)),
      );
    },
    async restore(pick) {
      const { history } = app.studio();
      if (history.length > 0) await app.restoreRun(history[pick % history.length]);
    },
    undo: async () => app.undoNewest(),
    async save() {
      const clashes = Object.values(app.studio().documents).filter(({ diskText }) => diskText);
      for (const { path } of clashes) app.keepMine(path);
      expect(await app.saveAll()).toBe(true);
      expect(everyVehicleIn(filesOnDisk(at()))).toEqual(inView());
    },
    async export(pick) {
      if (game === 'vpp') return actions.save();
      const name = pick % 2 === 0 ? undefined : `Fast_${inB()}_${pick % 4}`;
      const { setup } = await app.resolveB();
      const before = figuresOf(setup);
      const plan = await app.planExport(setup, { name, link: true });
      expect(await app.writeExport(plan)).toBe(true);
      expect(everyVehicleIn(filesOnDisk(at()))[inB()]).toBe(before);
      // A shared profile whose unsaved tune went into the export is back to its saved text.
      return [...named(plan.others), ...plan.superseded.flatMap(usersOf)];
    },
    async outside(pick, scale) {
      const { path } = editable(pick);
      if (!existsSync(path) || retyped(textOf(path), scale) === textOf(path)) return [];
      const { revision } = app.studio().folder;
      writeFileSync(path, retyped(textOf(path), scale));
      await vi.waitUntil(() => app.studio().folder.revision > revision, { timeout: 60_000 });
      return usersOf(path);
    },
    async kill() {
      const { documents, selection } = app.studio();
      const unsaved = (all) =>
        all
          .filter(app.isDirty)
          .map(({ text }) => text)
          .sort()
          .join();
      const stored = (name) => JSON.parse(textOf(join(data, `${name}.json`)));
      // The last 0.3 s of edits may be lost, as the manual says.
      await vi.waitFor(() => {
        expect(unsaved(stored('recovery').drafts)).toBe(unsaved(Object.values(documents)));
        expect(stored('workspace').selection).toEqual(selection);
      }, 60_000);
      await app.kill();
      app = await startWindow(data);
    },
  };

  const steps = fc.record({
    name: fc.constantFrom(...ACTIONS.split(' ')),
    pick: fc.nat(1000),
    scale: fc.integer({ min: 80, max: 120 }).map((percent) => percent / 100),
  });
  const seen = vehicles.map(() => new Set());
  const owed = new Set();
  const told = [];
  for (const { name, pick, scale } of fc.sample(fc.noBias(steps), { seed, numRuns: STEPS })) {
    await app.settled();
    told.push(`${name}(${pick}) on ${inB()}`);
    const story = `seed ${seed}: ${told.join(', ')}`;
    const before = inView();
    before.forEach((figures, index) => seen[index].add(figures));

    const announced = (await actions[name](pick, scale)) ?? [];
    await app.settled();
    const now = inView();
    const { results, history } = app.studio();
    expect(
      app.notices().filter(({ color }) => color),
      story,
    ).toEqual([]);
    expect(JSON.stringify(results.b.evaluation.run.metrics), story).toBe(now[inB()]);

    const changed = vehicles
      .map((_, index) => index)
      .filter((index) => now[index] !== before[index]);
    const isEdit = ['type', 'slide', 'drag', 'undo', 'outside'].includes(name);
    const mayChange =
      isEdit || name === 'swap' || name === 'restore' ? [inB(), ...announced] : announced;
    // Undo takes back the newest edit, whichever vehicle that was of.
    if (name !== 'undo') expect(mayChange, story).toEqual(expect.arrayContaining(changed));
    if (name === 'undo' && !told.some((step) => /^(type|outside)/.test(step)))
      for (const index of changed) expect(seen[index], story).toContain(now[index]);

    // An edit replaces a tune on purpose. Nothing else may put one out of reach.
    if (isEdit) for (const index of changed) owed.delete(before[index]);
    if (isEdit && name !== 'outside' && changed.includes(inB())) owed.add(now[inB()]);
    const reachable = [...now, ...history.map(({ setup }) => figuresOf(setup))];
    expect(
      [...owed].filter((tune) => !reachable.includes(tune)),
      story,
    ).toEqual([]);
  }
}

const seeds = (process.env.SEEDS ?? '1 2').split(' ').map(Number);

test.for(Object.keys(GAMES).flatMap((game) => seeds.map((seed) => [game, seed])))(
  'in %s, sequence %i loses nothing and changes nothing unasked',
  ([game, seed]) => play(game, seed),
);
