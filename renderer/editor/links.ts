import { pathsOf, type StudioState } from '../store/index.ts';

/** The files that the active one is driven with in B, or else those that it names. */
export function linkedPaths({ activePath, resolved, folder, settingsPath }: StudioState): string[] {
  if (activePath === undefined) return [];
  const driven = pathsOf(resolved?.inUse);
  return driven.includes(activePath)
    ? driven.filter((path) => path !== activePath && path !== settingsPath)
    : (folder.entries.find(({ file }) => file === activePath)?.uses ?? []);
}
