import { RPM_PER_RADIAN_A_SECOND } from '../../../../physics/constants.ts';
import type { HandleKey, Marker, Plot, Point } from '../../../../vehicle/plot.ts';
import { TYRE_MODEL } from '../../keys/chassis.ts';
import { thresholdKeys } from '../../keys/gearbox.ts';
import type { Config } from '../../keys/index.ts';
import { AntiLock, TractionControl } from '../../driving/aids.ts';
import { EngineCurve } from '../../driving/engine-curve.ts';
import { ADHERENT_SLIP, frictionAt } from '../../driving/tyre-curve.ts';
import { isConverter } from '../../keys/powertrain.ts';
import { sampled } from './gearing.ts';

const at = (key: string, scale = 1): HandleKey => ({ key, scale });

function rpmMarkers({ gearbox, engine, clutch }: Config): Marker[] {
  const { up, down } = thresholdKeys(gearbox);
  const markers = [
    { label: 'Down', x: gearbox[down], key: at(`gearbox.${down}`) },
    { label: 'Up', x: gearbox[up], key: at(`gearbox.${up}`) },
  ];
  if (engine.rpmLimiter !== 0)
    markers.push({ label: 'Limiter', x: engine.rpmLimiterMax, key: at('engine.rpmLimiterMax') });
  if (isConverter(clutch))
    markers.push({ label: 'Lock-up', x: clutch.lockRpm, key: at('clutch.lockRpm') });
  return markers;
}

export function torquePlot(config: Config): Plot {
  const { engine } = config;
  const curve = new EngineCurve(engine);
  const points = sampled(engine.idleRpm, engine.maxRpm, 160, (rpm) => Math.max(0, curve.net(rpm)));
  const handles = [
    {
      label: 'Idle',
      at: [engine.idleRpm, engine.idleRpmTorque] as const,
      x: at('engine.idleRpm'),
      y: at('engine.idleRpmTorque'),
    },
    {
      label: 'Peak',
      at: [engine.peakRpm, engine.peakRpmTorque] as const,
      x: at('engine.peakRpm'),
      y: at('engine.peakRpmTorque'),
    },
    { label: 'Max', at: [engine.maxRpm, 0] as const, x: at('engine.maxRpm') },
  ];
  const power = points.map(([rpm, torque]): Point => [
    rpm,
    (torque * rpm) / RPM_PER_RADIAN_A_SECOND / 1000,
  ]);
  return {
    id: 'torque',
    title: 'Torque and power',
    x: { label: 'Engine speed', unit: 'rpm' },
    y: { label: 'Torque', unit: 'N·m' },
    y2: { label: 'Power', unit: 'kW' },
    curves: [
      { id: 'torque', label: 'Torque', points, handles },
      { id: 'power', label: 'Power', points: power, secondary: true },
    ],
    markers: rpmMarkers(config),
    usedChannels: ['engineRpm'],
  };
}

export function frictionPlot({ tireFriction: tyres, antiLock, tractionControl }: Config): Plot {
  const { adherentFriction, peak, limit } = tyres.settings;
  const scale = tyres.frictionMultiplier;
  const key = (name: string, by = 1): HandleKey => at(`tireFriction.settings.${name}`, by);
  const handles = [
    {
      label: 'Adherent',
      at: [ADHERENT_SLIP, adherentFriction * scale] as const,
      y: key('adherentFriction', scale),
    },
    {
      label: 'Peak',
      at: [peak.x, peak.y * scale] as const,
      x: key('peak.x'),
      y: key('peak.y', scale),
    },
    {
      label: 'Limit',
      at: [limit.x, limit.y * scale] as const,
      x: key('limit.x'),
      y: key('limit.y', scale),
    },
  ];
  const markers: Marker[] = [];
  if (antiLock.enabled !== 0) markers.push({ label: 'ABS', x: new AntiLock(antiLock, tyres).from });
  if (tractionControl.enabled !== 0)
    markers.push({ label: 'TCS', x: new TractionControl(tractionControl, tyres).allowedSlip });
  return {
    id: 'friction',
    title: 'Tyre friction',
    // Not "m/s", which would be shown in km/h or mph: VPP's inspector gives slip in m/s.
    x: { label: 'Slip', unit: 'm/s of sliding' },
    y: { label: 'Friction', unit: '' },
    curves: [
      {
        id: 'friction',
        label: 'Friction',
        points: sampled(0, 1.25 * Math.max(limit.x, peak.x, 1), 120, (slip) =>
          frictionAt(tyres, slip),
        ),
        handles: tyres.model === TYRE_MODEL.flat ? [handles[1]] : handles,
      },
    ],
    markers,
    usedChannels: ['slipSpeed'],
    ...(tyres.model > TYRE_MODEL.smooth && {
      note: 'The file’s model is drawn, and driven, as Smooth.',
    }),
  };
}
