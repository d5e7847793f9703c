import { Modal } from '@mantine/core';
import type { ReactNode } from 'react';
import '../editor/views.css';
import { useStudio } from '../store/index.ts';

interface PlanDialogProps {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

/** The dialog around a change set that is shown before it is written. */
export function PlanDialog({ title, onClose, children }: PlanDialogProps) {
  const asking = useStudio(({ question }) => question !== undefined);
  return (
    <Modal
      title={title}
      size={860}
      opened
      onClose={onClose}
      // A question about overwriting opens above it, and takes the keyboard.
      zIndex={190}
      trapFocus={!asking}
      closeOnEscape={!asking}
      closeButtonProps={{ 'aria-label': 'Close' }}
    >
      {children}
    </Modal>
  );
}
