import type { ChannelSpec } from '../../../drives/channels.ts';
import { GEARBOX_MODES } from '../../../drives/inputs.ts';

const stepped = true;
const NO_YES = ['no', 'yes'];

/** In the order that `Model.sample` writes them. */
// prettier-ignore
export const CHANNELS: readonly ChannelSpec[] = [
  { name: 'gearboxMode', label: 'Gearbox mode', unit: '', stepped, states: GEARBOX_MODES, onShiftTrace: { as: 'band' } },
  { name: 'gearboxShifting', label: 'Gearbox shifting', unit: '', stepped, states: NO_YES },
  { name: 'manualGear', label: 'Gear lever', unit: '', stepped },
  { name: 'automaticGear', label: 'Requested mode', unit: '', stepped, states: GEARBOX_MODES },
  { name: 'gearShift', label: 'Shift request', unit: '', stepped },
  { name: 'autoShiftOverride', label: 'Auto-shift override', unit: '', stepped, states: ['none', 'force automatic', 'force manual'] },
  { name: 'throttlePedal', label: 'Throttle pedal', unit: '' },
  { name: 'brakePedal', label: 'Brake pedal', unit: '' },
  { name: 'clutch', label: 'Clutch pedal', unit: '' },
  { name: 'gearRatio', label: 'Gearbox ratio', unit: '' },
  { name: 'transmissionRpm', label: 'Transmission speed', unit: 'rpm' },
  { name: 'clutchTorque', label: 'Clutch torque', unit: 'N·m' },
  { name: 'clutchLock', label: 'Clutch lock', unit: '' },
  { name: 'limiter', label: 'Rev limiter', unit: '', stepped, states: NO_YES, onShiftTrace: { as: 'intervention', rest: 0 } },
  { name: 'engineStalled', label: 'Engine stalled', unit: '', stepped, states: NO_YES },
  { name: 'tcs', label: 'Traction control', unit: '', onShiftTrace: { as: 'intervention', rest: 1 } },
  { name: 'abs', label: 'ABS', unit: '', onShiftTrace: { as: 'intervention', rest: 1 } },
  { name: 'slipSpeed', label: 'Fastest tyre slip', unit: 'm/s' },
];
