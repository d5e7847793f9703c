import { Button, SegmentedControl } from '@mantine/core';
import { useElementSize } from '@mantine/hooks';
import { EditorPane } from '../editor/editor-pane.tsx';
import { FieldForm } from '../form/field-form.tsx';
import { openDialog, setView, useStudio } from '../store/index.ts';
import { ClashButtons } from './dialogs.tsx';
import { DocumentTabs } from './document-tabs.tsx';
import { Guarded } from './guarded.tsx';
import { SharingBar } from './sharing-bar.tsx';
import { Split } from './split.tsx';

function ClashBar() {
  const path = useStudio(({ documents, activePath = '' }) =>
    documents[activePath]?.diskText === undefined ? undefined : activePath,
  );
  if (!path) return null;
  return (
    <div className="clash-bar" role="alert">
      <span>Another program changed this file while you were editing it.</span>
      <Button size="compact-xs" variant="default" onClick={() => openDialog('disk-diff')}>
        Compare
      </Button>
      <ClashButtons path={path} />
    </div>
  );
}

const text = (
  <Guarded>
    <EditorPane />
  </Guarded>
);
const sliders = (
  <Guarded>
    <FieldForm />
  </Guarded>
);

/** Narrower than this (px), a key and its value no longer fit beside the sliders. */
const ROOM_FOR_BOTH = 560;

function Both() {
  const { ref, width } = useElementSize<HTMLDivElement>();
  const isWide = width >= ROOM_FOR_BOTH;
  const id = isWide ? 'document' : 'document-stacked';
  return (
    <div ref={ref} className="pane">
      {width > 0 && (
        <Split
          key={id}
          id={id}
          orientation={isWide ? 'horizontal' : 'vertical'}
          parts={[
            { name: 'text', size: 50, least: isWide ? 120 : 60, content: text },
            { name: 'sliders', size: 50, least: isWide ? 200 : 60, content: sliders },
          ]}
        />
      )}
    </div>
  );
}

const MODES: Record<string, React.ReactNode> = {
  Text: text,
  Both: <Both />,
  Sliders: <div className="pane">{sliders}</div>,
};

export function DocumentPane() {
  const mode = useStudio((s) => s.views.document) ?? 'Text';
  return (
    <section className="pane" aria-label="Editor" data-pane="document" tabIndex={-1}>
      <div className="document-bar">
        <DocumentTabs />
        <SegmentedControl
          size="xs"
          aria-label="Edit as"
          transitionDuration={0}
          data={Object.keys(MODES)}
          value={mode}
          onChange={(next) => setView('document', next)}
        />
      </div>
      <ClashBar />
      <SharingBar />
      <div className="pane-body">{MODES[mode] ?? text}</div>
    </section>
  );
}
