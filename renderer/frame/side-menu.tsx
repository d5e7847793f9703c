import { Menu, UnstyledButton } from '@mantine/core';
import { IconAlertTriangle, IconChevronDown } from '@tabler/icons-react';
import { baseName } from '../../core/text/paths.ts';
import { COMMANDS, type Command } from '../../electron/contract/commands.ts';
import { tryAction, isDirty, pathsOf, putOnSide, SIDES, useStudio } from '../store/index.ts';
import type { Side } from '../store/index.ts';
import { run } from './actions.ts';
import { keysOf } from './shortcuts.ts';

const OWN_COMMANDS: Record<Side, Command[]> = {
  a: ['resetBaseline', 'promote', 'pickA'],
  b: ['swap', 'pickB'],
};

/** Past this many, the explorer's filter is the quicker way. */
const MOST_LISTED = 200;

function FolderItems({ side }: { side: Side }) {
  const entries = useStudio((s) => s.folder.entries);
  return (['profile', 'vehicle'] as const).map((role) => {
    const listed = entries.filter((entry) => entry.role === role).slice(0, MOST_LISTED);
    return (
      listed.length > 0 && (
        <div key={role} role="group">
          <Menu.Label>{role === 'profile' ? 'With another profile' : 'Another vehicle'}</Menu.Label>
          {listed.map(({ file, vehicle, name }) => (
            <Menu.Item
              key={`${file} ${vehicle}`}
              onClick={() => tryAction(() => putOnSide(side, file, vehicle))}
            >
              {name}
            </Menu.Item>
          ))}
        </div>
      )
    );
  });
}

/** What a side is, in its colour and line style, and a menu to make it something else. */
export function SideMenu({ side }: { side: Side }) {
  const { label, colour, dash } = SIDES[side];
  const name = useStudio((s) => s.results[side].evaluation?.info.name);
  const paths = pathsOf(useStudio((s) => s.results[side].inUse));
  const problem = useStudio((s) => s.results[side].problem?.message);
  const settingsPath = useStudio((s) => s.settingsPath);
  const note = useStudio(({ baseline, documents }) => {
    if (side === 'a') return baseline?.note;
    return paths.some((path) => documents[path] && isDirty(documents[path])) ? 'edited' : undefined;
  });
  const files = paths.filter((path) => path !== settingsPath).map(baseName);

  return (
    <Menu
      withInitialFocusPlaceholder={false}
      position="bottom-start"
      shadow="md"
      transitionProps={{ duration: 0 }}
    >
      <Menu.Target>
        <UnstyledButton className="side" data-side={side} title={problem ?? paths.join('\n')}>
          <b>{label}</b>
          <svg width="22" height="8" aria-hidden>
            <path d="M0 4h22" stroke={colour} strokeWidth="2.5" strokeDasharray={dash} />
          </svg>
          {problem && <IconAlertTriangle size={14} role="img" aria-label="Can’t be driven" />}
          <span className="side-name">{name ?? '–'}</span>
          <span className="side-files">
            {files.toReversed().map((file, index) => (
              <span key={index}>{index > 0 ? `${file} + ` : file}</span>
            ))}
          </span>
          {note && <span className="side-note">{note}</span>}
          <IconChevronDown size={13} aria-hidden />
        </UnstyledButton>
      </Menu.Target>
      <Menu.Dropdown className="side-menu">
        {OWN_COMMANDS[side].map((id) => (
          <Menu.Item
            key={id}
            onClick={() => run(id)}
            rightSection={<span className="palette-aside">{keysOf(id)}</span>}
          >
            {COMMANDS[id].label}
          </Menu.Item>
        ))}
        <FolderItems side={side} />
      </Menu.Dropdown>
    </Menu>
  );
}
