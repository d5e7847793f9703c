import { FILE_KINDS } from '../../core/games/index.ts';
import { extensionOf } from '../../core/text/paths.ts';

/** Monaco's name for the language of a file. */
export const languageOf = (path: string): string =>
  FILE_KINDS.find(({ extensions }) => extensions.includes(extensionOf(path)))?.syntax ??
  'plaintext';
