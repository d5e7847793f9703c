import { MantineProvider } from '@mantine/core';
import { useColorScheme, useDocumentTitle } from '@mantine/hooks';
import { Notifications } from '@mantine/notifications';
import { useEffect } from 'react';
import { baseName } from '../../core/text/paths.ts';
import { UnpackingNotice } from '../bundles/unpacking-notice.tsx';
import { isDirty, useStudio } from '../store/index.ts';
import { Dialogs } from './dialogs.tsx';
import './frame.css';
import { Guarded } from './guarded.tsx';
import { listenForInput } from './input.ts';
import { Palette } from './palette.tsx';
import { Panes } from './panes.tsx';
import { theme, variables } from './theme.ts';
import { TopBar } from './top-bar.tsx';

function WindowTitle() {
  const title = useStudio(({ documents, activePath }) => {
    if (!activePath) return 'Skidpad';
    return `${isDirty(documents[activePath]) ? '● ' : ''}${baseName(activePath)} – Skidpad`;
  });
  useDocumentTitle(title);
  return null;
}

export function App() {
  const chosen = useStudio((s) => s.theme);
  const system = useColorScheme('light', { getInitialValueInEffect: false });
  useEffect(listenForInput, []);
  return (
    <MantineProvider
      theme={theme}
      cssVariablesResolver={variables}
      forceColorScheme={chosen === 'auto' ? system : chosen}
    >
      <WindowTitle />
      <div className="frame">
        <Guarded>
          <TopBar />
        </Guarded>
        <Panes />
      </div>
      <Dialogs />
      <Palette />
      <UnpackingNotice />
      <Notifications position="bottom-left" limit={4} />
    </MantineProvider>
  );
}
