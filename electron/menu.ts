import { Menu, type MenuItemConstructorOptions as Item } from 'electron';
import { COMMANDS, type Command, type CommandSpec } from './contract/commands.ts';
import type { Places } from './contract/index.ts';

interface Actions {
  run(command: Command): void;
  open(path: string): void;
}

const line: Item = { type: 'separator' };

export function setMenu({ recent, installed }: Places, actions: Actions): void {
  const items = (...commands: Command[]): Item[] =>
    commands.map((id) => {
      const { label, keys }: CommandSpec = COMMANDS[id];
      // The page handles the keys itself, so that the editor and text boxes keep their own undo.
      return {
        id,
        label,
        accelerator: keys,
        registerAccelerator: false,
        click: () => actions.run(id),
      };
    });
  // A lone ampersand would mark a mnemonic.
  const place = (path: string, label = path): Item => ({
    label: label.replaceAll('&', '&&'),
    click: () => actions.open(path),
  });

  const file = [
    ...items('openFile', 'openFolder'),
    {
      id: 'recent',
      label: 'Open Recent',
      enabled: recent.length > 0,
      submenu: recent.map((path) => place(path)),
    },
    ...installed.map((path) => place(path, 'Open Unturned’s Folder')),
    ...items('openSettings'),
    line,
    ...items('locateStockBundle', 'retryBundles'),
    line,
    ...items('save', 'saveAs', 'saveAll', 'export'),
    line,
    ...items('revert', 'undoWrite', 'showBackups'),
    line,
    ...items('closeTab', 'quit'),
  ];
  const edit: Item[] = [
    ...items('undo', 'redo'),
    line,
    { role: 'cut' },
    { role: 'copy' },
    { role: 'paste' },
  ];
  const compare = [...items('promote', 'swap', 'resetBaseline'), line, ...items('pickA', 'pickB')];
  const view: Item[] = [
    ...items('palette', 'nextPane', 'nextTab', 'previousTab'),
    line,
    ...items('toggleUnits', 'themeAuto', 'themeLight', 'themeDark'),
    line,
    { role: 'zoomIn' },
    { role: 'zoomOut' },
    { role: 'resetZoom' },
    { role: 'togglefullscreen' },
  ];
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      { label: '&File', submenu: file },
      { label: '&Edit', submenu: edit },
      { label: '&Compare', submenu: compare },
      { label: '&View', submenu: view },
      { label: '&Help', submenu: [{ role: 'about' }] },
    ]),
  );
}
