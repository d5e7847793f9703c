import type { SourceFile } from '../../../../text/source.ts';
import { whereWritten } from '../../../../unity/overrides.ts';
import type { Field, Source } from '../../../../vehicle/keys.ts';
import { whyNoEffect } from '../../checks/no-effect.ts';
import type { Entry, Reading } from '../../files/reading.ts';
import { rowOf } from '../../keys/index.ts';
import type { Key } from '../../keys/table.ts';

/** The form's headings, by the first word of a key. A list's items are numbered. */
const GROUPS: Record<string, string> = {
  gearbox: 'Gearbox',
  engine: 'Engine',
  clutch: 'Clutch',
  differential: 'Differential',
  driveline: 'Driveline',
  centerDifferential: 'Centre differential',
  interAxleDifferential: 'Inter-axle differential',
  torqueSplitter: 'Torque splitter',
  tireFriction: 'Tyres',
  brakes: 'Brakes',
  antiLock: 'ABS',
  tractionControl: 'Traction control',
  steering: 'Steering',
  inertia: 'Inertia',
  axles: 'Axle',
  antiRollBars: 'Anti-roll bar',
  aero: 'Aerodynamic surface',
  rollingFriction: 'Rolling resistance',
  stabilityControl: 'Aids that aren’t simulated',
  antiSpin: 'Aids that aren’t simulated',
  steeringAids: 'Aids that aren’t simulated',
  speedControl: 'Aids that aren’t simulated',
};

function groupOf(path: string, { traits }: Key): string {
  if (traits.needs?.includes('manual')) return 'Manual transmission';
  if (traits.needs?.includes('automatic')) return 'Automatic transmission';
  const [first, second] = path.split('.');
  const heading = GROUPS[first] ?? 'Body';
  return /^\d+$/.test(second ?? '') ? `${heading} ${second}` : heading;
}

function sourceOf(file: SourceFile, { key, places: [place] }: Entry): Source {
  if (place.exists) return { kind: 'file', location: whereWritten(place, file) };
  return key.traits.assumed
    ? { kind: 'assumed', note: 'the studio’s estimate' }
    : { kind: 'default', note: 'VPP’s default' };
}

export function fieldsOf(file: SourceFile, reading: Reading): Field[] {
  return [...reading.entries].flatMap(([path, entry]): Field[] => {
    const { key, value } = entry;
    const row = rowOf(path);
    const written = entry.places[0].exists;
    const isMissing = reading.source.isUnity && !written;
    if (!row || (!written && key.traits.unsimulated)) return [];
    if (isMissing && path.startsWith('centerOfMass')) return [];
    const inert = whyNoEffect(reading, path);
    return [
      {
        key: path,
        spec: row.spec,
        group: groupOf(path, key),
        file: file.path,
        value:
          typeof value !== 'number'
            ? value.join(', ')
            : key.type === 'boolean'
              ? value === 1
              : value,
        source: sourceOf(file, entry),
        ...(inert && { inert: `VPP doesn’t use it ${inert}.` }),
        ...(isMissing && {
          readOnly: 'The prefab doesn’t hold this key, and the studio adds none',
        }),
        ...(key.traits.tunable && !inert && !isMissing && { tunable: true }),
      },
    ];
  });
}
