import { Button, Code, Group, Stack, Text } from '@mantine/core';
import { useState } from 'react';
import type { ExportPlan } from '../../core/changes/export.ts';
import { baseName } from '../../core/text/paths.ts';
import { call, tryAction } from '../store/index.ts';

/** What was written, and what the game needs next. */
export function ExportDone({ plan, onClose }: { plan: ExportPlan; onClose: () => void }) {
  const lines = [
    ...plan.files.map(({ path }) => `Wrote ${path}.`),
    ...(plan.isLinked && plan.vehicle ? [`${baseName(plan.vehicle)} now uses it.`] : []),
    ...plan.notes,
  ];
  const { reload } = plan;
  const [copied, setCopied] = useState<string>();
  const copy = async (text: string): Promise<void> => {
    await call('copy', text);
    setCopied(text);
  };
  return (
    <Stack gap="sm">
      <div role="status">
        {lines.map((line) => (
          <Text key={line} size="xs" style={{ overflowWrap: 'anywhere' }}>
            {line}
          </Text>
        ))}
      </div>
      {reload.length > 0 && <Text size="xs">To load it into a running game, type:</Text>}
      {reload.map((line, index) => (
        <Group key={line} gap={6} wrap="nowrap">
          <Code block flex={1} py={6}>
            {line}
          </Code>
          <Button
            size="xs"
            variant="default"
            flex="none"
            autoFocus={index === 0}
            onClick={() => tryAction(() => copy(line))}
          >
            {copied === line ? 'Copied' : 'Copy'}
          </Button>
        </Group>
      ))}
      <Button size="xs" ml="auto" autoFocus={reload.length === 0} onClick={onClose}>
        Done
      </Button>
    </Stack>
  );
}
