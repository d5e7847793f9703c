import type { FolderEntry } from '../../core/vehicle/game.ts';
import { SeverityIcon } from '../problems/severity-icon.tsx';
import { pathsOf, SIDES, useStudio, type Side } from '../store/index.ts';
import type { Item } from './rows.ts';

function SideMark({ side, entry }: { side: Side; entry: FolderEntry }) {
  const driven = useStudio(({ results }) => {
    const { inUse, evaluation } = results[side];
    const chosen = evaluation?.info.choices.find(({ option }) => option === 'vehicle')?.chosen;
    return pathsOf(inUse).includes(entry.file) && (entry.vehicle ?? chosen) === chosen;
  });
  const { label, colour, dash } = SIDES[side];
  if (!driven) return null;
  return (
    <span className="side-mark" style={{ border: `1px ${dash ? 'dashed' : 'solid'} ${colour}` }}>
      {label}
    </span>
  );
}

export function EntryRow({ item: { entry, detail } }: { item: Item }) {
  // The cars of one file share its problems, which would otherwise mark every one of them.
  const worst = useStudio(({ diagnostics }) => {
    const own = entry.vehicle === undefined ? (diagnostics[entry.file] ?? []) : [];
    return (
      own.find(({ severity }) => severity === 'error') ??
      own.find(({ severity }) => severity === 'warning')
    );
  });
  const severity = entry.problem ? 'error' : worst?.severity;
  const title = [entry.file, entry.problem ?? worst?.message].filter(Boolean).join('\n');
  return (
    <div className="entry" title={title}>
      <span className="view-cut">{entry.name}</span>
      {severity && <SeverityIcon severity={severity} />}
      <span className="view-cut view-faint entry-detail">{detail}</span>
      <SideMark side="a" entry={entry} />
      <SideMark side="b" entry={entry} />
    </div>
  );
}
