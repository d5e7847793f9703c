import { ActionIcon, Menu } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { GAMES } from '../../core/games/index.ts';
import { builtInDrive } from '../../core/drives/built-in.ts';
import type { Template } from '../../core/vehicle/game.ts';
import { tryAction, chooseFile, newDocument, openExample } from '../store/index.ts';

const DRIVE_TEMPLATE: Template = {
  label: 'Drive script',
  fileName: 'drive.yaml',
  text: () => builtInDrive('brake').text,
};

const TEMPLATES = [...GAMES.flatMap(({ templates }) => templates), DRIVE_TEMPLATE];

const create = ({ fileName, text }: Template): Promise<void> =>
  chooseFile(newDocument(fileName, text(crypto.randomUUID().replaceAll('-', ''))));

/** New files, and each game's examples. */
export function StartMenu() {
  return (
    <Menu position="bottom-start">
      <Menu.Target>
        <ActionIcon
          variant="default"
          size={30}
          aria-label="New file or example"
          title="New file or example"
        >
          <IconPlus size={15} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label>New file</Menu.Label>
        <div role="group" aria-label="New file">
          {TEMPLATES.map((template) => (
            <Menu.Item key={template.label} onClick={() => tryAction(() => create(template))}>
              {template.label}
            </Menu.Item>
          ))}
        </div>
        <Menu.Divider />
        <Menu.Label>Examples</Menu.Label>
        {GAMES.map(({ id, title, examples }) => (
          <Menu.Sub key={id}>
            <Menu.Sub.Target>
              <Menu.Sub.Item>{title}</Menu.Sub.Item>
            </Menu.Sub.Target>
            <Menu.Sub.Dropdown>
              {examples.map((example) => (
                <Menu.Item key={example.id} onClick={() => tryAction(() => openExample(example))}>
                  {example.label}
                </Menu.Item>
              ))}
            </Menu.Sub.Dropdown>
          </Menu.Sub>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
