import nodePath, { type PlatformPath } from 'node:path';
import { z } from 'zod';
import { InputError } from '../core/text/input-error.ts';
import { isSamePath, isWithin } from '../host/paths.ts';

const MOST_GRANTS = 200;
const MOST_RECENT = 10;

export const ACCESS_FORMAT = {
  version: 1,
  schema: z.object({ granted: z.array(z.string()), recent: z.array(z.string()) }),
};
type Remembered = z.output<typeof ACCESS_FORMAT.schema>;

/**
 * The files and folders that the user opened: by a dialog, a drop or the command line. Main keeps
 * this list itself, across starts, so nothing that the window says can add to it.
 */
export class Access {
  private granted: string[];
  recent: string[];

  constructor(
    remembered: Remembered | undefined,
    private readonly remember: (data: Remembered) => void,
    private readonly path: PlatformPath = nodePath,
  ) {
    this.granted = remembered?.granted ?? [];
    this.recent = remembered?.recent ?? [];
  }

  grant(path: string): void {
    this.granted = this.withFirst(this.granted, path).slice(0, MOST_GRANTS);
    this.remember({ granted: this.granted, recent: this.recent });
  }

  grantModFolder(root: string): void {
    this.recent = this.withFirst(this.recent, root).slice(0, MOST_RECENT);
    this.grant(root);
  }

  /** Returns the path in its plain form, or throws `InputError`. */
  check(path: string): string {
    const plain = this.path.resolve(path);
    const opened = [...this.granted, ...this.recent];
    if (this.path.isAbsolute(path) && opened.some((place) => isWithin(place, plain, this.path)))
      return plain;
    throw new InputError('This is outside the files and folders that you opened', { file: path });
  }

  private withFirst(list: string[], path: string): string[] {
    return [path, ...list.filter((other) => !isSamePath(other, path, this.path))];
  }
}
