import { chmodSync, existsSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test, vi } from 'vitest';
import { exampleMod, figuresAmong, filesInView, filesOnDisk, textOf } from './testing/mod.ts';
import { startWindow } from './testing/window.ts';

const KESTREL = 'Vehicles/Kestrel/Kestrel.dat';
const MULE = 'Vehicles/Mule/Mule.dat';
const ROAD_TUNE = 'Profiles/Road_Tune/Road_Tune.dat';
const ROAD_GUID = '8289222541b84b6d944f6cc3107ad181';
const van = (digit, more = '') =>
  `GUID ${digit.repeat(32)}\nType Vehicle\nSpeed_Max 12\nBrake 30\n${more}`;
const TAXI = { 'Taxi/Taxi.dat': van('a', `Physics_Profile ${ROAD_GUID}\n`) };

async function open(file, extra, game = 'unturned') {
  const mod = exampleMod(game, extra);
  const app = await startWindow(mod.data, mod.at(file));
  const done = async (action) => (await action, app.settled());
  return {
    ...mod,
    app,
    done,
    valueOf: (key) =>
      app.studio().results.b.evaluation.info.fields.find((one) => one.key === key).value,
    figuresOfB: () => app.studio().results.b.evaluation.run.metrics,
    profileOfB: () => app.studio().resolved.inUse[1].path,
    onDisk: (path, vehicle) => figuresAmong(filesOnDisk(mod.at()), mod.at(path), vehicle),
    inView: (path, vehicle) =>
      figuresAmong(filesInView(mod.at(), app.studio()), mod.at(path), vehicle),
    async type(path, old, typed) {
      const { text } = await app.loadDocument(path);
      app.showTab(path);
      expect(text).toMatch(old);
      await done(app.setText(path, text.replace(old, typed)));
    },
    async exportB(name) {
      const plan = await app.planExport((await app.resolveB()).setup, { name, link: true });
      await done(app.writeExport(plan));
      return plan;
    },
  };
}

test('a line typed in the default profile is driven, outlasts a slider, and is exported', async () => {
  const { app, done, type, valueOf, profileOfB, exportB, onDisk, figuresOfB } = await open(MULE);
  const fallback = profileOfB();
  await type(fallback, '"Wheel_Mass" "2"', '$&\n\tRoot_Drag_Multiplier 0.2');
  expect(app.studio().activePath).toBe(profileOfB());
  expect(app.studio().tabs).not.toContain(fallback);
  await done(app.setFields({ Wheel_Mass: '3' }));
  expect([valueOf('Root_Drag_Multiplier'), valueOf('Wheel_Mass')]).toEqual([0.2, 3]);

  const tuned = figuresOfB();
  await exportB();
  expect(onDisk(MULE)).toEqual(tuned);
  expect(app.unsavedPaths()).toEqual([]);
});

test('a slider’s tune of a vehicle with no profile is there on coming back, and Ctrl+S saves it with its link', async () => {
  const { app, at, done, valueOf, profileOfB, onDisk, figuresOfB } = await open(MULE);
  await done(app.setFields({ Root_Drag_Multiplier: '0.3' }));
  await done(app.chooseFile(at(KESTREL)));
  await done(app.chooseFile(at(MULE)));
  expect(valueOf('Root_Drag_Multiplier')).toBe(0.3);

  await done(app.save(profileOfB()));
  expect(textOf(profileOfB())).not.toContain('6b91a94f01b6472eaca31d9420ec2367');
  expect(onDisk(MULE)).toEqual(figuresOfB());
});

test('one undo takes back an own profile with its link, and one redo brings both back', async () => {
  const { app, done, valueOf, profileOfB } = await open(MULE);
  await done(app.setFields({ Root_Drag_Multiplier: '0.3' }));
  const own = profileOfB();
  await done(app.undoNewest());
  expect(app.unsavedPaths()).toEqual([]);
  expect(app.studio().tabs).not.toContain(own);
  await done(app.redoNewest());
  expect(valueOf('Root_Drag_Multiplier')).toBe(0.3);
});

test('a slider spares the others on a shared profile, until one click changes them all', async () => {
  const { app, at, done, inView, valueOf } = await open(KESTREL, TAXI);
  const taxi = inView('Taxi/Taxi.dat');
  await done(app.setFields({ Root_Drag_Multiplier: '0.3' }));
  await done(app.setFields({ Wheel_Mass: '5' }));
  expect(inView('Taxi/Taxi.dat')).toEqual(taxi);
  expect(app.studio().sharing).toEqual({ others: ['Taxi'], forAll: false });

  await done(app.changeOthersToo());
  expect(app.unsavedPaths()).toEqual([at(ROAD_TUNE)]);
  expect([valueOf('Root_Drag_Multiplier'), valueOf('Wheel_Mass')]).toEqual([0.3, 5]);
  expect(inView('Taxi/Taxi.dat')).not.toEqual(taxi);
  expect(app.studio().sharing).toEqual({ others: ['Taxi'], forAll: true });
});

test('a second export writes the vehicle’s own keys too, and undoing it restores both files', async () => {
  const { app, at, done, exportB, onDisk, figuresOfB } = await open(MULE);
  const { file } = await exportB('Slide');
  const first = filesOnDisk(at());
  await done(app.setFields({ Speed_Max: '22', Wheel_Mass: '4' }));
  const tuned = figuresOfB();
  expect((await exportB()).file).toBe(file);
  expect(onDisk(MULE)).toEqual(tuned);

  await app.answering('Take it back', app.undoLastWrite);
  expect(filesOnDisk(at())).toEqual(first);
  expect(figuresOfB()).toEqual(onDisk(MULE));
  await app.answering('Take it back', app.undoLastWrite);
  expect([existsSync(file), app.unsavedPaths()]).toEqual([false, []]);
});

test.for([
  ['Такси/Такси.dat', 'Буран/Буран.dat'],
  ['One/Van/Van.dat', 'Two/Van/Van.dat'],
])('%s and %s get a profile each under the default names', async (pair) => {
  const { app, at, done, exportB, onDisk, figuresOfB } = await open(MULE, {
    [pair[0]]: van('1'),
    [pair[1]]: van('2'),
  });
  const tunes = [];
  for (const [index, path] of pair.entries()) {
    await done(app.chooseFile(at(path)));
    await done(app.setFields({ Root_Drag_Multiplier: `0.${index + 3}` }));
    tunes.push(figuresOfB());
    await exportB();
  }
  expect(pair.map((path) => onDisk(path))).toEqual(tunes);
});

test('an export goes on with the profile that was made for the vehicle', async () => {
  const { app, at, done, exportB } = await open(MULE);
  const plan = await app.task('planSharedProfile', { paths: [at(MULE)], name: 'Mine' });
  await done(app.write(plan));
  await done(app.setFields({ Wheel_Mass: '6' }));
  expect((await exportB()).files.map(({ path }) => path)).toEqual([plan.file]);
  expect(app.unsavedPaths()).toEqual([]);
});

test('B follows the vehicle’s link after an export, and away from a profile on trial', async () => {
  const { app, at, done, type, exportB, profileOfB } = await open(MULE);
  const { file } = await exportB('Slide');
  await type(at(MULE), /Physics_Profile \w+/, `Physics_Profile ${ROAD_GUID}`);
  expect(profileOfB()).toBe(at(ROAD_TUNE));

  await done(app.putOnSide('b', file));
  expect(profileOfB()).toBe(file);
  await type(at(MULE), /Physics_Profile \w+/, '');
  expect(basename(profileOfB())).toBe('DefaultProfile_Car.asset');
});

test('an export from the game’s own folder lands in a root that the game searches', async () => {
  const { at, data } = exampleMod('unturned', {
    '../Unturned.exe': '',
    '../Sandbox/Mine/readme.txt': '',
  });
  const app = await startWindow(data, at('..'));
  await app.chooseFile(at(KESTREL));
  const plan = await app.planExport((await app.resolveB()).setup, { name: 'Fast', link: true });
  expect([at(), at('../Sandbox')].some((root) => plan.file.startsWith(root))).toBe(true);
});

test('restoring one car of a config leaves another’s saved change alone', async () => {
  const config = 'vehicle_config.lua';
  const { app, at, done, inView, onDisk, valueOf } = await open(config, {}, 'fivem');
  await done(app.chooseFile(at(config), 'pico16t'));
  await done(app.setFields({ 'engine.power': '0.3' }));
  await app.keepB();
  const [first] = app.studio().history;
  await done(app.setFields({ 'engine.power': '0.35' }));
  await done(app.chooseFile(at(config), 'corsairs'));
  await done(app.setFields({ 'engine.power': '0.11' }));
  await done(app.saveAll());

  await done(app.restoreRun(first));
  expect(valueOf('engine.power')).toBe(0.3);
  expect(inView(config, 'corsairs')).toEqual(onDisk(config, 'corsairs'));
});

test('a text that can’t be driven is kept when a restore replaces it, and can be restored', async () => {
  const { app, at, done, type } = await open('vehicle_config.lua', {}, 'fivem');
  const path = at('vehicle_config.lua');
  await app.keepB();
  await type(path, 'power = 0.22', 'power = 0.29 {');
  const broken = app.studio().documents[path].text;
  await done(app.restoreRun(app.studio().history.at(-1)));
  expect(app.studio().documents[path].text).not.toBe(broken);
  await done(app.restoreRun(app.studio().history[0]));
  expect(app.studio().documents[path].text).toBe(broken);
});

test('a tune that is swapped away at once, and left, is in the history, which asks before it is cleared', async () => {
  const { app, at, done, valueOf } = await open(KESTREL);
  void app.setFields({ EngineMaxTorque: '7.5' });
  await app.swap();
  await done(app.chooseFile(at(MULE)));
  await app.answering(undefined, app.clearHistory);
  await done(
    app.restoreRun(app.studio().history.find(({ setup }) => setup.files[0].text.includes('7.5'))),
  );
  expect(valueOf('EngineMaxTorque')).toBe(7.5);
});

test('opening one of the open mod’s vehicles keeps the mod, even where nothing marks its top', async () => {
  const { at, data } = exampleMod('unturned', {
    '../Loose/Cars/Van/Van.dat': van('1', `Physics_Profile ${ROAD_GUID}\n`),
    '../Loose/Cars/Bus/Bus.dat': van('2'),
    '../Loose/Tune/Tune.dat': textOf(exampleMod('unturned').at(ROAD_TUNE)),
  });
  const app = await startWindow(data, at('../Loose'));
  await app.openPath(at('../Loose/Cars/Van/Van.dat'));
  await app.settled();
  expect(app.studio().folder.root).toBe(at('../Loose'));
  expect(app.studio().resolved.inUse[1].path).toBe(at('../Loose/Tune/Tune.dat'));
});

test('B is the vehicle again once a new profile is closed unsaved', async () => {
  const { app, at, done, figuresOfB, profileOfB } = await open(KESTREL);
  const saved = figuresOfB();
  const path = app.newDocument(
    'My.asset',
    textOf(at(ROAD_TUNE)).replace(ROAD_GUID, 'c'.repeat(32)).replace('0.8', '0.1'),
  );
  await done(app.chooseFile(path));
  expect(profileOfB()).toBe(path);
  await app.answering('Don’t save', () => app.closeTab(path));
  expect([app.studio().results.b.stale, figuresOfB()]).toEqual([false, saved]);
});

test('a recovered file that changed on disk is marked, and a save offers to compare first', async () => {
  const { app, at, data, type } = await open(KESTREL);
  await type(at(ROAD_TUNE), '0.8', '0.4');
  await vi.waitFor(
    () => expect(textOf(`${data}/recovery.json`)).toContain('Multiplier 0.4'),
    60_000,
  );
  await app.kill();
  const theirs = textOf(at(ROAD_TUNE)).replace('0.8', '0.9');
  writeFileSync(at(ROAD_TUNE), theirs);

  const again = await startWindow(data);
  expect(again.studio().documents[at(ROAD_TUNE)].diskText).toBe(theirs);
  expect((await again.answering('Compare', again.saveAll)).answers[0]).toBe('Compare');
  expect([again.studio().dialog, textOf(at(ROAD_TUNE))]).toEqual(['disk-diff', theirs]);
});

test('a failed save of two files writes neither, and its notice goes with the next good one', async () => {
  const { app, at, done } = await open(KESTREL);
  await done(app.setFields({ Speed_Max: '20', Wheel_Mass: '4' }));
  const before = filesOnDisk(at());
  chmodSync(at(ROAD_TUNE), 0o444);
  for (let tries = 0; tries < 2; tries++) await app.saveAll().catch(app.report);
  expect(app.notices().map(({ message }) => message)).toEqual([
    expect.stringContaining('read-only'),
  ]);
  expect(filesOnDisk(at())).toEqual(before);

  chmodSync(at(ROAD_TUNE), 0o644);
  expect([await app.saveAll(), app.notices()]).toEqual([true, []]);
});

test('settings that save themselves while an export is shown are no obstacle to it', async () => {
  const { app, done } = await open('vehicle_config.lua', {}, 'fivem');
  const { settingsPath } = app.studio();
  await done(app.setFields({ handlingName: 'TOURWAGON' }));
  await done(app.saveAll([settingsPath]));
  await done(app.setFields({ 'body.wheelbase': '2.9' }));
  const plan = await app.planExport((await app.resolveB()).setup, { name: 'Wagon', link: true });
  await done(app.setFields({ 'body.wheelbase': '3.1' }));
  await done(app.saveAll([settingsPath]));
  expect(plan.files.map(({ path }) => path)).not.toContain(settingsPath);
  expect(await app.writeExport(plan)).toBe(true);
  expect(textOf(settingsPath)).toContain('3.1');
  expect(existsSync(plan.file)).toBe(true);
});
