import { ActionIcon, Menu, Popover } from '@mantine/core';
import { IconFileTypeCsv, IconKeyboard } from '@tabler/icons-react';
import { memo } from 'react';
import { runToLabelledCsv } from '../../core/analysis/csv.ts';
import { SIDE_NAMES } from '../../core/charts/chart.ts';
import { InputError } from '../../core/text/input-error.ts';
import { outputName } from '../charts/side-runs.ts';
import { TRACE_KEYS } from '../charts/trace-input.ts';
import { tryAction, saveOutput, studio, type Side } from '../store/index.ts';

const look = (label: string) =>
  ({ size: 'sm', variant: 'subtle', color: 'gray', 'aria-label': label, title: label }) as const;

export const ToolMenus = memo(function ToolMenus() {
  return (
    <>
      <Menu position="bottom-end">
        <Menu.Target>
          <ActionIcon {...look('Save every channel as CSV')}>
            <IconFileTypeCsv size={16} stroke={1.6} />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item onClick={() => tryAction(() => exportCsv('a'))}>A’s run as CSV…</Menu.Item>
          <Menu.Item onClick={() => tryAction(() => exportCsv('b'))}>B’s run as CSV…</Menu.Item>
        </Menu.Dropdown>
      </Menu>
      <Popover position="bottom-end" shadow="md">
        <Popover.Target>
          <ActionIcon {...look('Mouse and keys on a trace')}>
            <IconKeyboard size={16} stroke={1.6} />
          </ActionIcon>
        </Popover.Target>
        <Popover.Dropdown>
          <table className="figures">
            <tbody>
              {TRACE_KEYS.map(([keys, action]) => (
                <tr key={action}>
                  <th>{action}</th>
                  <td className="faint">{keys}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </Popover.Dropdown>
      </Popover>
    </>
  );
});

/** Saves every channel of a side's run. A stale run is of a text that is gone. */
async function exportCsv(side: Side): Promise<void> {
  const { evaluation, stale } = studio().results[side];
  if (!evaluation) throw new InputError(`${SIDE_NAMES[side]} hasn’t been driven`);
  if (stale)
    throw new InputError(
      `${SIDE_NAMES[side]} can’t be driven as it now stands, so there is no run of it to save`,
    );
  await saveOutput(outputName(`${SIDE_NAMES[side]}.csv`), runToLabelledCsv(evaluation.run));
}
