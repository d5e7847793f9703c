import { Button, Group, Stack, Text, TextInput } from '@mantine/core';
import { useCallback, useState } from 'react';
import type { TaskOutput } from '../../core/analysis/tasks.ts';
import { InputError } from '../../core/text/input-error.ts';
import type { FolderEntry } from '../../core/vehicle/game.ts';
import { ChangePreview } from '../editor/change-preview.tsx';
import { fitsDocuments, loadDocument } from '../store/documents.ts';
import {
  inform,
  isDirty,
  openDocument,
  studio,
  task,
  tryAction,
  useStudio,
} from '../store/index.ts';
import { write } from '../store/saving.ts';
import { selectFiles } from '../store/sides.ts';
import { counted } from '../values/wording.ts';
import { PlanDialog } from './plan-dialog.tsx';
import { PlanSummary } from './plan-summary.tsx';
import { useAnswer } from './use-answer.ts';

/** Resolves to whether it was written. */
async function carryOut(
  plan: TaskOutput<'planSharedProfile'>,
  paths: readonly string[],
): Promise<boolean> {
  if (!fitsDocuments(plan.files))
    throw new InputError(
      'A file changed after this diff was made. Close the dialog and start again',
    );
  const { documents } = studio();
  // It was planned on the texts in view, and is written over the saved ones.
  const files = plan.files.map((file) => ({
    ...file,
    before: documents[file.path]?.savedText || file.before,
  }));
  if (!(await write({ title: plan.title, files }))) return false;
  await selectFiles([await loadDocument(paths[0])]);
  openDocument(plan.file);
  inform(`The new profile is used by ${counted(paths.length, 'vehicle')}.`);
  return true;
}

interface NewProfileDialogProps {
  vehicles: readonly FolderEntry[];
  onClose: () => void;
}

/** Creates a profile and points the vehicles at it, after showing every change. */
export function NewProfileDialog({ vehicles, onClose }: NewProfileDialogProps) {
  const [paths] = useState(() => vehicles.map(({ file }) => file));
  const [name, setName] = useState('Shared_Profile');
  const [busy, setBusy] = useState(false);
  const {
    value: plan,
    fault,
    pending,
  } = useAnswer(
    useCallback(
      (signal) => task('planSharedProfile', { paths, name: name.trim() }, { signal }),
      [paths, name],
    ),
  );
  const unsaved = useStudio(({ documents }) =>
    paths.some((path) => path in documents && isDirty(documents[path])),
  );

  async function create(): Promise<void> {
    setBusy(true);
    if (plan && (await carryOut(plan, paths).finally(() => setBusy(false)))) onClose();
  }

  return (
    <PlanDialog title={`New profile for ${counted(vehicles.length, 'vehicle')}`} onClose={onClose}>
      <Stack gap="sm">
        <TextInput
          size="xs"
          label="Name"
          data-autofocus
          spellCheck={false}
          value={name}
          error={fault}
          onChange={({ currentTarget }) => setName(currentTarget.value)}
        />
        {plan && <PlanSummary file={plan.file} notes={plan.notes} />}
        {plan && <ChangePreview files={plan.files} />}
        <Group gap={6} justify="end">
          {unsaved && (
            <Text size="xs" mr="auto">
              The vehicles’ other unsaved changes are saved too.
            </Text>
          )}
          <Button size="xs" variant="default" onClick={onClose}>
            Cancel
          </Button>
          <Button
            size="xs"
            disabled={!plan || pending}
            loading={busy}
            onClick={() => tryAction(create)}
          >
            Create and save
          </Button>
        </Group>
      </Stack>
    </PlanDialog>
  );
}
