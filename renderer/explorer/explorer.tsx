import { Button } from '@mantine/core';
import { useMemo, useState } from 'react';
import { GAMES } from '../../core/games/index.ts';
import type { FolderEntry } from '../../core/vehicle/game.ts';
import '../editor/views.css';
import { NewProfileDialog } from '../export/new-profile-dialog.tsx';
import { tryAction, pickAndOpen, putOnSide, SIDES, useStudio } from '../store/index.ts';
import { FilterInput, matcher } from '../values/filter-input.tsx';
import { counted } from '../values/wording.ts';
import { EntryList } from './entry-list.tsx';
import './explorer.css';
import { itemsOf, withHeadings } from './rows.ts';
import { StartMenu } from './start-menu.tsx';

const canShareProfile = ({ role, game }: FolderEntry): boolean =>
  role === 'vehicle' && GAMES.some((one) => one.id === game && 'newProfile' in one);

function SelectionActions({ entries }: { entries: readonly FolderEntry[] }) {
  const root = useStudio(({ folder }) => folder.root);
  const [sharing, setSharing] = useState<readonly FolderEntry[]>();
  const vehicles = entries.filter(canShareProfile);
  const only = entries.length === 1 && entries[0].game !== '' ? entries[0] : undefined;
  return (
    <div className="explorer-actions">
      {only &&
        (['a', 'b'] as const).map((side) => (
          <Button
            key={side}
            size="compact-xs"
            variant="default"
            onClick={() => tryAction(() => putOnSide(side, only.file, only.vehicle))}
          >
            Use as {SIDES[side].label}
          </Button>
        ))}
      {root !== undefined && vehicles.length > 0 && (
        <Button size="compact-xs" variant="default" onClick={() => setSharing(vehicles)}>
          New profile for {counted(vehicles.length, 'vehicle')}…
        </Button>
      )}
      {sharing && <NewProfileDialog vehicles={sharing} onClose={() => setSharing(undefined)} />}
    </div>
  );
}

/** The mod folder's vehicles and profiles. */
export function Explorer() {
  const folder = useStudio((state) => state.folder);
  const [filter, setFilter] = useState('');
  const [selected, setSelected] = useState<ReadonlySet<string>>(new Set());
  const all = useMemo(() => itemsOf(folder), [folder]);
  const items = useMemo(() => {
    const matches = matcher(filter);
    return all.filter(({ searched }) => matches(searched));
  }, [all, filter]);
  const rows = useMemo(() => withHeadings(items), [items]);
  const entries = items.filter(({ id }) => selected.has(id)).map(({ entry }) => entry);

  return (
    <div className="view">
      <div className="view-bar">
        <FilterInput label="Filter vehicles and profiles" value={filter} onChange={setFilter} />
        <StartMenu />
      </div>
      {rows.length > 0 ? (
        <EntryList rows={rows} selected={selected} onSelect={setSelected} />
      ) : (
        <p className="view-body view-empty">
          {all.length > 0 ? 'Nothing matches.' : 'No vehicle or profile here.'}
        </p>
      )}
      <SelectionActions entries={entries} />
      {folder.root === undefined && (
        <Button size="xs" variant="default" m={8} flex="none" onClick={() => pickAndOpen('folder')}>
          Open a mod folder…
        </Button>
      )}
    </div>
  );
}
