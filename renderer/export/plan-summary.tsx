import { List, Text } from '@mantine/core';

interface PlanSummaryProps {
  file: string;
  /** What the user must know before agreeing. */
  cautions?: readonly string[];
  notes: readonly string[];
}

export function PlanSummary({ file, cautions = [], notes }: PlanSummaryProps) {
  return (
    <div aria-live="polite">
      <Text size="xs" ff="monospace" style={{ overflowWrap: 'anywhere' }}>
        {file}
      </Text>
      <List size="xs" mt={6}>
        {[...cautions, ...notes].map((line) => (
          <List.Item key={line} className={cautions.includes(line) ? 'view-assumed' : undefined}>
            {line}
          </List.Item>
        ))}
      </List>
    </div>
  );
}
