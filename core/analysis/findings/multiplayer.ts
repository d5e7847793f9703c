import type { Finding, SpeedLimit } from '../../vehicle/vehicle.ts';
import type { Evidence } from './evidence.ts';

const VERBS: Record<SpeedLimit['direction'], string> = {
  level: 'travels',
  up: 'climbs',
  down: 'falls',
};
/** The cure leaves this much room above the drive's peak. */
const HEADROOM = 1.1;

/** Speeds that a server would refuse, each with the key that would allow it. */
export function snapBacks(evidence: Evidence): Finding[] {
  const { speed, verticalSpeed, time } = evidence.channels;
  const level = Math.cos((evidence.run.scene.slope * Math.PI) / 180);
  return evidence.info.speedLimits.flatMap(({ direction, speed: limit, key }): Finding[] => {
    const sign = direction === 'up' ? 1 : -1;
    let [first, peak] = [-1, limit];
    for (let i = 0; i < evidence.length; i++) {
      const now = direction === 'level' ? Math.abs(speed[i]) * level : sign * verticalSpeed[i];
      if (now <= peak) continue;
      if (first < 0) first = i;
      peak = now;
    }
    if (first < 0) return [];
    return [
      {
        code: 'snap-back',
        severity: 'warning',
        time: time[first],
        message: `In multiplayer the server would snap it back: it ${VERBS[direction]} at up to ${peak.toFixed(1)} m/s, and ${key} allows ${limit.toFixed(1)}.`,
        key,
        ...evidence.atKey(key, () => Math.ceil(peak * HEADROOM)),
      },
    ];
  });
}
