import { Spotlight, type SpotlightActionData as Action } from '@mantine/spotlight';
import { useState } from 'react';
import { GAMES } from '../../core/games/index.ts';
import { COMMANDS, type Command } from '../../electron/contract/commands.ts';
import { openPaths } from '../store/opening.ts';
import { chooseEntry, openExample, setDrive, setView, studio, tryAction } from '../store/index.ts';
import { run } from './actions.ts';
import { keysOf } from './shortcuts.ts';
import { VIEWS } from './views.ts';

function everyAction(): Action[] {
  const { folder, places, results } = studio();
  const action = (label: string, onClick: () => void, aside?: string) => ({
    label,
    onClick,
    aside,
  });
  const actions = [
    ...(Object.keys(COMMANDS) as Command[])
      .filter((id) => id !== 'palette')
      .map((id) => action(COMMANDS[id].label, () => run(id), keysOf(id))),
    ...Object.entries(VIEWS).flatMap(([pane, views]) =>
      views.map(({ label }) => action(`Show: ${label}`, () => setView(pane, label))),
    ),
    ...(results.b.evaluation?.info.drives ?? []).map((drive) =>
      action(`Drive: ${drive}`, () => setDrive(drive)),
    ),
    ...folder.entries
      .filter(({ role }) => role === 'vehicle' || role === 'profile')
      .map((entry) => action(`Open: ${entry.name}`, () => chooseEntry(entry), entry.role)),
    ...places.recent.map((path) => action(`Recent: ${path}`, () => openPaths([path]))),
    ...places.installed.map((path) => action('Open Unturned’s Folder', () => openPaths([path]))),
    ...GAMES.flatMap(({ title, examples }) =>
      examples.map((one) =>
        action(`Example: ${one.label}`, () => tryAction(() => openExample(one)), title),
      ),
    ),
  ];
  return actions.map(({ aside, ...rest }, index) => ({
    ...rest,
    id: String(index),
    rightSection: aside && <span className="palette-aside">{aside}</span>,
  }));
}

export function Palette() {
  const [actions, setActions] = useState<Action[]>([]);
  return (
    <Spotlight
      actions={actions}
      onSpotlightOpen={() => setActions(everyAction())}
      shortcut={null}
      limit={60}
      scrollable
      transitionProps={{ duration: 0 }}
      overlayProps={{ blur: 0, backgroundOpacity: 0.3 }}
      classNames={{ actionsList: 'palette-list' }}
      nothingFound="Nothing matches"
      attributes={{ content: { 'aria-label': 'Command palette' } }}
      searchProps={{ 'aria-label': 'Command', placeholder: 'A command, vehicle, drive or view' }}
    />
  );
}
