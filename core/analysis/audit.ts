import { uniqBy } from 'es-toolkit';
import { builtInDrive } from '../drives/built-in.ts';
import { RunRoom } from '../drives/run-room.ts';
import { pickFigures, type Figures } from '../drives/figures.ts';
import type { Run } from '../drives/run.ts';
import { runDrive } from '../drives/runner.ts';
import { resolveSetup } from '../games/setup.ts';
import type { SourceFile } from '../text/source.ts';
import type { SpeedUnit } from '../text/units.ts';
import type { Setup } from '../vehicle/game.ts';
import { warningsFirst, type Finding, type VehicleInfo } from '../vehicle/vehicle.ts';
import { provenCure } from './cure.ts';
import { namingDivergence } from './divergence.ts';
import { Evidence } from './findings/evidence.ts';
import { findingsOf } from './findings/index.ts';
import { likenessOf } from './likeness.ts';
import { metricNamed, suitedMetrics, withVariant, type Measurement } from './measure.ts';
import { attempt, type Outcome } from './outcome.ts';
import { shiftsOf } from './shifts.ts';

// An audit takes a vehicle's figures and its findings from the same drives.

export interface AuditOrder extends Pick<Measurement, 'metrics' | 'drive'> {
  /** For the words of the findings. */
  speedUnit?: SpeedUnit;
}

export interface DriveFinding extends Finding {
  /** The first drive that shows it at its gravest. */
  drive: string;
}

export interface Audited extends Figures {
  /** Warnings first. */
  findings: DriveFinding[];
}

/** It gives no headline figure, but gearboxes hunt on it, and servers refuse a quick climb. */
const HILL = 'hill';

/** The drives of an audit, and the metrics to take from each. With no names, all that it gives. */
function programmeOf(info: VehicleInfo, { metrics, drive }: AuditOrder) {
  if (drive && !metrics) return { scripts: [drive] };
  const names = typeof metrics === 'object' ? metrics : suitedMetrics(info, metrics);
  const scriptOf = (name: string): SourceFile => drive ?? builtInDrive(metricNamed(name).drive);
  const climbs = !drive && typeof metrics !== 'object' && info.drives.includes(HILL);
  const scripts = new Set([...names.map(scriptOf), ...(climbs ? [builtInDrive(HILL)] : [])]);
  return { scripts: [...scripts], names, scriptOf };
}

/** One of each code and key. */
const withoutRepeats = (all: readonly DriveFinding[]): DriveFinding[] =>
  uniqBy(warningsFirst(all), ({ code, key }) => `${code} ${key}`);

/** No run outlives its audit, and a thread takes one audit at a time. */
const room = new RunRoom();

/** The runs of the vehicle that was driven last. */
interface Driven {
  likeness?: string;
  runs: Map<SourceFile, Run>;
}

function audit(setup: Setup, order: AuditOrder, last: Driven = { runs: new Map() }): Audited {
  const vehicle = resolveSetup(setup);
  const likeness = likenessOf(vehicle);
  if (likeness === undefined || likeness !== last.likeness) {
    last.runs.clear();
    room.clear();
  }
  last.likeness = likeness;
  const runOf = (script: SourceFile): Run => {
    const run =
      last.runs.get(script) ?? namingDivergence(vehicle, () => runDrive(vehicle, script, room));
    last.runs.set(script, run);
    return run;
  };

  const info = vehicle.describe();
  const { scripts, names, scriptOf } = programmeOf(info, order);
  // Even from a shared run, each has findings of its own: its limits, keys and lines differ.
  const findings = scripts.flatMap((script) => {
    const run = runOf(script);
    const evidence = new Evidence(info, run, shiftsOf(run), order.speedUnit, (symptom) =>
      vehicle.diagnose?.(run, symptom),
    );
    const found = findingsOf(evidence, vehicle.findings?.(run));
    return found.map((finding) => ({ ...finding, drive: run.drive }));
  });
  const figures = names
    ? pickFigures(names, ...names.map((name) => pickFigures([name], runOf(scriptOf(name)))))
    : pickFigures(Object.keys(runOf(scripts[0]).metrics), runOf(scripts[0]));
  return {
    ...figures,
    ...(vehicle.estimated && { estimated: true }),
    findings: withoutRepeats(findings),
  };
}

/** Vehicles that drive alike and follow each other in the list are driven once. */
export function auditEach(setups: readonly Setup[], order: AuditOrder): Outcome<Audited>[] {
  const last = { runs: new Map() };
  return setups.map((setup) => attempt(() => audit(setup, order, last)));
}

export interface AuditCure {
  /** Field values with which no drive of the audit shows the finding. */
  values: Record<string, string>;
  /** The warnings that they bring. */
  findings: DriveFinding[];
}

/** Cures a finding in each drive that shows it, then takes the audit again as proof. */
export function cureInAudit(setup: Setup, code: string, order: AuditOrder): AuditCure | undefined {
  let values: Record<string, string> = {};
  for (const script of programmeOf(resolveSetup(setup).describe(), order).scripts)
    values = { ...values, ...provenCure(withVariant(setup, { set: values }), script, code) };
  if (Object.keys(values).length === 0) return undefined;

  const [before, after] = auditEach([setup, withVariant(setup, { set: values })], order);
  if (!before.ok || !after.ok) return undefined;
  const [had, has] = [before.value.findings, after.value.findings];
  const severity = had.find((finding) => finding.code === code)?.severity;
  if (has.some((one) => one.code === code && [severity, 'warning'].includes(one.severity)))
    return undefined;
  const isNew = (finding: Finding): boolean =>
    finding.severity === 'warning' &&
    !had.some((old) => old.code === finding.code && old.severity === 'warning');
  return { values, findings: has.filter(isNew) };
}
