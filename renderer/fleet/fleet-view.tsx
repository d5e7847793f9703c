import { Button, NativeSelect, Progress, SegmentedControl } from '@mantine/core';
import { useEffect, useMemo, useState } from 'react';
import { metricHeading } from '../../core/analysis/csv.ts';
import { byFinding, fleetToCsv, metricsIn } from '../../core/analysis/studies/fleet-rows.ts';
import { metricsFor, suitsUnit } from '../../core/drives/metrics.ts';
import '../editor/views.css';
import { tryAction, saveOutput, sourceOf, studio, useStudio } from '../store/index.ts';
import { loadDocument } from '../store/documents.ts';
import { counted } from '../values/wording.ts';
import { AuditBar } from './audit-bar.tsx';
import { BalanceBar } from './balance-bar.tsx';
import { FleetScatter } from './fleet-scatter.tsx';
import {
  cancelFleet,
  followEdits,
  isUpToDate,
  runFleet,
  setJob,
  setScope,
  useFleet,
} from './fleet-state.ts';
import { FleetTable } from './fleet-table.tsx';
import './fleet.css';
import { comparisonToCsv, type Line } from './lines.ts';
import { ProposalBar } from './proposal-bar.tsx';
import { EVERY_VEHICLE, labelOf, type Scope } from './requests.ts';

/** Typing pauses this long before a comparison is driven again. */
const PAUSE_MS = 400;

/**
 * Starts the first run, and keeps the users of a shared file up to date while it is edited. A whole
 * pack can take minutes, so that waits to be asked. Returns whether the figures are of older text.
 */
function useRunning(): boolean {
  const scope = useFleet((state) => state.scope);
  const result = useFleet((state) => state.result);
  const results = useStudio((state) => state.results);
  const folder = useStudio((state) => state.folder);
  const [outdated, setOutdated] = useState(false);

  useEffect(() => {
    const look = async (): Promise<void> => {
      await followEdits();
      const { scope, result, cancelled, running } = useFleet.getState();
      const wanted = scope.kind === 'users' || (!result && !running);
      if (wanted && !cancelled && !results.b.stale && !isUpToDate()) runFleet();
      setOutdated(!isUpToDate());
    };
    const timer = setTimeout(() => tryAction(look), result ? PAUSE_MS : 0);
    return () => clearTimeout(timer);
  }, [scope, result, results, folder]);
  return outdated;
}

function saveCsv(lines: readonly Line[]): void {
  const compared = lines.some(({ before }) => before);
  const names = metricsIn(lines).filter((name) => suitsUnit(name, studio().speedUnit));
  const csv = compared
    ? comparisonToCsv(lines, names)
    : fleetToCsv(lines, names, (name) => metricHeading(name));
  tryAction(() => saveOutput('fleet.csv', csv));
}

/** Every vehicle as it is; the users of B's shared file; or any shared file, tried on all. */
function ScopePicker() {
  const { scope, shared, job } = useFleet();
  const entries = useStudio(({ folder }) => folder.entries);
  const pathsOf = (kind: Scope['kind']): string[] => [
    ...new Set([
      ...(scope.kind !== 'all' && scope.kind === kind ? [scope.file.path] : []),
      ...(shared ? [shared.path] : []),
      ...entries
        .filter(({ role }) => kind === 'trial' && role === 'profile')
        .map(({ file }) => file),
    ]),
  ];
  const comparisons = (['users', 'trial'] as const).flatMap((kind) =>
    pathsOf(kind).map((path) => ({ kind, path, value: `${kind} ${path}` })),
  );
  const pick = async (value: string): Promise<void> => {
    const one = comparisons.find((comparison) => comparison.value === value);
    if (!one) return setScope(EVERY_VEHICLE);
    const file = one.path === shared?.path ? shared : sourceOf(await loadDocument(one.path));
    setScope({ kind: one.kind, file });
  };
  return (
    <NativeSelect
      size="xs"
      miw={0}
      maw={240}
      aria-label="Which vehicles"
      disabled={job === 'balance'}
      data={[
        { value: 'all', label: labelOf('all') },
        ...comparisons.map(({ kind, path, value }) => ({ value, label: labelOf(kind, path) })),
      ]}
      value={scope.kind === 'all' ? 'all' : `${scope.kind} ${scope.file.path}`}
      onChange={({ currentTarget: { value } }) => tryAction(() => pick(value))}
    />
  );
}

const JOBS = [
  { value: 'audit', label: 'Audit' },
  { value: 'balance', label: 'Balance' },
];

function FleetBar() {
  const { job, running, result } = useFleet();
  const outdated = useRunning();

  return (
    <div className="view-bar">
      <SegmentedControl
        size="xs"
        flex="none"
        aria-label="Job"
        data={JOBS}
        value={job}
        onChange={(value) => setJob(value as typeof job)}
      />
      <ScopePicker />
      {running && (
        <Progress
          flex={1}
          size="sm"
          aria-label="Vehicles driven"
          transitionDuration={0}
          value={(100 * running.done) / Math.max(1, running.total)}
        />
      )}
      <span
        className="view-faint view-cut"
        data-testid="fleet-status"
        style={{ flex: running ? 'none' : 1 }}
      >
        {running
          ? `${running.doing ?? ''} ${Math.floor(running.done)} of ${running.total}`.trim()
          : result &&
            counted(result.lines.length, 'vehicle') + (outdated ? ', before the last edit' : '')}
      </span>
      <Button size="xs" variant="default" flex="none" onClick={running ? cancelFleet : runFleet}>
        {running ? 'Cancel' : 'Drive all'}
      </Button>
      <Button
        size="xs"
        variant="default"
        flex="none"
        disabled={!result}
        onClick={() => result && saveCsv(result.lines)}
      >
        Save CSV…
      </Button>
    </div>
  );
}

const A_AND_B = ['A', 'B'] as const;
const BEFORE_AFTER = ['before', 'after'] as const;

/** Every vehicle of the folder through the same drives. */
export function FleetView() {
  const all = useFleet(({ result }) => result?.lines);
  const job = useFleet((state) => state.job);
  const finding = useFleet((state) => state.finding);
  const proposal = useFleet((state) => state.proposal);
  const groups = useMemo(() => byFinding(all ?? []), [all]);
  const lines = proposal?.lines ?? groups.find(({ code }) => code === finding)?.rows ?? all;
  const cancelled = useFleet((state) => state.cancelled);
  const speed = useStudio(({ speedUnit }) => speedUnit);
  const metrics = useMemo(() => {
    const taken = metricsIn(lines ?? []);
    return metricsFor(speed).filter(({ name }) => taken.includes(name));
  }, [lines, speed]);

  return (
    <div className="view">
      <FleetBar />
      {proposal ? (
        <ProposalBar proposal={proposal} />
      ) : (
        all && (job === 'audit' ? <AuditBar groups={groups} /> : <BalanceBar lines={all} />)
      )}
      {lines && lines.length > 0 ? (
        <div className="fleet">
          <FleetTable
            {...{ lines, metrics, speed }}
            takesTargets={job === 'balance' && !proposal}
          />
          {metrics.length > 1 && (
            <FleetScatter
              {...{ lines, metrics, speed }}
              sides={proposal ? BEFORE_AFTER : A_AND_B}
            />
          )}
        </div>
      ) : (
        <p className="view-empty">
          {lines ? 'No vehicle to drive.' : cancelled ? 'Cancelled.' : 'Driving…'}
        </p>
      )}
    </div>
  );
}
