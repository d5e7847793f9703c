import { baseName, foldedPath, folderOf, pathIn } from '../../../text/paths.ts';
import type { SourceFile } from '../../../text/source.ts';
import type { Listing } from '../../../vehicle/exporter.ts';
import type { Layout, Place } from '../../../vehicle/roots.ts';

// The game searches a few roots, each as one mod. Nothing else in its folder loads.

/** In the order in which they are taken to load. */
export const ROOT_KINDS = ['stock', 'mod', 'sandbox'] as const;

export interface Root {
  kind: (typeof ROOT_KINDS)[number];
  /** How many names of the path lead to it. */
  depth: number;
  /** The folder of the one server that loads it, in lower case. */
  server?: string;
}

const APP = '304930';
const SANDBOX = ['Sandbox', '*'];
const MAPS = ['Maps', '*', 'Bundles'];
const SERVER_ITEMS = ['Workshop', 'Steam', 'content', APP, '*'];
const OF_GAME = [
  ['stock', ['Bundles']],
  ['mod', MAPS],
  ['sandbox', SANDBOX],
] as const;
/** Only the first is confirmed. The rest are where servers are commonly given mods by hand. */
const OF_SERVER = [
  SERVER_ITEMS,
  ['Bundles'],
  MAPS,
  ['Workshop', 'Content', '*'],
  ['Workshop', 'Maps', '*'],
];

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

const MARK = 'Unturned.game';

export const isGameMark = ({ path }: Pick<SourceFile, 'path'>): boolean => path.endsWith(MARK);

const namesOf = (path: string): string[] => foldedPath(path).replace(/\/$/, '').split('/');

/** Where the game's folder ends among a path's names. Unless it is known, only its Sandbox tells. */
function gameDepthIn(names: readonly string[], games: readonly string[]): number | undefined {
  const holding = games.map(namesOf).filter((game) => game.every((name, i) => name === names[i]));
  if (holding.length > 0) return Math.max(...holding.map(({ length }) => length));
  const top = names.findLastIndex(
    (name, i) => (name === 'unturned' || name === 'u3ds') && names[i + 1] === 'sandbox',
  );
  return top < 0 ? undefined : top + 1;
}

/**
 * The root that a folder is, or lies in: `none` for any other place in one of the `games`' folders,
 * and undefined far from any game, where a mod is taken to be installed later.
 */
export function rootOf(folder: string, games: readonly string[]): Root | 'none' | undefined {
  const names = namesOf(folder);
  const has = (pattern: readonly string[], from: number): boolean =>
    from + pattern.length <= names.length &&
    pattern.every((name, i) => name === '*' || name.toLowerCase() === names[from + i]);
  const upTo = (depth: number): string => names.slice(0, depth).join('/');

  const app = names.lastIndexOf(APP);
  if (app >= 0) {
    if (app === names.length - 1) return 'none';
    const top = app - SERVER_ITEMS.indexOf(APP);
    return { kind: 'mod', depth: app + 2, server: has(SERVER_ITEMS, top) ? upTo(top) : undefined };
  }
  const top = gameDepthIn(names, games);
  if (top === undefined) return undefined;
  for (const [kind, pattern] of OF_GAME)
    if (has(pattern, top)) return { kind, depth: top + pattern.length };
  const own = has(['Servers', '*'], top) && OF_SERVER.find((pattern) => has(pattern, top + 2));
  return own ? { kind: 'mod', depth: top + 2 + own.length, server: upTo(top + 2) } : 'none';
}

/** A server keeps its world and its players in binary .dat files. */
export const isSave = (path: string): boolean => /(^|[\\/])(Level|Players|Worlds)[\\/]/.test(path);

const above = (path: string, levels: number): string =>
  levels === 0 ? path : above(folderOf(path), levels - 1);

/** The folders of the game, its server and its Workshop items, as far as a way leads past them. */
function landmarksOn(way: readonly Listing[]) {
  const { path } = way[way.length - 1];
  const top = way.findLastIndex(isGameFolder);
  const items = way.findLast((one) => baseName(one.path) === APP)?.path;
  const isAt = (folder: string | undefined, ending: string): folder is string =>
    !!folder && foldedPath(folder).endsWith(ending);
  // Steam keeps the game in steamapps/common, and its items in steamapps/workshop/content.
  const beside = isAt(items, `/workshop/content/${APP}`) ? above(items, 3) : undefined;
  const game = top >= 0 ? way[top].path : beside && pathIn(beside, 'common', 'Unturned');
  const inServers = top >= 0 && /^Servers$/i.test(baseName(way.at(top + 1)?.path ?? ''));
  return {
    path,
    game,
    server: isAt(items, `/workshop/steam/content/${APP}`)
      ? above(items, 4)
      : inServers
        ? way.at(top + 2)?.path
        : undefined,
    items: isAt(game, '/common/unturned')
      ? pathIn(above(game, 2), 'workshop', 'content', APP)
      : items,
  };
}

export function layoutOf(way: readonly Listing[]): Layout | undefined {
  const { path, game, server, items } = landmarksOn(way);
  if (!game && !items) return undefined;
  const root = rootOf(path, game ? [game] : []);
  const places = (folder: string | undefined, ...patterns: string[][]): Place[] =>
    folder ? patterns.map((below) => ({ folder, below })) : [];
  return {
    root: root instanceof Object ? above(path, namesOf(path).length - root.depth) : undefined,
    isWhole: path === game || path === server,
    marks: game ? [{ path: pathIn(game, MARK), text: '' }] : [],
    overriding: places(game, SANDBOX),
    others: [
      ...places(game, ['Bundles'], MAPS),
      ...(server
        ? places(server, ...OF_SERVER)
        : [
            ...places(items, ['*']),
            ...places(game, ...OF_SERVER.map((below) => ['Servers', '*', ...below])),
          ]),
    ],
  };
}

export function placesInstead(way: readonly Listing[]): string[] | undefined {
  const { game, server, items } = landmarksOn(way.slice(0, -1));
  const { path } = way[way.length - 1];
  // Steam makes an item's folder, so a new one there would be no item.
  if (items && [path, folderOf(path)].includes(items)) return [pathIn(items, '<a Workshop item>')];
  if (!game || rootOf(path, [game]) !== 'none') return undefined;
  return [
    ...(server ? [pathIn(server, 'Bundles')] : []),
    ...[['Sandbox'], ['Bundles'], ['Maps', '<a map>', 'Bundles']].map((root) =>
      pathIn(game, ...root),
    ),
  ];
}
