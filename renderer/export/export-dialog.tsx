import { Button, Stack, Text } from '@mantine/core';
import { useCallback } from 'react';
import { GAMES } from '../../core/games/index.ts';
import { editsLanded } from '../store/edits.ts';
import { closeDialog, resolveB, tryAction, useStudio } from '../store/index.ts';
import { saveAs } from '../store/saving.ts';
import { ConvertOffer } from '../tuning/convert-offer.tsx';
import { ExportForm } from './export-form.tsx';
import { PlanDialog } from './plan-dialog.tsx';
import { useAnswer } from './use-answer.ts';

function ExportSteps() {
  const { value: b, pending } = useAnswer(useCallback(() => editsLanded().then(resolveB), []));
  if (pending) return null;
  const game = GAMES.find(({ kinds }) => kinds.some(({ id }) => id === b?.inUse[0].kind));
  if (!b || !game) return <Text size="xs">Open a vehicle or a profile first.</Text>;

  const saveCopy = (): void => {
    closeDialog();
    tryAction(() => saveAs(b.inUse[0].path));
  };
  return (
    <>
      <ConvertOffer game={game} />
      {game.exporter ? (
        <ExportForm setup={b.setup} onClose={closeDialog} />
      ) : (
        <Stack gap="sm">
          <Text size="xs">A {game.title} file has no separate export: saving it is enough.</Text>
          <Button size="xs" ml="auto" autoFocus onClick={saveCopy}>
            Save as…
          </Button>
        </Stack>
      )}
    </>
  );
}

export const ExportDialog = () =>
  useStudio(({ dialog }) => dialog === 'export') && (
    <PlanDialog title="Export B" onClose={closeDialog}>
      <ExportSteps />
    </PlanDialog>
  );
