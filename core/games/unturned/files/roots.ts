import { baseName, pathIn } from '../../../text/paths.ts';
import type { Listing } from '../../../vehicle/exporter.ts';

// The game searches a few roots of its own folder, and each Workshop item. Nothing else there loads.

const WORKSHOP_APP = '304930';
const PROGRAM = /^Unturned(_Headless)?(_Data|\.exe|\.x86_64)$/i;
const FOLDERS = ['Bundles', 'Sandbox', 'Maps', 'Servers'];

function isGameFolder({ path, names }: Listing): boolean {
  const found = FOLDERS.filter((folder) => names.includes(folder));
  return (
    names.some((name) => PROGRAM.test(name)) ||
    (/^(Unturned|U3DS)$/.test(baseName(path)) && found.length > 0) ||
    (found.length > 1 && (names.includes('Sandbox') || names.includes('Servers')))
  );
}

/** Below the game's folder: an asset's own folder, which in `Sandbox` may be a root itself. */
const SEARCHED =
  /^(Sandbox|(Servers\/[^/]+\/)?(Bundles|Maps\/[^/]+\/Bundles)|Servers\/[^/]+\/Workshop\/Content)\/./i;

export function placesInstead(way: readonly Listing[]): string[] | undefined {
  const names = way.map(({ path }) => baseName(path));
  const app = names.lastIndexOf(WORKSHOP_APP);
  if (app >= 0)
    return way.length - app > 2 ? undefined : [pathIn(way[app].path, '<a Workshop item>')];
  const top = way.slice(0, -1).findLastIndex(isGameFolder);
  if (top < 0 || SEARCHED.test(names.slice(top + 1).join('/'))) return undefined;
  const server = /^Servers$/i.test(names[top + 1]) && way.slice(0, -1).at(top + 2);
  return [
    ...(server ? [pathIn(server.path, 'Bundles')] : []),
    ...[['Sandbox'], ['Bundles'], ['Maps', '<a map>', 'Bundles']].map((root) =>
      pathIn(way[top].path, ...root),
    ),
  ];
}
