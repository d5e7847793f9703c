import { IconPlayerPause, IconPlayerPlay } from '@tabler/icons-react';
import { useEffect, useState } from 'react';
import { heightAt } from '../../core/charts/samples.ts';
import { sampleAt } from '../../core/charts/side-run.ts';
import { ToolButton } from '../charts/controls.tsx';
import { driveEnd, setCursor, useCursor } from '../charts/cursor.ts';
import { currentSideRuns } from '../charts/side-runs.ts';

/** A frame that comes later than this (s), as after the window was hidden, counts as this late. */
const LONGEST_FRAME = 0.25;

/** Calls `advance` once a frame with the seconds gone by. Returns the way to stop. */
export function everyFrame(advance: (seconds: number) => void): () => void {
  let last: number | undefined;
  let request = requestAnimationFrame(function tick(now) {
    request = requestAnimationFrame(tick);
    const seconds = Math.min(LONGEST_FRAME, (now - (last ?? now)) / 1000);
    last = now;
    advance(seconds);
  });
  return () => cancelAnimationFrame(request);
}

/** Moves the cursor on at the pace of the run that goes furthest, until it ends. */
function play(rate: number, onEnd: () => void): () => void {
  let time = 0;
  let placed: number | undefined;
  return everyFrame((seconds) => {
    const { progress, cursor } = useCursor.getState();
    const end = driveEnd();
    const run = currentSideRuns().findLast(({ run }) => run.channels[progress].at(-1) === end)?.run;
    if (!run) return onEnd();
    const { channels } = run;
    // The user may move the cursor meanwhile; and a distance doesn't say how long a stop has lasted.
    if (cursor !== placed) time = channels.time[sampleAt(run, progress, cursor)];
    time += seconds * rate;
    const at = heightAt({ x: channels.time, y: channels[progress], shape: 'line' }, time);
    setCursor(at ?? end);
    placed = useCursor.getState().cursor;
    if (at === undefined) onEnd();
  });
}

export function PlayButton({ rate = 1 }: { rate?: number }) {
  const [isPlaying, setPlaying] = useState(false);
  useEffect(() => (isPlaying ? play(rate, () => setPlaying(false)) : undefined), [isPlaying, rate]);
  const toggle = (): void => {
    if (!isPlaying && useCursor.getState().cursor >= driveEnd()) setCursor(0);
    setPlaying(!isPlaying);
  };
  const [label, icon] = isPlaying ? ['Pause', IconPlayerPause] : ['Play', IconPlayerPlay];
  return <ToolButton label={label} icon={icon} onClick={toggle} />;
}
