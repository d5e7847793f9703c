import { Button } from '@mantine/core';
import { useState } from 'react';
import type { Conversion } from '../../core/analysis/conversion/convert.ts';
import { ExportForm } from '../export/export-form.tsx';
import { PlanDialog } from '../export/plan-dialog.tsx';

export function ConvertExport({ conversion: { setup, name } }: { conversion: Conversion }) {
  const [opened, setOpened] = useState(false);
  const close = (): void => setOpened(false);
  return (
    <div className="study-form">
      <Button size="xs" ml="auto" onClick={() => setOpened(true)}>
        Export…
      </Button>
      {opened && (
        <PlanDialog title={`Export the converted ${name}`} onClose={close}>
          <ExportForm setup={setup} converted={name} onClose={close} />
        </PlanDialog>
      )}
    </div>
  );
}
