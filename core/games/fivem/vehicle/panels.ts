import { wheelChannel } from '../../../drives/channels.ts';
import { tidy } from '../../../text/units.ts';
import type { Panel, PanelRow } from '../../../vehicle/vehicle.ts';
import { isMultiplier } from '../driving/multiplier.ts';
import { WHEEL_LABELS } from '../driving/spec.ts';
import { HANDLING_KEYS } from '../keys/handling.ts';
import { UNNAMED_TYRE_KEYS } from '../keys/tyre.ts';
import { lastPart, type Build } from './build.ts';

type Section = Panel['sections'][number];

function staticSection({ car, engine }: Build): Section {
  const keys = [
    'chassis.curbWeight',
    'chassis.dragCoefficient',
    'chassis.bodyRollAmmount',
    'chassis.topSpeed',
  ] as const;
  const written = keys.flatMap((name): PanelRow[] => {
    const value = car?.sourced(name).value;
    return typeof value === 'number'
      ? [{ label: lastPart(name), value, unit: car?.schema.named(name).unit }]
      : [];
  });
  return {
    title: '1. Static configuration',
    rows: [
      ...written,
      { label: 'power', value: engine.power },
      { label: 'ptwRatio', value: engine.ptwRatio },
      {
        label: 'torqueGain',
        value: engine.torqueGain,
        formula: '0 without a turbo or a supercharger',
      },
    ],
  };
}

function overridesSection({ overrides, before, settings }: Build): Section {
  const rows = HANDLING_KEYS.flatMap(({ name, unit }): PanelRow[] => {
    const field = overrides[name];
    const formula = `${lastPart(field?.key ?? '')}; was ${tidy(before[name].value)}`;
    return field ? [{ label: name, value: field.value, unit, formula }] : [];
  });
  const note = settings.boolean('handlingEditor')
    ? 'The Handling Editor is active, so the static overrides are off.'
    : undefined;
  return { title: '2. Kernel: handling overrides', note, rows };
}

function pipeline(build: Build): Panel {
  const { multiplier, tcs, esc } = build.spec;
  // prettier-ignore
  const live: Section[] = [
    { title: '2. Kernel: torque multiplier', rows: [
      { label: 'Engine speed', channel: 'engineRpm', unit: 'rpm', formula: 'from the game’s revs', assumed: true },
      { label: 'Curve torque T', channel: 'engineTorque', unit: 'N·m' },
      { label: 'Torque factor', channel: 'torqueFactor', formula: 'T ÷ 500' },
      { label: 'Power factor', value: multiplier.powerFactor, formula: 'power × 5' },
      { label: 'Weight factor', value: multiplier.weightFactor, formula: 'ptwRatio ÷ 0.00015' },
      { label: 'Induction factor', value: multiplier.inductionFactor, formula: isMultiplier(build.engine.torqueGain) ? 'torqueGain, as a multiplier' : '1 + torqueGain' },
      { label: 'physicsTorque', channel: 'physicsTorque', formula: 'the four factors multiplied' },
    ] },
    { title: '3. Application', rows: [
      { label: 'Wheelspin', channel: 'tcsSlip', formula: `TCS acts above ${tidy(tcs.threshold)}` },
      { label: 'TCS factor', channel: 'tcsFactor', formula: `towards 1 − ${tidy(tcs.gain)} × the excess`, assumed: true },
      { label: 'Yaw rate', channel: 'yawRate', unit: '°/s' },
      { label: 'Intended yaw rate', channel: 'intendedYawRate', unit: '°/s', formula: 'speed × tan(steering) ÷ wheelbase', assumed: true },
      { label: 'ESC force, rear axle', channel: 'escForce', unit: 'N', formula: `at most ${tidy(esc.force)} g`, assumed: true },
      { label: 'ESC factor', channel: 'escFactor', formula: `at least ${tidy(1 - esc.powerTrim)}`, assumed: true },
      { label: 'Final multiplier', channel: 'finalMultiplier', formula: 'physicsTorque × TCS × ESC' },
      { label: 'Drive force', channel: 'driveForce', unit: 'N', formula: 'weight × fInitialDriveForce × ratio × multiplier', assumed: true },
    ] },
  ];
  return {
    id: 'pipeline',
    title: 'Torque pipeline',
    sections: [staticSection(build), overridesSection(build), ...live],
  };
}

function stateBags({ car, compound, spec }: Build): Panel {
  const published = Object.entries(spec.compound ?? {}).map(
    ([label, value]: [string, number]): PanelRow => {
      const quantity = compound?.schema.singles.find(({ name }) => lastPart(name) === label);
      const assumed =
        quantity && UNNAMED_TYRE_KEYS.includes(quantity) && !compound?.used.has(quantity.name);
      return { label, value, unit: quantity?.unit, assumed };
    },
  );
  const tyres = WHEEL_LABELS.flatMap((label, wheel): PanelRow[] => [
    {
      label: `${label} temperature`,
      channel: wheelChannel(wheel, 'temperature'),
      unit: '°C',
      assumed: true,
    },
    { label: `${label} wear`, channel: wheelChannel(wheel, 'wear'), assumed: true },
  ]);
  const sections: Section[] = [
    ...(car
      ? [{ title: 'physicsTorque', rows: [{ label: 'physicsTorque', channel: 'physicsTorque' }] }]
      : []),
    compound
      ? {
          title: 'dynamic:tyre:config',
          note: `The advanced settings of ${compound.name}.`,
          rows: published,
        }
      : { title: 'dynamic:tyre:config', note: 'Not published: no compound is fitted.', rows: [] },
    ...(compound ? [{ title: 'Tyre heat and wear', rows: tyres }] : []),
  ];
  return { id: 'state-bags', title: 'State bags', sections };
}

export function panelsOf(build: Build): Panel[] {
  if (build.car) return [pipeline(build), stateBags(build)];
  return build.compound ? [stateBags(build)] : [];
}
