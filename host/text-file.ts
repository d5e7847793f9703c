import { open, stat } from 'node:fs/promises';
import { InputError } from '../core/text/input-error.ts';
import { LIMITS } from '../core/text/limits.ts';
import type { SourceFile } from '../core/text/source.ts';
import { decode } from './encoding.ts';
import { fileError, notAFile } from './file-errors.ts';
import { isUnityFile } from './paths.ts';

export class BinaryFileError extends InputError {
  constructor(file: string) {
    super(
      isUnityFile(file)
        ? 'Unity saved this file as binary. Set Project Settings > Editor > Asset Serialization to Force Text, and save it again'
        : 'This is not text: it is binary, or UTF-16 saved without a byte-order mark',
      { file },
    );
  }
}

/** How much of a file is looked at to tell text from binary. */
const HEAD_BYTES = 4096;

async function readBytes(path: string): Promise<Buffer> {
  const stats = await stat(path);
  // Opening a pipe or a device could wait for ever.
  if (!stats.isFile()) throw new InputError(notAFile(stats), { file: path });
  const handle = await open(path);
  try {
    const { buffer, bytesRead } = await handle.read(Buffer.alloc(HEAD_BYTES), 0, HEAD_BYTES, 0);
    const head = buffer.subarray(0, bytesRead);
    if (decode(head).includes('\0')) throw new BinaryFileError(path);
    if (stats.size > LIMITS.fileBytes)
      throw new InputError(
        `At ${Math.ceil(stats.size / 1e6)} MB it is past the limit of ${LIMITS.fileBytes / 1e6} MB for one file`,
        { file: path },
      );
    return bytesRead < HEAD_BYTES ? head : await handle.readFile();
  } finally {
    await handle.close();
  }
}

/** Throws `InputError` for a file that is missing, locked, binary or past the limit. */
export async function readTextFile(path: string): Promise<SourceFile> {
  try {
    return { path, text: decode(await readBytes(path)) };
  } catch (error) {
    throw fileError(error, path, 'read');
  }
}
