import { records, wheelColumns, type Run } from '../../../drives/run.ts';
import { STEP } from '../../../physics/constants.ts';
import { tidy } from '../../../text/units.ts';
import { locationOf } from '../../../vehicle/keys.ts';
import type { Finding } from '../../../vehicle/vehicle.ts';
import { WHEEL_LABELS } from '../driving/spec.ts';
import { gripAtTemperature } from '../driving/tyre-heat.ts';
import type { EntryReader } from '../files/entry-reader.ts';
import { likelyLeaves } from '../files/resemblance.ts';
import { keyOf } from '../files/schema.ts';
import { bindingName } from '../keys/settings.ts';
import type { Build } from './build.ts';
import { handlingFindings } from './handling-findings.ts';

/** An assist that takes less than this share of the torque, or a smaller loss of grip, goes unmentioned. */
const NOTICEABLE = 0.03;
/** Seconds of driving after which a tyre has had its chance to warm up. */
const WARM_UP = 60;

const percent = (share: number): string => `${Math.round(share * 100)}%`;
const highest = (column: Float64Array): number => column.reduce((a, b) => Math.max(a, b));

function pointAt<Name extends string>(
  reader: EntryReader<Name>,
  name: Name,
): Pick<Finding, 'key' | 'location'> {
  return { key: reader.key(name), location: locationOf(reader.sourced(name).source) };
}

/** Quantities that seem to be in the file under other names. */
function unbound(reader: EntryReader | undefined): Finding[] {
  if (!reader) return [];
  let strangers = reader.strangers();
  const pairs: [setting: string, key: string][] = [];
  for (const quantity of reader.schema.singles) {
    const likely =
      quantity.alias && !reader.slot(quantity.name) && likelyLeaves(quantity, strangers).at(0);
    if (!likely) continue;
    pairs.push([bindingName(quantity), keyOf(likely.path)]);
    strangers = strangers.filter((leaf) => leaf !== likely);
  }
  if (pairs.length === 0) return [];
  const listed = pairs
    .map(([setting, key]) => `${key} may be ${setting.slice('bind.'.length)}`)
    .join(', ');
  return [
    {
      code: 'unbound-keys',
      severity: 'warning',
      message: `${reader.name} has keys that aren’t being used: ${listed}.`,
      cure: { title: 'Bind these keys', set: Object.fromEntries(pairs) },
    },
  ];
}

function assists({ car }: Build, run: Run): Finding[] {
  if (!car || !records(run, 'tcsFactor', 'escFactor')) return [];
  const { channels } = run;
  const findingOn = (
    code: string,
    factors: Float64Array,
    say: (time: string, cut: string) => string,
  ): Finding[] => {
    const acting = factors.filter((factor) => factor < 1 - NOTICEABLE);
    if (acting.length === 0) return [];
    const cut = highest(acting.map((factor) => 1 - factor));
    const time = channels.time[factors.findIndex((factor) => factor < 1 - NOTICEABLE)];
    return [
      { code, severity: 'info', time, message: say(tidy(acting.length * STEP, 2), percent(cut)) },
    ];
  };
  return [
    ...findingOn(
      'tcs-cuts',
      channels.tcsFactor,
      (time, cut) =>
        `TCS cuts the torque for ${time} s, by up to ${cut}: the tyres can’t take all that the engine gives.`,
    ),
    ...findingOn(
      'esc-acts',
      channels.escFactor,
      (time, cut) => `ESC corrects oversteer for ${time} s, and trims the power by up to ${cut}.`,
    ),
  ];
}

function tyreHeat({ compound: reader, spec: { compound } }: Build, run: Run): Finding[] {
  const { channels } = run;
  const columns = wheelColumns(run, 'temperature');
  if (!reader || !compound || columns.length === 0) return [];
  const peaks = columns.map(highest);
  const peak = Math.max(...peaks);
  const wheel = peaks.indexOf(peak);
  const loss = 1 - gripAtTemperature(compound, peak) / compound.muOpt;
  const range = `${reader.name} grips best from ${tidy(compound.optRangeMin)} to ${tidy(compound.optRangeMax)} °C`;
  if (peak > compound.optRangeMax && loss > NOTICEABLE) {
    return [
      {
        code: 'tyres-overheat',
        severity: 'warning',
        time: channels.time[columns[wheel].findIndex((value) => value > compound.optRangeMax)],
        message: `The ${WHEEL_LABELS[wheel].toLowerCase()} tyre reaches ${Math.round(peak)} °C and loses ${percent(loss)} of its grip. ${range}.`,
        ...pointAt(reader, 'advancedSettings.frictionConstants.optRangeMax'),
      },
    ];
  }
  if (peak >= compound.optRangeMin || loss <= NOTICEABLE || channels.time.length * STEP < WARM_UP)
    return [];
  return [
    {
      code: 'tyres-stay-cold',
      severity: 'info',
      message: `No tyre gets above ${Math.round(peak)} °C, which leaves ${percent(loss)} of the grip unused. ${range}.`,
      ...pointAt(reader, 'advancedSettings.frictionConstants.optRangeMin'),
    },
  ];
}

export const findingsOf = (build: Build, run: Run): Finding[] => [
  ...unbound(build.car),
  ...unbound(build.compound),
  ...handlingFindings(build, run),
  ...assists(build, run),
  ...tyreHeat(build, run),
];
