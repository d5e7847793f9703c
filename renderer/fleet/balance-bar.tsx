import { Button } from '@mantine/core';
import { useState } from 'react';
import { idOf } from '../../core/analysis/studies/fleet-rows.ts';
import {
  classOf,
  indexFormula,
  PERFORMANCE_CLASSES,
} from '../../core/analysis/studies/performance.ts';
import { tryAction, useStudio } from '../store/index.ts';
import { counted } from '../values/wording.ts';
import { clearAims, moveToClass, openSheet } from './aims.ts';
import { useFleet } from './fleet-state.ts';
import type { Line } from './lines.ts';
import { tuneToAims } from './proposals.ts';

/** A dragged row carries the IDs of its vehicles, a line each. */
export const DRAGGED_VEHICLES = 'application/x-skidpad-vehicles';

/** The bands of the index, each with the number that will be in it. Rows are dropped on them. */
function Classes({ lines }: { lines: readonly Line[] }) {
  const aims = useFleet((state) => state.aims);
  const [over, setOver] = useState<string>();
  const classes = lines.map((line) => {
    const wanted = aims.get(idOf(line))?.rating ?? line.performanceClass;
    return typeof wanted === 'number' ? classOf(wanted) : wanted;
  });
  return (
    <ul className="fleet-classes" aria-label="Performance classes">
      {PERFORMANCE_CLASSES.map(({ name, from }, i) => (
        <li
          key={name}
          aria-label={`Class ${name}`}
          data-over={over === name || undefined}
          onDragOver={(event) => {
            if (!event.dataTransfer.types.includes(DRAGGED_VEHICLES)) return;
            event.preventDefault();
            setOver(name);
          }}
          onDragLeave={() => setOver(undefined)}
          onDrop={({ dataTransfer }) => {
            const ids = new Set(dataTransfer.getData(DRAGGED_VEHICLES).split('\n'));
            setOver(undefined);
            moveToClass(
              lines.filter((line) => ids.has(idOf(line))),
              name,
            );
          }}
        >
          <b>{name}</b>{' '}
          <span className="view-faint">
            {from > 0 ? `${from}+` : `<${PERFORMANCE_CLASSES[i - 1].from}`}
          </span>
          <div>{classes.filter((one) => one === name).length}</div>
        </li>
      ))}
    </ul>
  );
}

export function BalanceBar({ lines }: { lines: readonly Line[] }) {
  const { aims, running } = useFleet();
  const speed = useStudio(({ speedUnit }) => speedUnit);
  return (
    <>
      <div className="view-bar">
        <span className="view-faint" style={{ flex: 1 }}>
          Drag a vehicle to a class, or type over a figure: 120, or -10%.
        </span>
        <Button
          size="xs"
          variant="default"
          flex="none"
          onClick={() => tryAction(() => openSheet(lines))}
        >
          Open sheet…
        </Button>
        <Button
          size="xs"
          variant="default"
          flex="none"
          disabled={aims.size === 0}
          onClick={clearAims}
        >
          Clear
        </Button>
        <Button size="xs" flex="none" disabled={aims.size === 0 || !!running} onClick={tuneToAims}>
          {aims.size > 0 ? `Tune ${counted(aims.size, 'vehicle')}` : 'Tune'}
        </Button>
      </div>
      <Classes lines={lines} />
      <p className="view-faint fleet-formula">Index = {indexFormula(speed)}</p>
    </>
  );
}
