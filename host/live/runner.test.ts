import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { builtInDrive } from '../../core/drives/built-in.ts';
import { HANDS_OFF } from '../../core/drives/live-hands.ts';
import { runDrive } from '../../core/drives/runner.ts';
import { GAMES } from '../../core/games/index.ts';
import { resolveSetup } from '../../core/games/setup.ts';
import { LiveRunner } from './runner.ts';

const { files } = GAMES.find(({ id }) => id === 'vpp').examples[0];
const edited = (from, to) => ({
  files: files.map(({ path, text }) => ({ path, text: text.replace(from, to) })),
});

function underWay() {
  const samples = [];
  const runner = new LiveRunner((news) => samples.push(...news.samples));
  runner.obey({ do: 'start', setup: { files }, drive: builtInDrive('launch'), manual: false });
  runner.obey({ do: 'hold', hands: { ...HANDS_OFF, forward: 1 }, shift: 0 });
  vi.advanceTimersByTime(3005);
  return { runner, samples };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('the drive keeps to the clock, stands still while paused, and gives its tape', () => {
  const { runner, samples } = underWay();
  expect(samples.at(-1).time).toBe(3.02);
  runner.obey({ do: 'pause' });
  vi.advanceTimersByTime(5000);
  const text = runner.obey({ do: 'tape', name: 'Mine' });
  const { channels } = runDrive(resolveSetup({ files }), { path: 'mine.yaml', text });
  expect([...channels.z]).toEqual(samples.map(({ z }) => z));
});

test('an edit acts from where the vehicle is, and one that can’t be driven changes nothing', () => {
  const [kept, broken, weaker] = [undefined, 'peakRpmTorque: [', 'peakRpmTorque: 60'].map((to) => {
    const { runner, samples } = underWay();
    const change = () => runner.obey({ do: 'change', setup: edited(/peakRpmTorque: \d+/, to) });
    if (to?.endsWith('[')) expect(change).toThrow();
    else if (to) change();
    vi.advanceTimersByTime(2000);
    runner.obey({ do: 'pause' });
    return samples;
  });
  expect(broken).toEqual(kept);
  expect(weaker[152].z).toBeCloseTo(kept[152].z, 1);
  expect(weaker.at(-1).speed).toBeLessThan(kept.at(-1).speed - 1);
});
