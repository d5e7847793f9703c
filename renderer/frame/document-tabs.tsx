import { IconAlertTriangle, IconPointFilled, IconX } from '@tabler/icons-react';
import { useEffect, useRef, type KeyboardEvent } from 'react';
import { baseName, tailsOf } from '../../core/text/paths.ts';
import { showTab, stepTab } from '../store/documents.ts';
import { tryAction, isDirty, useStudio } from '../store/index.ts';
import { closeTab } from '../store/saving.ts';

function DocumentTab({ path, label }: { path: string; label: string }) {
  const active = useStudio((s) => s.activePath === path);
  const dirty = useStudio((s) => path in s.documents && isDirty(s.documents[path]));
  const clashes = useStudio((s) => s.documents[path]?.diskText !== undefined);
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!active) return;
    ref.current?.scrollIntoView({ inline: 'nearest', block: 'nearest' });
    if (document.activeElement?.matches('.document-tab')) ref.current?.focus();
  }, [active]);

  const close = (): void => tryAction(() => closeTab(path));
  const onKeyDown = ({ key }: KeyboardEvent): void => {
    if (key === 'ArrowRight' || key === 'ArrowLeft') stepTab(key === 'ArrowRight' ? 1 : -1);
    if (key === 'Delete') close();
  };
  return (
    <div
      ref={ref}
      role="tab"
      className="document-tab"
      title={path}
      aria-label={label + (dirty ? ', unsaved' : '') + (clashes ? ', changed on disk' : '')}
      aria-selected={active}
      tabIndex={active ? 0 : -1}
      onClick={() => showTab(path)}
      onAuxClick={({ button }) => button === 1 && close()}
      onKeyDown={onKeyDown}
    >
      {clashes && <IconAlertTriangle className="document-clash" size={13} aria-hidden />}
      {label}
      {/* For the mouse alone: a tab may hold no button. The keyboard has Delete and Ctrl+W. */}
      <span
        className="document-close"
        data-dirty={dirty || undefined}
        aria-hidden
        onClick={(event) => {
          event.stopPropagation();
          close();
        }}
      >
        <IconPointFilled size={13} />
        <IconX size={13} />
      </span>
    </div>
  );
}

export function DocumentTabs() {
  const tabs = useStudio((s) => s.tabs);
  // Mods are full of files named Asset.dat, which only their folders tell apart.
  const labels = tailsOf(tabs);
  return (
    <div className="document-tabs" role="tablist" aria-label="Open files">
      {tabs.map((path) => (
        <DocumentTab key={path} path={path} label={labels.get(path) ?? baseName(path)} />
      ))}
    </div>
  );
}
