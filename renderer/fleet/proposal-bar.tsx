import { Button, Group, List, Stack } from '@mantine/core';
import { useState } from 'react';
import { ChangePreview } from '../editor/change-preview.tsx';
import { PlanDialog } from '../export/plan-dialog.tsx';
import { tryAction } from '../store/index.ts';
import { counted } from '../values/wording.ts';
import type { Proposal } from './fleet-state.ts';
import { discardProposal, saveProposal } from './proposals.ts';

/** Stands over the table while it shows before and after. */
export function ProposalBar({ proposal }: { proposal: Proposal }) {
  const [isOpen, setOpen] = useState(false);
  const { summary, plan, remarks } = proposal;
  const close = (): void => setOpen(false);
  return (
    <div className="view-bar">
      <span className="view-cut" role="status" style={{ flex: 1 }}>
        <b>{summary}</b> Not saved yet.{' '}
        {remarks.length > 0 && (
          <span className="view-assumed">{counted(remarks.length, 'remark')}</span>
        )}
      </span>
      <Button size="xs" flex="none" onClick={() => setOpen(true)}>
        Review…
      </Button>
      <Button size="xs" variant="default" flex="none" onClick={discardProposal}>
        Discard
      </Button>
      {isOpen && (
        <PlanDialog title={summary} onClose={close}>
          <Stack gap="xs">
            {remarks.length > 0 && (
              <List size="xs" className="fleet-remarks" tabIndex={0} aria-label="Remarks">
                {remarks.map((remark, index) => (
                  <List.Item key={index}>{remark}</List.Item>
                ))}
              </List>
            )}
            <ChangePreview files={plan.files} />
            <Group justify="end" gap="xs">
              <Button size="xs" variant="default" onClick={close}>
                Cancel
              </Button>
              <Button
                size="xs"
                disabled={plan.files.length === 0}
                onClick={() => tryAction(() => saveProposal(proposal))}
              >
                Save {counted(plan.files.length, 'file')}
              </Button>
            </Group>
          </Stack>
        </PlanDialog>
      )}
    </div>
  );
}
