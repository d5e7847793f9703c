import type { Run, Scene } from '../drives/run.ts';

/** Metres from the start, and metres in one sample, below which time against place means little. */
const MOVED_OFF = 0.05;
const CRAWL = 1e-3;

/**
 * For each of B's samples, how much later than A it got to that place, in seconds: negative is time
 * gained. It ends where the shorter run does, or at the finish, and is 0 until both have moved off.
 */
export function timeDelta(a: Run, b: Run): Float64Array {
  const [ofA, ofB] = [a, b].map(progressOf);
  const deltas: number[] = [];
  let next = 1;
  for (const [index, reached] of ofB.places.entries()) {
    const place = Math.min(reached, ofB.finish);
    while (next < ofA.places.length && ofA.places[next] < place) next++;
    if (next >= ofA.places.length) break;
    if (place < MOVED_OFF || ofA.places[next] - ofA.places[next - 1] < CRAWL) {
      deltas.push(deltas.at(-1) ?? 0);
      continue;
    }
    const timeOfB = place < reached ? timeAt(ofB, index, place) : ofB.time[index];
    deltas.push(timeOfB - timeAt(ofA, next, place));
    if (reached >= ofB.finish) break;
  }
  return Float64Array.from(deltas);
}

interface Progress {
  time: Float64Array;
  /** Metres along the course, or with no course, metres driven. */
  places: Float64Array;
  finish: number;
}

/** For a place between this sample and the one before. */
function timeAt({ time, places }: Progress, index: number, place: number): number {
  const early = (places[index] - place) / (places[index] - places[index - 1]);
  return time[index] - early * (time[index] - time[index - 1]);
}

/** On a course the odometer won't do: a car that runs wide covers more of it and is no further on. */
function progressOf({ channels, scene: { course } }: Run): Progress {
  if (!course) return { time: channels.time, places: channels.distance, finish: Infinity };
  const last = course.x.length - 1;
  const spacing = Math.hypot(course.x[1] - course.x[0], course.z[1] - course.z[0]);
  let leg = 0;
  const places = channels.x.map((x, sample) => {
    const z = channels.z[sample];
    while (leg < last - 1 && shareOf(course, leg, x, z) >= 1) leg++;
    const share = Math.max(0, shareOf(course, leg, x, z));
    return (leg + share) * spacing;
  });
  return { time: channels.time, places, finish: last * spacing };
}

/** How far a position is along the leg from a course's point to the next: 0 to 1 within it. */
function shareOf(line: NonNullable<Scene['course']>, leg: number, x: number, z: number): number {
  const [dx, dz] = [line.x[leg + 1] - line.x[leg], line.z[leg + 1] - line.z[leg]];
  return ((x - line.x[leg]) * dx + (z - line.z[leg]) * dz) / (dx * dx + dz * dz);
}
