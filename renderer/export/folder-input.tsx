import { Button, Group, TextInput } from '@mantine/core';
import { tryAction, call } from '../store/index.ts';

interface FolderInputProps {
  value: string | undefined;
  onChange: (folder: string) => void;
}

/** It can't be typed in, because the studio writes only where the user has pointed. */
export function FolderInput({ value, onChange }: FolderInputProps) {
  const pick = async (): Promise<void> => {
    const folder = await call('pick', { kind: 'folder', title: 'Export to', near: value });
    if (folder) onChange(folder);
  };
  return (
    <Group gap={6} align="end">
      <TextInput
        size="xs"
        flex={1}
        label="Folder"
        placeholder="None chosen"
        readOnly
        value={value ?? ''}
      />
      <Button size="xs" variant="default" onClick={() => tryAction(pick)}>
        Choose…
      </Button>
    </Group>
  );
}
