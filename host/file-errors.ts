import type { Stats } from 'node:fs';
import { InputError } from '../core/text/input-error.ts';

export type FileAction = 'read' | 'save';

const LOCKED = 'Another program, such as the game, holds it open. Close that and try again';

export const notAFile = (stats: Stats): string =>
  `This is ${stats.isDirectory() ? 'a folder, ' : ''}not a file`;

function wordsFor(code: string, action: FileAction, platform: string): string | undefined {
  switch (code) {
    case 'ENOENT':
      return action === 'read' ? 'There is no such file or folder' : 'Its folder is gone';
    case 'ENOTDIR':
    case 'EEXIST':
      return 'Part of this path is a file, not a folder';
    case 'EISDIR':
      return 'This is a folder, not a file';
    case 'EBUSY':
    case 'ETXTBSY':
      return LOCKED;
    case 'EPERM':
    case 'EACCES':
      if (action === 'read') return 'You have no permission to read it';
      // Windows gives one code for a protected folder and for a file that is held open.
      return platform === 'win32'
        ? 'It is read-only, its folder is protected, or another program, such as the game, holds it open'
        : 'It is read-only, or you have no permission to write in its folder';
    case 'EROFS':
      return 'Its drive is read-only';
    case 'ENOSPC':
    case 'EDQUOT':
      return 'The drive is full';
    case 'ELOCKED':
      return 'Another Skidpad is still saving';
    case 'ELOOP':
      return 'It is a link that leads back to itself';
    case 'ENAMETOOLONG':
      return 'The path is too long for this system';
    default:
      return undefined;
  }
}

/** Why a call of the file system failed, in words for the user. */
export function causeOf(
  error: unknown,
  action: FileAction,
  platform: string = process.platform,
): string {
  const { code = '', message, cause } = error as NodeJS.ErrnoException;
  if (error instanceof InputError) return cause ? causeOf(cause, action, platform) : message;
  return wordsFor(code, action, platform) ?? `The system said: ${message}`;
}

export function fileError(
  error: unknown,
  file: string,
  action: FileAction,
  platform: string = process.platform,
): InputError {
  if (error instanceof InputError) return error;
  const cause = causeOf(error, action, platform);
  const message = action === 'save' ? `Not saved. ${cause}` : cause;
  return Object.assign(new InputError(message, { file }), { cause: error });
}
