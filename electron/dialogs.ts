import { dirname, join } from 'node:path';
import { app, dialog, type BrowserWindow } from 'electron';
import { EXTENSIONS } from '../core/games/index.ts';
import { baseName, extensionOf } from '../core/text/paths.ts';
import type { CallInput } from './contract/index.ts';

const ALL_FILES = { name: 'All files', extensions: ['*'] };
const VEHICLE_FILES = { name: 'Vehicle files', extensions: EXTENSIONS.map((dot) => dot.slice(1)) };

/** Electron opens a dialog in Downloads unless it is given a folder. */
let lastFolder: string | undefined;
const usualFolder = (): string => lastFolder ?? app.getPath('documents');

function noting(picked: string | undefined): string | undefined {
  if (picked) lastFolder = dirname(picked);
  return picked || undefined;
}

export async function pickExisting(
  parent: BrowserWindow,
  { kind, title, near = usualFolder() }: CallInput<'pick'>,
): Promise<string | undefined> {
  const { filePaths } = await dialog.showOpenDialog(parent, {
    title,
    defaultPath: near,
    properties: kind === 'file' ? ['openFile'] : ['openDirectory', 'createDirectory'],
    filters: kind === 'file' ? [VEHICLE_FILES, ALL_FILES] : [],
  });
  return noting(filePaths.at(0));
}

/** `near` is a folder, or a file to be saved beside. */
export async function pickNew(
  parent: BrowserWindow,
  { fileName, near = usualFolder() }: CallInput<'pickNewFile'>,
): Promise<string | undefined> {
  const folder = baseName(near) === fileName ? dirname(near) : near;
  const extension = extensionOf(fileName).slice(1);
  const { filePath } = await dialog.showSaveDialog(parent, {
    defaultPath: join(folder, baseName(fileName)),
    filters: [{ name: `${extension.toUpperCase()} files`, extensions: [extension] }, ALL_FILES],
    properties: ['showOverwriteConfirmation', 'createDirectory'],
  });
  return noting(filePath);
}
