import { expect, test } from 'vitest';
import { builtInDrive } from '../../core/drives/built-in.ts';
import { readScript } from '../../core/drives/read-script.ts';
import { runDrive } from '../../core/drives/runner.ts';
import { GAMES } from '../../core/games/index.ts';
import { resolveSetup } from '../../core/games/setup.ts';
import { KeyboardDrive } from './keyboard-drive.ts';

/** Keys, and the steps that they are held for: away, a tap of steering, a slide, a stop and reverse. */
const PRESSES = [
  [['forward'], 151],
  [['forward', 'right'], 7],
  [['left', 'handbrake'], 23],
  [[], 9],
  [['back'], 400],
];

test.each(GAMES)('in $id the saved script repeats the drive, bit for bit', ({ examples }) => {
  const vehicle = resolveSetup({ files: examples[0].files });
  const keyboard = new KeyboardDrive(vehicle, readScript(builtInDrive('bump')));
  for (const [keys, steps] of PRESSES) for (let i = 0; i < steps; i++) keyboard.step(new Set(keys));
  const { channels } = runDrive(vehicle, { path: 'mine.yaml', text: keyboard.toScript('Mine') });
  const byHand = keyboard.drive.latest();
  expect(byHand.speed).toBeLessThan(-1);
  for (const name of ['time', 'x', 'z', 'heading', 'speed'])
    expect(channels[name].at(-1)).toBe(byHand[name]);
});

test('an aircraft pitches and rolls by key, and its script does the same', () => {
  const { files } = GAMES.flatMap(({ examples }) => examples).find(({ files }) =>
    files[0].path.includes('Dragonfly'),
  );
  const vehicle = resolveSetup({ files });
  const keyboard = new KeyboardDrive(vehicle, readScript(builtInDrive('launch')));
  for (let i = 0; i < 500; i++) keyboard.step(new Set(['forward']));
  for (let i = 0; i < 50; i++) keyboard.step(new Set(['forward', 'noseDown', 'rollRight']));
  const { channels } = runDrive(vehicle, { path: 'mine.yaml', text: keyboard.toScript('Mine') });
  for (const name of ['pitch', 'roll']) {
    expect(keyboard.drive.latest()[name]).toBeGreaterThan(1);
    expect(channels[name].at(-1)).toBe(keyboard.drive.latest()[name]);
  }
});
