import { driftCaveats } from '../../../../drives/metrics.ts';
import { dampingRatio } from '../../../../physics/sprung-masses.ts';
import { locate, type SourceFile } from '../../../../text/source.ts';
import { whereWritten } from '../../../../unity/overrides.ts';
import { locationOf, type Field } from '../../../../vehicle/keys.ts';
import type { Settings } from '../../../../vehicle/settings.ts';
import type { IgnoredKey, VehicleInfo, WheelInfo } from '../../../../vehicle/vehicle.ts';
import { unknownKeys } from '../../checks/keys.ts';
import { unsimulatedIn, type Unsimulated } from '../../checks/unsimulated.ts';
import { nameIn, type OpenFile } from '../../files/open.ts';
import type { VehicleReading } from '../../files/reading.ts';
import { thresholdKeys, TRANSMISSION } from '../../keys/gearbox.ts';
import { CHANNELS } from '../../driving/channels.ts';
import type { Design } from '../../driving/design.ts';
import { steeredAxles } from '../../driving/steering.ts';
import { busPanel } from './bus-panel.ts';
import { fieldsOf } from './fields.ts';
import { gearingOf } from './gearing.ts';
import { frictionPlot, torquePlot } from './plots.ts';
import { valuesOf } from './values.ts';

// prettier-ignore
export const DRIVES = [
  'launch', 'top-speed', 'kick-down', 'city', 'reverse-and-park', 'brake', 'hill', 'snow',
  'skidpad', 'slalom', 'lane-change', 'drift', 'turning-circle', 'bump', 'lap',
];

function wheelsOf(design: Design): WheelInfo[] {
  const { wheels } = design.chassis;
  const steering = steeredAxles(design);
  const nameOf = (axle: number): string => {
    if (wheels.length > 4) return `Axle ${axle}`;
    return wheels[2 * axle].mount[2] > wheels[2 - 2 * axle].mount[2] ? 'Front' : 'Rear';
  };
  return wheels.map(({ mount: [x, y, z], compression, radius, damper, spring, sprungMass }, i) => ({
    label: `${nameOf(i >> 1)} ${i % 2 === 0 ? 'left' : 'right'}`,
    x,
    y: y - compression,
    z,
    radius,
    driven: design.driveline.drivenWheels.includes(i),
    steered: steering[i >> 1].share !== 0,
    braked: design.corners[i].brakeTorque > 0,
    dampingRatio: dampingRatio(damper, spring, sprungMass),
  }));
}

function leversOf({ config, driveline }: Design, fields: readonly Field[]): VehicleInfo['levers'] {
  const { up, down } = thresholdKeys(config.gearbox);
  const wheel = `axles.${(driveline.drivenWheels[0] ?? 0) >> 1}.wheel`;
  const drags = config.aero.map((surface) => surface.dragCoefficient);
  const levers: VehicleInfo['levers'] = {
    drag: `aero.${drags.indexOf(Math.max(...drags))}.dragCoefficient`,
    power: 'engine.peakRpmTorque',
    forwardGrip: 'tireFriction.frictionMultiplier',
    sideGrip: 'tireFriction.frictionMultiplier',
    drivenAxle: 'driveline.firstDrivenAxle',
    steeringLock: 'steering.maxSteerAngle',
    brake: 'brakes.maxBrakeTorque',
    spring: `${wheel}.springRate`,
    damper: `${wheel}.damperRate`,
    wheelMass: `${wheel}.mass`,
    rollResistance: 'antiRollBars.0.stiffness',
    upshift: `gearbox.${up}`,
    downshift: `gearbox.${down}`,
    upshiftMinSpeed: 'gearbox.auto2ndGearMinSpeed',
  };
  const usable = new Set(
    fields.filter((field) => !field.inert && !field.readOnly).map(({ key }) => key),
  );
  return Object.fromEntries(Object.entries(levers).filter(([, key]) => usable.has(key)));
}

function notesOf(
  { source, config }: VehicleReading,
  design: Design,
  unsimulated: readonly Unsimulated[],
): string[] {
  const { gearbox } = config;
  const names = unsimulated.map(({ name }) => name).join(', ');
  return [
    unsimulated.length > 0 && `On but not simulated: ${names}.`,
    gearbox.type === TRANSMISSION.manual &&
      gearbox.autoShift === 0 &&
      'Auto Shift is off, so the studio’s driver changes gear, at Auto Shift’s thresholds.',
    source.isUnity &&
      design.geometry.atRest &&
      'The file doesn’t place its wheels, so the wheelbase, track and centre of mass are assumed.',
    ...(source.gaps ?? []).map(({ message }) => message),
  ].filter((note) => note !== false);
}

function caveatsOf(unsimulated: readonly Unsimulated[]): Record<string, string> {
  const metrics = new Set(unsimulated.flatMap((setting) => setting.metrics));
  return Object.fromEntries(
    [...metrics].map((metric) => {
      const names = unsimulated
        .filter((setting) => setting.metrics.includes(metric))
        .map(({ name }) => name);
      return [metric, `Not simulated, and would change this: ${names.join(', ')}`];
    }),
  );
}

function ignoredKeys(
  file: SourceFile,
  reading: VehicleReading,
  fields: readonly Field[],
): IgnoredKey[] {
  const unread = [...unknownKeys(reading)].map(({ range, message }) => ({
    key: range ? file.text.slice(range.offset, range.offset + range.length) : '',
    reason: message,
    location: locate(file, range),
  }));
  const idle = fields.flatMap(({ key, inert, source }) =>
    inert && reading.whyInert(key) && source.kind === 'file'
      ? [{ key, reason: inert, location: locationOf(source) }]
      : [],
  );
  const unsimulated = unsimulatedIn(reading).map(({ key }) => ({
    key,
    reason: 'On in VPP, but not simulated',
    location: whereWritten(reading.placeOf(key), file),
  }));
  return [...unsimulated, ...unread, ...idle];
}

/** `settings` are those that `design` was made with. */
export function describe(
  { file, vehicles }: OpenFile,
  reading: VehicleReading,
  design: Design,
  settings: Settings,
): VehicleInfo {
  const name = nameIn(file, reading.source);
  const names = vehicles.map((source) => nameIn(file, source));
  const fields = [...fieldsOf(file, reading), ...settings.fields()];
  const unsimulated = unsimulatedIn(reading);
  const [{ size, centre }] = design.chassis.hull;
  return {
    game: 'vpp',
    name,
    id: name,
    notes: notesOf(reading, design, unsimulated),
    caveats: {
      ...driftCaveats('VPP’s tyre is modelled from its manual alone'),
      ...caveatsOf(unsimulated),
    },
    choices: names.length > 1 ? [{ option: 'vehicle', label: 'Vehicle', chosen: name, names }] : [],
    values: valuesOf(reading, design, fields),
    ignored: ignoredKeys(file, reading, fields),
    fields,
    levers: leversOf(design, fields),
    drives: DRIVES,
    channels: CHANNELS,
    frictionPlots: [frictionPlot(design.config)],
    torquePlot: torquePlot(design.config),
    gearing: design.driveline.drivenWheels.length > 0 ? gearingOf(design) : undefined,
    wheels: wheelsOf(design),
    outline: { width: size[0], height: size[1], length: size[2], y: centre[1], z: centre[2] },
    panels: [busPanel(design.assumed)],
    speedLimits: [],
  };
}
