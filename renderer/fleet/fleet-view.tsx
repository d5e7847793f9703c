import { Button, NativeSelect, Progress } from '@mantine/core';
import { useEffect, useMemo, useState } from 'react';
import { metricHeading } from '../../core/analysis/csv.ts';
import { fleetToCsv, metricsIn } from '../../core/analysis/studies/fleet-rows.ts';
import { metricsFor, suitsUnit } from '../../core/drives/metrics.ts';
import '../editor/views.css';
import { tryAction, saveOutput, studio, useStudio } from '../store/index.ts';
import { counted } from '../values/wording.ts';
import { FleetScatter } from './fleet-scatter.tsx';
import {
  cancelFleet,
  followEdits,
  isUpToDate,
  runFleet,
  setScope,
  useFleet,
} from './fleet-state.ts';
import { FleetTable } from './fleet-table.tsx';
import './fleet.css';
import { comparisonToCsv, type Line } from './lines.ts';
import { scopeLabels, sharedFileOfB, type Scope } from './requests.ts';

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
    const look = (): void => {
      followEdits();
      const { scope, result, cancelled, running } = useFleet.getState();
      const wanted = scope === 'users' || (!result && !running);
      if (wanted && !cancelled && !results.b.stale && !isUpToDate()) runFleet();
      setOutdated(!isUpToDate());
    };
    const timer = setTimeout(look, result ? PAUSE_MS : 0);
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

function FleetBar() {
  const { scope, running, result } = useFleet();
  const outdated = useRunning();
  const shared = useStudio((state) => sharedFileOfB(state)?.path);
  const scopes = Object.entries(scopeLabels(shared ?? '')).slice(0, shared ? undefined : 1);

  return (
    <div className="view-bar">
      <NativeSelect
        size="xs"
        miw={0}
        aria-label="Which vehicles"
        data={scopes.map(([value, label]) => ({ value, label }))}
        value={shared ? scope : 'all'}
        onChange={({ currentTarget }) => setScope(currentTarget.value as Scope)}
      />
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
          ? `${running.done} of ${running.total}`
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

/** Every vehicle of the folder through the same drives. */
export function FleetView() {
  const lines = useFleet(({ result }) => result?.lines);
  const cancelled = useFleet((state) => state.cancelled);
  const speed = useStudio(({ speedUnit }) => speedUnit);
  const metrics = useMemo(() => {
    const taken = metricsIn(lines ?? []);
    return metricsFor(speed).filter(({ name }) => taken.includes(name));
  }, [lines, speed]);

  return (
    <div className="view">
      <FleetBar />
      {lines && lines.length > 0 ? (
        <div className="fleet">
          <FleetTable {...{ lines, metrics, speed }} />
          {metrics.length > 1 && <FleetScatter {...{ lines, metrics, speed }} />}
        </div>
      ) : (
        <p className="view-empty">
          {lines ? 'No vehicle to drive.' : cancelled ? 'Cancelled.' : 'Driving…'}
        </p>
      )}
    </div>
  );
}
