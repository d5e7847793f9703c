import { access, constants, mkdir, open, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import writeFileAtomic from 'write-file-atomic';
import { InputError } from '../core/text/input-error.ts';
import { LIMITS } from '../core/text/limits.ts';
import type { SourceFile } from '../core/text/source.ts';
import { fileError } from './file-errors.ts';

/** All but the first begin with a byte-order mark. */
export type Encoding = 'utf-8' | 'utf-8-bom' | 'utf-16le' | 'utf-16be';

export interface TextFile extends SourceFile {
  encoding: Encoding;
  /** False when the text doesn't encode back to the file's bytes, so that a save would change them. */
  lossless: boolean;
}

export class BinaryFileError extends InputError {
  constructor(file: string) {
    super(
      /\.(prefab|unity)$/i.test(file)
        ? 'Unity saved this file as binary. Set Project Settings > Editor > Asset Serialization to Force Text, and save it again'
        : 'This is not text: it is binary, or UTF-16 saved without a byte-order mark',
      { file },
    );
  }
}

/** How much of a file is looked at to tell text from binary. */
const HEAD_BYTES = 4096;

/** Node shows Windows's read-only attribute as the lack of these. */
const ANY_WRITE_BIT = 0o222;

export function encode(text: string, encoding: Encoding): Buffer {
  const marked = encoding === 'utf-8' ? text : `\uFEFF${text}`;
  const bytes = Buffer.from(marked, encoding.startsWith('utf-16') ? 'utf16le' : 'utf8');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}

export function decode(path: string, bytes: Uint8Array): TextFile {
  const text = legacyHookDecode(bytes);
  const mark = getBOMEncoding(bytes);
  const encoding = mark === 'utf-8' ? 'utf-8-bom' : (mark ?? 'utf-8');
  return { path, text, encoding, lossless: encode(text, encoding).equals(bytes) };
}

async function readBytes(path: string): Promise<Uint8Array> {
  const stats = await stat(path);
  // Opening a pipe or a device could wait for ever.
  if (!stats.isFile())
    throw new InputError(`This is ${stats.isDirectory() ? 'a folder, ' : ''}not a file`, {
      file: path,
    });
  const handle = await open(path);
  try {
    const { buffer, bytesRead } = await handle.read(Buffer.alloc(HEAD_BYTES), 0, HEAD_BYTES, 0);
    const head = buffer.subarray(0, bytesRead);
    if (legacyHookDecode(head).includes('\0')) throw new BinaryFileError(path);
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
export async function readTextFile(path: string): Promise<TextFile> {
  try {
    return decode(path, await readBytes(path));
  } catch (error) {
    throw fileError(error, path, 'read');
  }
}

/** Renaming over a read-only file would succeed, and so would any write by root. */
async function checkWritable(path: string): Promise<void> {
  if (((await stat(path)).mode & ANY_WRITE_BIT) === 0)
    throw new InputError('Not saved. It is marked read-only', { file: path });
  await access(path, constants.W_OK);
}

/** Replaces the file in one step, or leaves it as it was. Missing folders are made. */
export async function writeTextFile(
  path: string,
  text: string,
  encoding: Encoding = 'utf-8',
): Promise<void> {
  try {
    await checkWritable(path).catch(async (error: NodeJS.ErrnoException) => {
      if (error.code !== 'ENOENT') throw error;
      await mkdir(dirname(path), { recursive: true });
    });
    await writeFileAtomic(path, encode(text, encoding));
  } catch (error) {
    throw fileError(error, path, 'save');
  }
}

/** Writes new text over a file that was read, in its encoding. A lossy one needs `force`. */
export async function saveTextFile(file: TextFile, text: string, force = false): Promise<void> {
  if (!file.lossless && !force) {
    const line = file.text.slice(0, file.text.indexOf('\uFFFD')).split(/\r\n?|\n/).length;
    throw new InputError(
      `Not saved. This line has bytes that aren’t valid ${file.encoding.replace('-bom', '').toUpperCase()}, and saving would replace them`,
      { file: file.path, line },
    );
  }
  await writeTextFile(file.path, text, file.encoding);
}

/** Only what core needs, so that nothing else crosses a thread. */
export const sourceOf = ({ path, text }: SourceFile): SourceFile => ({ path, text });
