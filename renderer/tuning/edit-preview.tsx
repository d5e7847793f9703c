import { Button, NativeSelect } from '@mantine/core';
import { useState } from 'react';
import type { FileChange } from '../../core/changes/change-set.ts';
import { baseName } from '../../core/text/paths.ts';
import { TextDiff } from '../editor/text-diff.tsx';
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
  const [chosen, choose] = useState(0);
  const documents = useStudio((state) => state.documents);
  const shown = edits.at(chosen) ?? edits.at(0);
  if (!shown) return <p className="view-empty">Nothing to change.</p>;

  const textNow = ({ path, before }: FileChange): string => documents[path]?.text ?? before ?? '';
  const applied = edits.every((edit) => textNow(edit) === edit.after);
  const fits = !outdated && edits.every((edit) => textNow(edit) === (edit.before ?? ''));
  return (
    <section className="study-edit" aria-label="The edit">
      <div className="view-bar">
        <NativeSelect
          size="xs"
          className="study-wide"
          aria-label="Changed file"
          data={edits.map(({ path }, index) => ({
            value: String(index),
            label: baseName(path),
          }))}
          value={String(edits.indexOf(shown))}
          onChange={({ currentTarget }) => choose(Number(currentTarget.value))}
        />
        <span className="view-faint study-reading">
          {edits.length > 1 && `${edits.length} files change. `}
          {!fits && !applied && 'The files are no longer those that it was made for.'}
        </span>
        <Button size="xs" flex="none" disabled={!fits} onClick={onApply}>
          {applied ? 'Applied' : action}
        </Button>
      </div>
      <div className="study-diff">
        <TextDiff
          path={shown.path}
          before={shown.before ?? ''}
          after={shown.after}
          labels={['Before', 'After']}
        />
      </div>
    </section>
  );
}
