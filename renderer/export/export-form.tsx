import { Button, Checkbox, Group, Stack, Text, TextInput } from '@mantine/core';
import { useCallback, useState } from 'react';
import type { ExportPlan } from '../../core/changes/export.ts';
import { baseName } from '../../core/text/paths.ts';
import type { Setup } from '../../core/vehicle/game.ts';
import { ChangePreview } from '../editor/change-preview.tsx';
import { planExport, writeExport } from '../store/exporting.ts';
import { tryAction } from '../store/index.ts';
import { namesInWords } from '../../core/vehicle/sharing.ts';
import { ExportDone } from './export-done.tsx';
import { FolderInput } from './folder-input.tsx';
import { PlanSummary } from './plan-summary.tsx';
import { useAnswer } from './use-answer.ts';

const cautionsOf = ({ replaces, others, unwritten }: ExportPlan): string[] => [
  ...(replaces ? [replaces.message] : []),
  ...(others.length > 0 ? [`It also changes ${namesInWords(others)}.`] : []),
  ...unwritten,
];

interface ExportFormProps {
  setup: Setup;
  /** The name of the other game's car, when `setup` is its conversion. */
  converted?: string;
  onClose: () => void;
}

/** An export is worked out in full and shown, and only then written. */
export function ExportForm({ setup, converted, onClose }: ExportFormProps) {
  const [name, setName] = useState<string>();
  const [out, setOut] = useState<string>();
  const [link, setLink] = useState(true);
  const [busy, setBusy] = useState(false);
  const [written, setWritten] = useState<ExportPlan>();
  const {
    value: plan,
    fault,
    pending,
  } = useAnswer(
    useCallback(
      () => planExport(setup, { name: name?.trim(), out, link, converted }),
      [setup, name, out, link, converted],
    ),
  );
  if (written) return <ExportDone plan={written} onClose={onClose} />;
  // The plan suggests the name. If that came after the box, it would land in the middle of the typing.
  if (!plan && fault === undefined) return <Text size="xs">Working out the export…</Text>;
  const ready = plan?.out !== undefined && !pending ? plan : undefined;

  async function submit(): Promise<void> {
    if (!ready || busy) return;
    setBusy(true);
    if (await writeExport(ready).finally(() => setBusy(false))) setWritten(ready);
  }

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        tryAction(submit);
      }}
    >
      <Stack gap="sm">
        <TextInput
          size="xs"
          label="Name"
          autoFocus
          data-autofocus
          spellCheck={false}
          value={name ?? plan?.name ?? ''}
          error={fault}
          onChange={({ currentTarget }) => setName(currentTarget.value)}
        />
        <FolderInput value={out ?? plan?.out} onChange={setOut} />
        {plan?.out !== undefined && (
          <PlanSummary file={plan.file} cautions={cautionsOf(plan)} notes={plan.notes} />
        )}
        {(plan?.vehicle ?? !link) && (
          <Checkbox
            size="xs"
            label={`Make ${plan?.vehicle ? baseName(plan.vehicle) : 'the vehicle'} use this profile`}
            checked={link}
            onChange={({ currentTarget }) => setLink(currentTarget.checked)}
          />
        )}
        {plan && <ChangePreview files={plan.files} />}
        {ready?.files.length === 0 && (
          <Text size="xs">The files on disk already say all of this.</Text>
        )}
        <Group gap={6} justify="end">
          <Button size="xs" variant="default" onClick={onClose}>
            Cancel
          </Button>
          <Button size="xs" type="submit" disabled={!ready} loading={busy}>
            Export
          </Button>
        </Group>
      </Stack>
    </form>
  );
}
