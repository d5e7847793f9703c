import type { SourceFile } from '../../../../text/source.ts';
import { whereWritten } from '../../../../unity/overrides.ts';
import { fieldOf } from '../../../../vehicle/key-definition.ts';
import type { Field, Source } from '../../../../vehicle/keys.ts';
import type { Entry, VehicleReading } from '../../files/reading.ts';
import { AUTOMATIC_ONLY, MANUAL_ONLY } from '../../keys/gearbox.ts';
import { rowOf } from '../../keys/index.ts';
import type { Key } from '../../keys/shape.ts';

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

function groupOf(path: string, { inertIf }: Key): string {
  if (inertIf?.includes(MANUAL_ONLY)) return 'Manual transmission';
  if (inertIf?.includes(AUTOMATIC_ONLY)) return 'Automatic transmission';
  const [first, second] = path.split('.');
  const heading = GROUPS[first] ?? 'Body';
  return /^\d+$/.test(second ?? '') ? `${heading} ${second}` : heading;
}

function sourceOf(file: SourceFile, { key, places: [place] }: Entry): Source {
  if (place.exists) return { kind: 'file', location: whereWritten(place, file) };
  return key.assumed
    ? { kind: 'assumed', note: 'the studio’s estimate' }
    : { kind: 'default', note: 'VPP’s default' };
}

export function fieldsOf(file: SourceFile, reading: VehicleReading): Field[] {
  return [...reading.entries].flatMap(([path, entry]) => {
    const { key, value } = entry;
    const row = rowOf(path);
    const written = entry.places[0].exists;
    const isMissing = reading.source.isUnity && !written;
    if (!row || (!written && key.unsimulated)) return [];
    if (isMissing && path.startsWith('centerOfMass')) return [];
    const shown = key.type === 'boolean' ? value === 1 : value;
    return fieldOf(row, reading.contextOf(path), {
      key: path,
      group: groupOf(path, key),
      file: file.path,
      value: typeof shown === 'object' ? shown.join(', ') : shown,
      source: sourceOf(file, entry),
      ...(isMissing && { readOnly: 'The prefab doesn’t hold this key, and the studio adds none' }),
    });
  });
}
