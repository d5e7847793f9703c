import { readdir } from 'node:fs/promises';
import { join, sep } from 'node:path';
import type { BundlePlace } from '../../core/vehicle/bundled.ts';

/** By the usual extensions. A master bundle may have any, and is read all the same. */
export const isBundle = (path: string): boolean => /\.(masterbundle|unity3d)$/i.test(path);

/**
 * Finds files whatever their letter case, listing each folder once. Only a name that its folder
 * lists is followed, so no path in a mod can lead to a network share or a device.
 */
export class Listings {
  private readonly lists = new Map<string, Promise<string[]>>();

  private async child(folder: string, name: string): Promise<string | undefined> {
    // Core writes a drive's root without its slash.
    const listing = this.lists.get(folder) ?? readdir(folder + sep).catch((): string[] => []);
    this.lists.set(folder, listing);
    const [names, wanted] = [await listing, name.toLowerCase()];
    const found = names.includes(name) ? name : names.find((own) => own.toLowerCase() === wanted);
    return found && join(folder + sep, found);
  }

  async find(places: readonly BundlePlace[]): Promise<string | undefined> {
    for (const { folder, subfolders, names } of places) {
      let below: string | undefined = folder;
      for (const name of subfolders) if (below !== undefined) below = await this.child(below, name);
      for (const name of names) {
        const found = below !== undefined && (await this.child(below, name));
        if (found) return found;
      }
    }
    return undefined;
  }
}
