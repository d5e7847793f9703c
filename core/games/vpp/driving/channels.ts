import { channel, slotsOf } from '../../../drives/channels.ts';
import { GEARBOX_MODES } from '../../../drives/inputs.ts';

const stepped = true;
const NO_YES = ['no', 'yes'];

// prettier-ignore
export const CHANNELS = [
  channel('gearboxMode', 'Gearbox mode', '', { stepped, states: GEARBOX_MODES, onShiftTrace: { as: 'band' } }),
  channel('gearboxShifting', 'Gearbox shifting', '', { stepped, states: NO_YES }),
  channel('manualGear', 'Gear lever', '', { stepped }),
  channel('automaticGear', 'Requested mode', '', { stepped, states: GEARBOX_MODES }),
  channel('gearShift', 'Shift request', '', { stepped }),
  channel('autoShiftOverride', 'Auto-shift override', '', { stepped, states: ['none', 'force automatic', 'force manual'] }),
  channel('throttlePedal', 'Throttle pedal'),
  channel('brakePedal', 'Brake pedal'),
  channel('clutch', 'Clutch pedal'),
  channel('gearRatio', 'Gearbox ratio'),
  channel('transmissionRpm', 'Transmission speed', 'rpm'),
  channel('clutchTorque', 'Clutch torque', 'N·m'),
  channel('clutchLock', 'Clutch lock'),
  channel('limiter', 'Rev limiter', '', { stepped, states: NO_YES, onShiftTrace: { as: 'intervention', rest: 0 } }),
  channel('engineStalled', 'Engine stalled', '', { stepped, states: NO_YES }),
  channel('tcs', 'Traction control', '', { onShiftTrace: { as: 'intervention', rest: 1 } }),
  channel('abs', 'ABS', '', { onShiftTrace: { as: 'intervention', rest: 1 } }),
  channel('slipSpeed', 'Fastest tyre slip', 'm/s'),
];

export const SLOT = slotsOf(CHANNELS);
