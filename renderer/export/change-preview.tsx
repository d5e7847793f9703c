import { NativeSelect } from '@mantine/core';
import { useState } from 'react';
import type { FileChange } from '../../core/changes/change-set.ts';
import { TextDiff } from '../editor/text-diff.tsx';
import { studio } from '../store/index.ts';
import { counted } from '../values/wording.ts';

/** Each file of a change set, before and after. */
export function ChangePreview({ files }: { files: readonly FileChange[] }) {
  const [chosen, choose] = useState(0);
  const shown = files.at(chosen) ?? files.at(0);
  if (!shown) return null;
  const { root } = studio().folder;
  const labelOf = ({ path, before }: FileChange): string =>
    (root && path.startsWith(root) ? path.slice(root.length + 1) : path) +
    (before === null ? ' (new)' : '');
  return (
    <>
      <NativeSelect
        size="xs"
        label={`Changes to ${counted(files.length, 'file')}`}
        data={files.map((file, index) => ({ value: String(index), label: labelOf(file) }))}
        value={files.indexOf(shown)}
        onChange={({ currentTarget }) => choose(Number(currentTarget.value))}
      />
      <div className="view-framed">
        <TextDiff
          path={shown.path}
          before={shown.before ?? ''}
          after={shown.after}
          labels={['Now', 'Afterwards']}
        />
      </div>
    </>
  );
}
