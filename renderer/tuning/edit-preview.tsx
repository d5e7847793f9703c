import { Button } from '@mantine/core';
import type { FileChange } from '../../core/changes/change-set.ts';
import { ChangePreview } from '../editor/change-preview.tsx';
import { useStudio } from '../store/index.ts';

interface EditPreviewProps {
  edits: readonly FileChange[];
  /** The words on the button. */
  action: string;
  /** Something else that the edits rest on has changed. */
  outdated?: boolean;
  onApply: () => void;
}

/** The text that a study would write, and the button that writes it. */
export function EditPreview({ edits, action, outdated, onApply }: EditPreviewProps) {
  const documents = useStudio((state) => state.documents);
  if (edits.length === 0) return <p className="view-empty">Nothing to change.</p>;

  const textNow = ({ path, before }: FileChange): string => documents[path]?.text ?? before ?? '';
  const applied = edits.every((edit) => textNow(edit) === edit.after);
  const fits = !outdated && edits.every((edit) => textNow(edit) === (edit.before ?? ''));
  const bar = (
    <>
      <span className="view-faint study-reading">
        {edits.length > 1 && `${edits.length} files change. `}
        {!fits && !applied && 'The files are no longer those that it was made for.'}
      </span>
      <Button size="xs" flex="none" disabled={!fits} onClick={onApply}>
        {applied ? 'Applied' : action}
      </Button>
    </>
  );
  return (
    <section className="study-edit" aria-label="The edit">
      <ChangePreview files={edits} bar={bar} />
    </section>
  );
}
