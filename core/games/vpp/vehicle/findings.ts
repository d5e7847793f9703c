import { GEARBOX_MODES } from '../../../drives/inputs.ts';
import { records, type Run } from '../../../drives/run.ts';
import { STEPS_A_SECOND } from '../../../physics/constants.ts';
import type { Finding } from '../../../vehicle/vehicle.ts';
import { MODE } from '../gearbox/bus.ts';
import { TRANSMISSION } from '../keys/gearbox.ts';
import type { Config } from '../keys/index.ts';
import { isConverter, hasTorqueLimit } from '../keys/powertrain.ts';

/** The first sample of the first stretch of `seconds` for which something holds. */
function lasting(
  run: Run,
  seconds: number,
  holds: (sample: number) => boolean,
): number | undefined {
  for (let i = 0, count = 0; i < run.channels.time.length; i++) {
    count = holds(i) ? count + 1 : 0;
    if (count > seconds * STEPS_A_SECOND) return i - count + 1;
  }
  return undefined;
}

function stalled(run: Run): Finding | undefined {
  if (!records(run, 'engineStalled')) return undefined;
  const at = lasting(run, 0, (i) => run.channels.engineStalled[i] === 1);
  if (at === undefined) return undefined;
  return {
    code: 'engine-stalled',
    severity: 'warning',
    message: 'The engine stalls: the clutch holds it far below idle.',
    time: run.channels.time[at],
    key: 'engine.stallBias',
  };
}

function clutchSlips(run: Run, { clutch, engine }: Config): Finding | undefined {
  if (!records(run, 'clutchTorque', 'clutch', 'gearboxShifting')) return undefined;
  const { clutchTorque, clutch: pedal, gearboxShifting, time, engineTorque } = run.channels;
  const limit = clutch.maxTorqueTransfer;
  const slips = (i: number): boolean =>
    pedal[i] === 0 &&
    gearboxShifting[i] === 0 &&
    clutchTorque[i] >= limit &&
    engineTorque[i] > limit;
  const at = hasTorqueLimit(clutch) ? lasting(run, 0.3, slips) : undefined;
  if (at === undefined) return undefined;
  const most = engineTorque.reduce((a, b) => Math.max(a, b), engine.peakRpmTorque);
  const enough = String(Math.ceil((1.3 * most) / 10) * 10);
  return {
    code: 'clutch-slips',
    severity: 'warning',
    message: `The ${isConverter(clutch) ? 'converter' : 'clutch'} slips under power: it holds ${limit} N·m, and the engine gives more.`,
    time: time[at],
    key: 'clutch.maxTorqueTransfer',
    cure: { title: `Let it hold ${enough} N·m`, set: { 'clutch.maxTorqueTransfer': enough } },
  };
}

function modeRefused(run: Run, { gearbox }: Config): Finding | undefined {
  if (
    !records(
      run,
      'automaticGear',
      'gearboxMode',
      'autoShiftOverride',
      'gearboxShifting',
      'brakePedal',
    )
  )
    return undefined;
  const {
    automaticGear: asked,
    gearboxMode: mode,
    autoShiftOverride,
    gearboxShifting,
    brakePedal,
    time,
  } = run.channels;
  const isManual = gearbox.type === TRANSMISSION.manual;
  const isRefused = (i: number): boolean =>
    isManual
      ? (asked[i] === MODE.P) !== (mode[i] === MODE.P)
      : asked[i] !== mode[i] && autoShiftOverride[i] === 0;
  // Braking towards the stop that a mode needs is no fault.
  const at = lasting(
    run,
    0.5,
    (i) => isRefused(i) && gearboxShifting[i] === 0 && brakePedal[i] < 1,
  );
  if (at === undefined) return undefined;
  const finding = { code: 'mode-refused', severity: 'info', time: time[at] } as const;
  if (isManual && gearbox.allowParkInManual === 0)
    return {
      ...finding,
      key: 'gearbox.allowParkInManual',
      message: 'P is asked for, but this manual gearbox has no park mode.',
    };
  const name = GEARBOX_MODES[asked[at]];
  if (asked[at] !== MODE.P && mode[at] !== MODE.P)
    return { ...finding, message: `${name} is refused while the vehicle rolls the other way.` };
  return {
    ...finding,
    key: 'gearbox.parkRequiresStopAndBrakes',
    message: `${name} is refused: strict park needs a stopped vehicle and the brake at 80% or more, to enter and to leave.`,
  };
}

/** A script that commands the gearbox must do all of it, which is easy to miss. */
function leftInNeutral(run: Run): Finding | undefined {
  if (!records(run, 'gearboxMode', 'manualGear', 'throttlePedal')) return undefined;
  const { gear, gearboxMode, manualGear, throttlePedal, time } = run.channels;
  const at = throttlePedal.findIndex((pedal) => pedal > 0);
  const idle = (value: number, i: number): boolean =>
    value === 0 && manualGear[i] === 0 && gearboxMode[i] !== MODE.P;
  if (at < 0 || !gear.every(idle)) return undefined;
  return {
    code: 'left-in-neutral',
    severity: 'warning',
    time: time[at],
    message:
      'It never leaves neutral. A script that sets mode, gear or shift has to select a gear too: mode D on an automatic, gear 1 on a manual.',
  };
}

/** What only VPP's own channels show. */
export const findingsOf = (run: Run, config: Config): Finding[] =>
  [stalled(run), clutchSlips(run, config), modeRefused(run, config), leftInNeutral(run)].filter(
    (found) => found !== undefined,
  );
