import { ActionIcon, Button, NativeSelect, Tooltip } from '@mantine/core';
import { IconArrowBarToLeft, IconArrowsLeftRight, IconCommand } from '@tabler/icons-react';
import { IconDeviceFloppy, IconFolderOpen, type Icon } from '@tabler/icons-react';
import { COMMANDS, type Command } from '../../electron/contract/commands.ts';
import { choose, tryAction, useStudio } from '../store/index.ts';
import { run } from './actions.ts';
import { keysOf } from './shortcuts.ts';
import { SideMenu } from './side-menu.tsx';
import './top-bar.css';

function Tool({ command, icon: Picture }: { command: Command; icon: Icon }) {
  const label = COMMANDS[command].label.replace('…', '');
  return (
    <Tooltip label={`${label} (${keysOf(command)})`}>
      <ActionIcon
        className="tool"
        variant="subtle"
        color="gray"
        aria-label={label}
        onClick={() => run(command)}
      >
        <Picture size={17} stroke={1.6} />
      </ActionIcon>
    </Tooltip>
  );
}

function Pickers() {
  const choices = useStudio((s) => s.results.b.evaluation?.info.choices);
  return choices?.map(({ option, label, chosen, names }) => (
    <NativeSelect
      key={option}
      className="picker"
      size="xs"
      label={label}
      data={[...new Set([...names, chosen])]}
      value={chosen}
      onChange={({ currentTarget: { value } }) => tryAction(() => choose(option, value))}
    />
  ));
}

export function TopBar() {
  return (
    <header className="top-bar" data-pane="bar" tabIndex={-1}>
      <Tool command="openFolder" icon={IconFolderOpen} />
      <Tool command="saveAll" icon={IconDeviceFloppy} />
      <span className="top-bar-rule" />
      <SideMenu side="a" />
      <Tool command="swap" icon={IconArrowsLeftRight} />
      <Tool command="promote" icon={IconArrowBarToLeft} />
      <SideMenu side="b" />
      <span className="top-bar-gap" />
      <Pickers />
      <span className="top-bar-rule" />
      <Tool command="palette" icon={IconCommand} />
      <Button size="compact-sm" flex="none" onClick={() => run('export')}>
        Export
      </Button>
    </header>
  );
}
