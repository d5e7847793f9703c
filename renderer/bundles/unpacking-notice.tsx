import { Button, Dialog, Group, Progress, Stack, Text } from '@mantine/core';
import { call } from '../store/bridge.ts';
import { tryAction } from '../store/notices.ts';
import { useUnpacking } from './unpacking.ts';

/** Shown while vehicles wait for a large bundle. The rest of the window stays usable. */
export function UnpackingNotice() {
  const { unpacking } = useUnpacking();
  if (!unpacking) return null;
  const title = `Unpacking ${unpacking.bundle}`;
  return (
    <Dialog opened withBorder role="status" size="lg">
      <Stack gap="xs">
        <Text size="sm" fw={600} truncate>
          {title}
        </Text>
        <Progress value={Math.floor(100 * unpacking.share)} aria-label={title} />
        <Group justify="space-between" wrap="nowrap">
          <Text size="xs">This is done once. Cancel, and its vehicles are assumed.</Text>
          <Button
            size="compact-xs"
            flex="none"
            variant="default"
            onClick={() => tryAction(() => call('cancelUnpacking', undefined))}
          >
            Cancel
          </Button>
        </Group>
      </Stack>
    </Dialog>
  );
}
