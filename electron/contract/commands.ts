export interface CommandSpec {
  label: string;
  /** In Electron's accelerator syntax. */
  keys?: string;
}

/** Everything that the menus and the command palette offer. The window carries them out. */
export const COMMANDS = {
  openFile: { label: 'Open File…', keys: 'CmdOrCtrl+O' },
  openFolder: { label: 'Open Mod Folder…', keys: 'CmdOrCtrl+Shift+O' },
  save: { label: 'Save', keys: 'CmdOrCtrl+S' },
  saveAs: { label: 'Save As…', keys: 'CmdOrCtrl+Shift+S' },
  saveAll: { label: 'Save All', keys: 'CmdOrCtrl+Alt+S' },
  revert: { label: 'Revert to Saved' },
  export: { label: 'Export Profile…', keys: 'CmdOrCtrl+E' },
  undoWrite: { label: 'Undo Last Save or Export…' },
  showBackups: { label: 'Show Backups' },
  locateStockBundle: { label: 'Locate Unturned’s Bundle…' },
  retryBundles: { label: 'Read Bundles Again' },
  openSettings: { label: 'Open Assumed Values', keys: 'CmdOrCtrl+,' },
  closeTab: { label: 'Close Tab', keys: 'CmdOrCtrl+W' },
  undo: { label: 'Undo', keys: 'CmdOrCtrl+Z' },
  redo: { label: 'Redo', keys: 'CmdOrCtrl+Y' },
  promote: { label: 'Promote B to A', keys: 'F6' },
  swap: { label: 'Swap A and B', keys: 'Shift+F6' },
  resetBaseline: { label: 'Reset A to the Saved Files' },
  pickA: { label: 'Choose a File for A…' },
  pickB: { label: 'Choose a File for B…' },
  palette: { label: 'Command Palette…', keys: 'CmdOrCtrl+Shift+P' },
  nextTab: { label: 'Next Tab', keys: 'Ctrl+PageDown' },
  previousTab: { label: 'Previous Tab', keys: 'Ctrl+PageUp' },
  nextPane: { label: 'Focus Next Pane', keys: 'F7' },
  toggleUnits: { label: 'Switch km/h and mph' },
  themeAuto: { label: 'Theme: Follow the System' },
  themeLight: { label: 'Theme: Light' },
  themeDark: { label: 'Theme: Dark' },
  quit: { label: 'Exit' },
} as const satisfies Record<string, CommandSpec>;

export type Command = keyof typeof COMMANDS;
