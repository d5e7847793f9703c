import { Button, Group, Modal, SegmentedControl, Stack, Text, Textarea } from '@mantine/core';
import { useCallback, useState } from 'react';
import { unwrap } from '../../core/analysis/outcome.ts';
import { InputError } from '../../core/text/input-error.ts';
import { formatQuantity } from '../../core/text/units.ts';
import { useAnswer } from '../export/use-answer.ts';
import { jobs, resolveB, setFields } from '../store/index.ts';
import { readDynoPoints, unitNamedIn, type TorqueUnit } from './dyno-points.ts';

async function fit(text: string, unit: TorqueUnit, signal: AbortSignal) {
  const setup = (await resolveB())?.setup;
  if (!setup || text.trim() === '') return undefined;
  const read = readDynoPoints(text, unit);
  if ('fault' in read) throw new InputError(read.fault);
  const { points } = read;
  const [rpm, torque] = points.reduce((peak, point) => (point[1] > peak[1] ? point : peak));
  const summary = `${points.length} points, with a peak of ${formatQuantity(torque, 'N·m')} at ${rpm} rpm.`;
  return { summary, ...unwrap(await jobs('fitDyno', { setup, points }, signal)) };
}

/** Turns a real engine's torque table into B's own form of a torque curve. */
export function DynoDialog({ onClose }: { onClose: () => void }) {
  const [text, setText] = useState('');
  const [chosenUnit, setUnit] = useState<TorqueUnit>();
  const unit = chosenUnit ?? unitNamedIn(text) ?? 'N·m';
  const { value, fault, pending } = useAnswer(
    useCallback((signal) => fit(text, unit, signal), [text, unit]),
  );

  function apply(): void {
    if (value) void setFields(value.set);
    onClose();
  }

  return (
    <Modal
      title="Paste dyno points"
      opened
      onClose={onClose}
      closeButtonProps={{ 'aria-label': 'Close' }}
    >
      <Stack gap="sm">
        <Textarea
          size="xs"
          label="Rpm and torque, one point a line"
          placeholder={'1000  180\n2500  260\n4500  310\n6500  250'}
          rows={9}
          data-autofocus
          spellCheck={false}
          styles={{ input: { fontFamily: 'var(--mantine-font-family-monospace)' } }}
          value={text}
          error={fault}
          onChange={({ currentTarget }) => setText(currentTarget.value)}
        />
        <Text size="xs" role="status">
          {value && `${value.summary} ${value.note}`}
        </Text>
        <Group gap={6}>
          <SegmentedControl<TorqueUnit>
            size="xs"
            aria-label="Unit of torque"
            data={['N·m', 'lb·ft']}
            value={unit}
            onChange={setUnit}
          />
          <Button size="xs" variant="default" ml="auto" onClick={onClose}>
            Cancel
          </Button>
          <Button size="xs" disabled={!value || pending} onClick={apply}>
            Write into B
          </Button>
        </Group>
      </Stack>
    </Modal>
  );
}
