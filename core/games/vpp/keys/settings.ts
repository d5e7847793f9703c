import type { SettingSpec } from '../../../vehicle/keys.ts';
import type { Settings } from '../../../vehicle/settings.ts';
import type { Assumed } from '../driving/design.ts';

// prettier-ignore
export const SETTINGS: readonly SettingSpec[] = [
  { name: 'converterScale', type: 'number', default: 2, range: [0.5, 8], assumed: true,
    meaning: 'How firmly a partly locked clutch couples: at half lock and a slip of lockRpm, it passes this many times peakRpmTorque.' },
  { name: 'viscousRate', type: 'number', unit: 'N·m·s', default: 100, range: [10, 1000], assumed: true,
    meaning: 'The torque that a viscous differential or torque splitter of stiffness 0.5 moves for each rad/s of difference between its wheels.' },
  { name: 'snowGrip', type: 'number', default: 0.3, range: [0.05, 1], assumed: true,
    meaning: 'The grip on snow, as a share of the grip on a dry road. In VPP a ground material holds it.' },
  { name: 'wheelbase', type: 'number', unit: 'm', default: 2.6, range: [1.5, 8], assumed: true,
    meaning: 'From the first axle to the last, for a prefab that doesn’t hold its wheels’ places.' },
  { name: 'track', type: 'number', unit: 'm', default: 1.5, range: [0.8, 2.6], assumed: true,
    meaning: 'Between an axle’s wheels, for such a prefab.' },
  { name: 'centreOfMassHeight', type: 'number', unit: 'm', default: 0.5, range: [0.2, 2], assumed: true,
    meaning: 'Above the ground, for a prefab that names no centre of mass. It is put midway between the wheels.' },
  { name: 'liftToShift', type: 'boolean', default: true, assumed: false,
    meaning: 'The driver lifts the throttle while a manual changes gear, unless the drive script works the gearbox.' },
  { name: 'minGearOverride', type: 'integer', default: 0, range: [0, 8], assumed: false,
    meaning: 'MinGearOverride on the data bus: the shortest gear allowed, in either direction. 0 is no limit.' },
  { name: 'maxGearOverride', type: 'integer', default: 0, range: [0, 18], assumed: false,
    meaning: 'MaxGearOverride on the data bus: the longest gear allowed. 0 is no limit.' },
  { name: 'substeps', type: 'integer', default: 4, range: [1, 20], assumed: false,
    meaning: 'The parts that a 0.02 s step is solved in while forces change quickly. A calm step takes fewer, and a stiff suspension more.' },
];

const TINY = 1e-6;

export const assumedOf = (settings: Settings): Assumed => ({
  converterScale: Math.max(TINY, settings.number('converterScale')),
  viscousRate: settings.number('viscousRate'),
  snowGrip: settings.number('snowGrip'),
  liftToShift: settings.boolean('liftToShift'),
  minGearOverride: Math.round(settings.number('minGearOverride')),
  maxGearOverride: Math.round(settings.number('maxGearOverride')),
  substeps: settings.number('substeps'),
});
