import { NativeSelect, type NativeSelectProps } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { FileChange } from '../../core/changes/change-set.ts';
import { baseName } from '../../core/text/paths.ts';
import { studio } from '../store/index.ts';
import { counted } from '../values/wording.ts';
import { TextDiff } from './text-diff.tsx';

interface ChangePreviewProps {
  files: readonly FileChange[];
  /** In a pane: what stands in a bar beside the choice of file. The diff then fills the rest. */
  bar?: ReactNode;
}

function nameInFull({ path, before }: FileChange): string {
  const { root } = studio().folder;
  const name = root && path.startsWith(root) ? path.slice(root.length + 1) : path;
  return before === null ? `${name} (new)` : name;
}

/** Each file of a change set, before and after. */
export function ChangePreview({ files, bar }: ChangePreviewProps) {
  const [chosen, choose] = useState(0);
  const shown = files.at(chosen) ?? files.at(0);
  if (!shown) return null;
  const choice: NativeSelectProps = {
    size: 'xs',
    data: files.map((file, index) => ({
      value: String(index),
      label: bar ? baseName(file.path) : nameInFull(file),
    })),
    value: files.indexOf(shown),
    onChange: ({ currentTarget }) => choose(Number(currentTarget.value)),
  };
  return (
    <>
      {bar ? (
        <div className="view-bar">
          <NativeSelect {...choice} flex="1 1 120px" miw={0} maw={280} aria-label="Changed file" />
          {bar}
        </div>
      ) : (
        <NativeSelect {...choice} label={`Changes to ${counted(files.length, 'file')}`} />
      )}
      <div className={bar ? 'view-filling' : 'view-framed'}>
        <TextDiff
          path={shown.path}
          before={shown.before ?? ''}
          after={shown.after}
          labels={['Before', 'After']}
        />
      </div>
    </>
  );
}
