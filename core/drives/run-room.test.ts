import { expect, test, vi } from 'vitest';
import { resolveSetup } from '../games/setup.ts';
import { car } from '../games/vpp/testing/cars.ts';
import { RunRoom } from './run-room.ts';
import { runDrive } from './runner.ts';

const turn = (steer) => ({
  path: 'turn.yaml',
  text: `steps: [{ throttle: 1, steer: ${steer}, for: 10 }]`,
});

test('runs in a room have every channel, whether or not it was read before', () => {
  const vehicle = resolveSetup({ files: [car()] });
  const room = new RunRoom();
  expect(runDrive(vehicle, turn(0), room).channels.speed).toHaveLength(501);
  const [left, right] = [-0.2, 0.2].map((steer) => runDrive(vehicle, turn(steer), room));
  expect({ ...left.channels }).toEqual(runDrive(vehicle, turn(-0.2)).channels);
  expect({ ...right.channels }).toEqual(runDrive(vehicle, turn(0.2)).channels);
});

test('a drive is taken again only for a channel that no earlier run was asked for', () => {
  const vehicle = resolveSetup({ files: [car()] });
  const drives = vi.spyOn(vehicle, 'createModel');
  const room = new RunRoom();
  const drivesToRead = (...names) => {
    drives.mockClear();
    room.clear();
    const { channels } = runDrive(vehicle, turn(0.2), room);
    for (const name of names) expect(channels[name]).toHaveLength(501);
    return drives.mock.calls.length;
  };
  expect(drivesToRead('speed', 'roll')).toBe(2);
  expect(drivesToRead('roll', 'speed')).toBe(1);
  expect(drivesToRead('speed', 'pitch')).toBe(2);
});
