/// <reference lib="dom" />
import { PerspectiveCamera, Scene } from 'three';
import type { Evaluation } from '../../core/analysis/evaluate.ts';
import type { Actor } from '../../renderer/replay/actor.ts';
import { momentOf } from '../../renderer/replay/moment.ts';
import { FIRST_AIM } from '../../renderer/replay/scene/cameras.ts';
import { svgPainter, webGlPainter } from '../../renderer/replay/scene/painter.ts';
import { paletteOf } from '../../renderer/replay/scene/palette.ts';
import { poseAt } from '../../renderer/replay/scene/pose.ts';
import { Track } from '../../renderer/replay/scene/track.ts';
import { World } from '../../renderer/replay/scene/world.ts';

// Runs in the page.

const SIZE: [number, number] = [680, 420];
const FRAMES = 60;
/** A's ghost trails B by this many seconds. */
const GAP = 0.3;

export interface FrameTimes {
  /** The page's own work on each frame, and the time from one frame to the next, in ms. */
  work: number[];
  intervals: number[];
}

async function timed(paint: (frame: number) => void): Promise<FrameTimes> {
  const times: FrameTimes = { work: [], intervals: [] };
  for (let frame = 0; frame < FRAMES; frame++) {
    const start = performance.now();
    paint(frame);
    times.work.push(performance.now() - start);
    await new Promise(requestAnimationFrame);
    times.intervals.push(performance.now() - start);
  }
  return times;
}

/** An empty scene, then A and B through the chase camera with everything switched on. */
export async function timeFrames({ info, run }: Evaluation): Promise<FrameTimes[]> {
  const painter = webGlPainter() ?? svgPainter();
  painter.resize(...SIZE);
  Object.assign(painter.element.style, { position: 'fixed', top: 0, left: 0 });
  document.body.append(painter.element);
  const empty = await timed(() => painter.paint(new Scene(), new PerspectiveCamera()));

  const world = new World(painter, paletteOf('light'));
  const track = Track.of(info, run);
  const full = await timed((frame) => {
    const cast = (['a', 'b'] as const).map((side) => {
      const isGhost = side === 'a';
      const moment = momentOf(run, 'time', 10 + frame / 60 - (isGhost ? GAP : 0));
      const actor: Actor = { side, isGhost, info, body: run.body, moment, track };
      return { actor, pose: poseAt(info, moment) };
    });
    const shot = { camera: 'chase' as const, aim: FIRST_AIM, followed: cast };
    const extras = { forces: true, marks: true, centre: true };
    world.paint({ scene: run.scene, cast, shot, extras, size: SIZE });
  });
  painter.element.remove();
  return [empty, full];
}
