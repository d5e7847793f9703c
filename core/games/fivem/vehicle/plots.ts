import { wheelChannel } from '../../../drives/channels.ts';
import type { Slot } from '../../../formats/lua/values.ts';
import { DEGREES_PER_RADIAN } from '../../../physics/constants.ts';
import type { Curve, Handle, HandleKey, Plot, Point } from '../../../vehicle/plot.ts';
import { driveShape } from '../driving/gearbox.ts';
import { IDLE_REVS } from '../driving/multiplier.ts';
import { WHEEL_LABELS } from '../driving/spec.ts';
import { gripAtTemperature } from '../driving/tyre-heat.ts';
import { tractionAt } from '../driving/tyre.ts';
import type { CurvePoint } from '../files/curve.ts';
import { whyReadOnly } from '../files/edit-config.ts';
import { keyOf } from '../files/schema.ts';
import { governorOf, type Build } from './build.ts';
import { pathInCurve } from './fields.ts';

const everyWheel = (name: string): string[] =>
  WHEEL_LABELS.map((_, wheel) => wheelChannel(wheel, name));

const tied = (key: string, scale = 1): HandleKey => ({ key, scale });

/** The traction curve cold, warm and hot, against a slip whose best is `peak`. */
function tractionCurves(build: Build, peak: number, scale: number, peakKey: HandleKey): Curve[] {
  const { traction, compound } = build.spec;
  const curve = (id: string, label: string, factor: number): Curve => ({
    id,
    label,
    points: [0, 1, traction.slideFrom, traction.slideFrom + 1.5].map((sigma): Point => [
      sigma * peak,
      tractionAt(traction, sigma) * factor * scale,
    ]),
  });
  const warm = curve('warm', compound ? 'Warm' : 'Stock tyres', compound?.muOpt ?? 1);
  const y = tied(governorOf(build, 'fTractionCurveMax'), (compound?.muOpt ?? 1) * scale);
  warm.handles = [{ label: 'Peak', at: warm.points[1], x: peakKey, y }];
  return compound
    ? [curve('cold', 'Cold', compound.muCold), warm, curve('hot', 'Hot', compound.muHot)]
    : [warm];
}

function heatPlot({ spec: { compound }, compound: reader }: Build): Plot[] {
  if (!compound || !reader) return [];
  const key = (
    name: 'optRangeMin' | 'optRangeMax' | 'maxTemp' | 'muCold' | 'muOpt' | 'muHot',
  ): HandleKey => tied(reader.key(`advancedSettings.frictionConstants.${name}`));
  const at = (temperature: number): Point => [
    temperature,
    gripAtTemperature(compound, temperature),
  ];
  const handles: Handle[] = [
    { label: 'Cold', at: at(compound.baseTemperature), y: key('muCold') },
    { label: 'Best from', at: at(compound.optRangeMin), x: key('optRangeMin'), y: key('muOpt') },
    { label: 'Best to', at: at(compound.optRangeMax), x: key('optRangeMax'), y: key('muOpt') },
    { label: 'Hottest', at: at(compound.maxTemp), x: key('maxTemp'), y: key('muHot') },
  ];
  const points = handles.map((handle) => handle.at).toSorted((a, b) => a[0] - b[0]);
  return [
    {
      id: 'heat',
      title: 'Grip against heat',
      x: { label: 'Tyre temperature', unit: '°C' },
      y: { label: 'Grip factor', unit: '' },
      curves: [{ id: 'grip', label: 'Grip factor', points, handles }],
      usedChannels: everyWheel('temperature'),
    },
  ];
}

export function frictionPlots(build: Build): Plot[] {
  const { traction, grip } = build.spec;
  const y = { label: 'Grip', unit: 'g' };
  const note = 'The curve’s shape, and where its peak lies, are assumed.';
  const angleKey = tied(governorOf(build, 'fTractionCurveLateral'), grip.peakAngleShare);
  return [
    {
      id: 'sideways',
      title: 'Sideways traction',
      x: { label: 'Slip angle', unit: '°' },
      y,
      curves: tractionCurves(
        build,
        traction.peakAngle * DEGREES_PER_RADIAN,
        traction.lateralScale,
        angleKey,
      ),
      usedChannels: everyWheel('slipAngle'),
      note,
    },
    {
      id: 'forward',
      title: 'Forward traction',
      x: { label: 'Slip', unit: '' },
      y,
      curves: tractionCurves(
        build,
        traction.peakSlip,
        traction.longitudinalScale,
        tied('grip.peakSlip'),
      ).map(
        // The best slip is our estimate, and no file's: only the height can be dragged.
        (curve) => ({
          ...curve,
          handles: curve.handles?.map((handle) => ({ ...handle, x: undefined })),
        }),
      ),
      usedChannels: everyWheel('slip'),
      note,
    },
    ...heatPlot(build),
  ];
}

export function torquePlot({ car, points, engine, spec: { multiplier, gearbox } }: Build): Plot {
  const x = { label: 'Engine speed', unit: 'rpm' };
  const markers = [{ label: 'Upshift', x: multiplier.rpmAt(gearbox.upshift) }];
  const common = { id: 'torque', x, markers, usedChannels: ['engineRpm'] };
  if (!car) {
    const shape = [IDLE_REVS, gearbox.fadeFrom, 1].map((revs): Point => [
      multiplier.rpmAt(revs),
      driveShape(gearbox, gearbox.ratios.length, revs),
    ]);
    return {
      ...common,
      title: 'Drive against RPM',
      y: { label: 'Share of the drive force', unit: '' },
      curves: [{ id: 'shape', label: 'Above first gear', points: shape }],
      note: 'A car that the script doesn’t list has no torque curve, and its rpm is only for show.',
    };
  }
  const curvePath = car.path('engine.torqueCurve') ?? [];
  const keyFor = (point: CurvePoint, slot: Slot | undefined): HandleKey | undefined =>
    slot && !whyReadOnly(slot)
      ? tied(keyOf([...curvePath, ...pathInCurve(point, slot)]))
      : undefined;
  const handles = points.map((point): Handle => ({
    label: `Point ${point.slot.key}`,
    at: [point.rpm, point.torque],
    x: keyFor(point, point.rpmSlot),
    y: keyFor(point, point.torqueSlot),
  }));
  const scaled = (scale: number): Point[] =>
    engine.curve.map(({ rpm, torque }) => [rpm, (torque || 1) * scale]);
  return {
    ...common,
    title: 'Torque and multiplier',
    y: { label: 'Torque', unit: 'N·m' },
    y2: { label: 'physicsTorque', unit: '' },
    curves: [
      { id: 'torque', label: 'Torque', points: scaled(1), handles },
      {
        id: 'multiplier',
        label: 'physicsTorque',
        points: scaled(multiplier.perTorque),
        secondary: true,
      },
    ],
    ...(points.length === 0 && { note: 'No torque curve was found, so a level one stands in.' }),
  };
}
