import {
  VEHICLE_CHANNELS,
  WHEEL_CHANNELS,
  wheelChannel,
  type ChannelSpec,
} from '../../core/drives/channels.ts';
import { wheelOf } from '../../core/charts/channel-chart.ts';
import type { Panel, PanelRow, VehicleInfo } from '../../core/vehicle/vehicle.ts';

const DRIVING = ['speed', 'gear', 'engineRpm', 'engineTorque', 'throttle', 'brake', 'steer'];

const rowOf = ({ name, label }: ChannelSpec): PanelRow => ({ label, channel: name });

/** A game's own live views. One that has none gets its channels, and its wheels'. */
export function panelsOf({ panels, channels, wheels }: VehicleInfo): Panel[] {
  if (panels.length > 0) return panels;
  const driving = VEHICLE_CHANNELS.filter(({ name }) => DRIVING.includes(name));
  const own = channels.filter(({ name }) => wheelOf(name) === undefined);
  const ofWheels = wheels.map(({ label }, index) => ({
    title: label,
    rows: [
      ...WHEEL_CHANNELS.filter(({ states }) => !states).map((spec) => ({
        ...spec,
        name: wheelChannel(index, spec.name),
      })),
      ...channels.filter(({ name }) => wheelOf(name) === index),
    ].map(rowOf),
  }));
  const sections = [
    { title: 'Driving', rows: driving.map(rowOf) },
    { title: 'The game’s own', rows: own.map(rowOf) },
  ].filter(({ rows }) => rows.length > 0);
  return [
    { id: 'vehicle', title: 'Vehicle', sections },
    ...(wheels.length > 0 ? [{ id: 'wheels', title: 'Wheels', sections: ofWheels }] : []),
  ];
}
