import { Button, Group, Modal, Text } from '@mantine/core';
import { baseName } from '../../core/text/paths.ts';
import { TextDiff } from '../editor/text-diff.tsx';
import { ExportDialog } from '../export/export-dialog.tsx';
import { closeDialog, useStudio, warn } from '../store/index.ts';
import { keepMine, revert } from '../store/saving.ts';
import { Guarded } from './guarded.tsx';

function QuestionDialog() {
  const question = useStudio((s) => s.question);
  if (!question) return null;
  const { title, message, answers, settle } = question;
  return (
    <Modal opened centered zIndex={500} title={title} onClose={() => settle(undefined)}>
      <Text size="sm">{message}</Text>
      <Group justify="flex-end" gap="xs" mt="md">
        {answers.map((answer, index) => (
          <Button
            key={answer}
            size="xs"
            variant={index === 0 ? 'filled' : 'default'}
            data-autofocus={index === 0 || undefined}
            onClick={() => settle(answer)}
          >
            {answer}
          </Button>
        ))}
        <Button size="xs" variant="default" onClick={() => settle(undefined)}>
          Cancel
        </Button>
      </Group>
    </Modal>
  );
}

/** The two ways out when a file changed both here and on disk. */
export function ClashButtons({ path }: { path: string }) {
  const settle = (action: (path: string) => void) => () => {
    closeDialog();
    action(path);
  };
  return (
    <>
      <Button size="compact-xs" variant="default" onClick={settle(keepMine)}>
        Keep mine
      </Button>
      <Button size="compact-xs" variant="default" onClick={settle(revert)}>
        Take the disk’s
      </Button>
    </>
  );
}

function ClashDialog() {
  const document = useStudio((s) =>
    s.dialog === 'disk-diff' ? s.documents[s.activePath ?? ''] : undefined,
  );
  if (!document) return null;
  const { path, text, savedText, diskText = savedText } = document;
  return (
    <Modal opened size="90%" title={`${baseName(path)}: on disk, and yours`} onClose={closeDialog}>
      <div style={{ height: '60vh' }}>
        <TextDiff path={path} before={diskText} after={text} labels={['On disk', 'Typed here']} />
      </div>
      <Group justify="flex-end" gap="xs" mt="sm">
        <ClashButtons path={path} />
      </Group>
    </Modal>
  );
}

/** A dialog that can't be drawn would go on holding the keyboard. */
function giveUp(error: Error): void {
  closeDialog();
  warn({ message: `The dialog couldn’t be drawn: ${error.message}` });
}

export function Dialogs() {
  const dialog = useStudio((s) => s.dialog);
  return (
    <>
      <Guarded onError={giveUp} retryOn={dialog}>
        <ExportDialog />
        <ClashDialog />
      </Guarded>
      <QuestionDialog />
    </>
  );
}
