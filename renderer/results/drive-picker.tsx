import { NativeSelect } from '@mantine/core';
import { memo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { BUILT_IN_DRIVES, builtInDrive, isBuiltInDrive } from '../../core/drives/built-in.ts';
import { readScript } from '../../core/drives/read-script.ts';
import { DRIVE_KIND } from '../../core/games/index.ts';
import { baseName, stemOf } from '../../core/text/paths.ts';
import { setDrive, useStudio, type StudioState } from '../store/index.ts';

const BUILT_IN_NAMES = BUILT_IN_DRIVES.map(({ path }) => stemOf(path));

export const driveTitle = (name: string): string =>
  (isBuiltInDrive(name) && readScript(builtInDrive(name)).name) || name;

const suitedDrives = ({ results }: StudioState): string[] =>
  (results.b.evaluation?.info.drives ?? BUILT_IN_NAMES).filter(isBuiltInDrive);

const openScripts = ({ tabs, documents, kinds, drive }: StudioState): string[] =>
  [...new Set([...tabs, drive])].filter(
    (path) => path in documents && (path === drive || kinds[path] === DRIVE_KIND.id),
  );

/** The built-in drives that suit B, and the drive scripts that are open. */
export const DrivePicker = memo(function DrivePicker() {
  const drive = useStudio((state) => state.drive);
  const suited = useStudio(useShallow(suitedDrives));
  const scripts = useStudio(useShallow(openScripts));
  const builtIn = new Set([...suited, ...(isBuiltInDrive(drive) ? [drive] : [])]);
  const groups = [
    {
      group: 'Built in',
      items: [...builtIn].map((value) => ({ value, label: driveTitle(value) })),
    },
    { group: 'Open scripts', items: scripts.map((value) => ({ value, label: baseName(value) })) },
  ];
  return (
    <NativeSelect
      className="drive-picker"
      size="xs"
      label="Drive"
      value={drive}
      data={groups.filter(({ items }) => items.length > 0)}
      onChange={(event) => setDrive(event.currentTarget.value)}
    />
  );
});
