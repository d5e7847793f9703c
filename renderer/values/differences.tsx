import { NativeSelect } from '@mantine/core';
import { useMemo, useState } from 'react';
import { differingFiles } from '../../core/report/text-changes.ts';
import { changeRows } from '../../core/report/value-rows.ts';
import { baseName } from '../../core/text/paths.ts';
import type { SourceFile } from '../../core/text/source.ts';
import type { Scalar } from '../../core/vehicle/keys.ts';
import { TextDiff } from '../editor/text-diff.tsx';
import { useStudio } from '../store/index.ts';
import { PathCell } from './names.tsx';
import { valueText } from './wording.ts';
import './differences.css';

function ValueChanges() {
  const a = useStudio(({ results }) => results.a.evaluation?.info);
  const b = useStudio(({ results }) => results.b.evaluation?.info);
  const speed = useStudio(({ speedUnit }) => speedUnit);
  const rows = a && b ? changeRows(a, b) : [];
  const shown = (value: Scalar | null, unit?: string): string =>
    value === null ? '–' : valueText(value, unit, speed);

  if (rows.length === 0)
    return <p className="view-empty">The game would use the same values for A and B.</p>;
  return (
    <table className="view-table" aria-label="Changed values">
      <thead>
        <tr>
          <th>In the game</th>
          <th className="figure">A</th>
          <th className="figure">B</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ path, ...change }) => (
          <tr key={path}>
            <PathCell path={path} />
            <td className="figure">{shown(change.a, change.unit)}</td>
            <td className="figure" data-changed>
              {shown(change.b, change.unit)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const nameOf = (file: SourceFile | undefined): string => (file ? baseName(file.path) : 'none');

function TextChanges() {
  const a = useStudio(({ results }) => results.a.inUse);
  const b = useStudio(({ results }) => results.b.inUse);
  const pairs = useMemo(() => differingFiles(a ?? [], b ?? []), [a, b]);
  const [chosen, setChosen] = useState<string>();
  const pair = pairs.find(({ label }) => label === chosen) ?? pairs.at(0);

  if (!pair) return <p className="view-empty">A and B have the same text.</p>;
  const [ofA, ofB] = [pair.a, pair.b].map(nameOf);
  return (
    <div className="view">
      {pairs.length > 1 && (
        <NativeSelect
          size="xs"
          m={4}
          aria-label="File to compare"
          data={pairs.map(({ label }) => label)}
          value={pair.label}
          onChange={({ currentTarget }) => setChosen(currentTarget.value)}
        />
      )}
      <TextDiff
        path={(pair.b ?? pair.a)?.path ?? ''}
        before={pair.a?.text ?? ''}
        after={pair.b?.text ?? ''}
        labels={ofA === ofB ? ['A', `B, in ${ofB}`] : [`A: ${ofA}`, `B: ${ofB}`]}
      />
    </div>
  );
}

/** How B differs from A: in its text, and in what the game makes of that. */
export function Differences() {
  return (
    <div className="differences">
      <div>
        <TextChanges />
        <div className="view-body" tabIndex={0} role="group" aria-label="Value changes">
          <ValueChanges />
        </div>
      </div>
    </div>
  );
}
