import { Button, Text } from '@mantine/core';
import { metricsFor } from '../../core/drives/metrics.ts';
import { stemOf } from '../../core/text/paths.ts';
import { formatQuantity } from '../../core/text/units.ts';
import { clearHistory, timeOf } from '../store/history.ts';
import { tryAction, useStudio } from '../store/index.ts';
import { pinRun, restoreRun } from '../store/restoring.ts';
import type { PastRun } from '../store/state.ts';
import './run-history.css';

function Entry({ run }: { run: PastRun }) {
  const speedUnit = useStudio((s) => s.speedUnit);
  const drive = stemOf(run.drive.path);
  const figures = metricsFor(speedUnit).filter(
    (metric) => metric.drive === drive && run.metrics[metric.name],
  );
  return (
    <li className="past-run">
      <div className="past-run-line">
        <b>{run.name}</b>
        <time
          dateTime={new Date(run.time).toISOString()}
          title={new Date(run.time).toLocaleString()}
        >
          {timeOf(run)}
        </time>
      </div>
      {/* A long key may break after a dot. */}
      <div className="past-run-summary" title={run.summary}>
        {run.summary.replace(/\.(?=[a-z])/gi, '.\u200B')}
      </div>
      {figures.slice(0, 2).map(({ name, label, unit }) => (
        <div key={name} className="past-run-line">
          <span>{label}</span>
          {formatQuantity(run.metrics[name], unit, speedUnit)}
        </div>
      ))}
      <div className="past-run-actions">
        <Button size="compact-xs" variant="default" onClick={() => pinRun(run)}>
          As A
        </Button>
        <Button
          size="compact-xs"
          variant="default"
          onClick={() => tryAction(() => restoreRun(run))}
        >
          Restore
        </Button>
        <span>{drive}</span>
      </div>
    </li>
  );
}

export function RunHistory() {
  const history = useStudio((s) => s.history);
  if (history.length === 0)
    return (
      <Text p="sm" size="xs" c="dimmed">
        Each tune that you pause on is kept here, with its exact files.
      </Text>
    );
  return (
    <div className="past-runs">
      <ol aria-label="Earlier runs">
        {history.map((run) => (
          <Entry key={run.time} run={run} />
        ))}
      </ol>
      <Button m="xs" size="compact-xs" variant="default" onClick={() => tryAction(clearHistory)}>
        Clear the history
      </Button>
    </div>
  );
}
