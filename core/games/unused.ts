import { baseName } from '../text/paths.ts';
import type { SourceFile } from '../text/source.ts';
import { didYouMean } from '../text/suggest.ts';
import type { Choices } from '../vehicle/choices.ts';
import type { Game, Setup } from '../vehicle/game.ts';
import type { VehicleInfo } from '../vehicle/vehicle.ts';
import { choicesOf } from './choices.ts';
import { surveyFolder } from './files.ts';
import { GAMES } from './registry.ts';
import { gameOf, settingFor } from './setup.ts';
import { settingNamed } from './studio-files.ts';

// What a user gave that changes nothing for a vehicle, each with why, and with what would.

const same = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** By the choice's name, or by the key of `set`. `folder` is searched for a vehicle that was meant. */
export function unusedIn(
  setup: Setup,
  info: VehicleInfo,
  folder: readonly SourceFile[] = [],
): Map<string, string> {
  const game = gameOf(setup);
  const unused = new Map<string, string>();
  for (const [name, value] of Object.entries(choicesOf(setup)) as [keyof Choices, string][]) {
    if (info.choices.some(({ option }) => option === name)) continue;
    if (name !== 'vehicle') unused.set(name, whyNoOption(name, game, info));
    else if (!same(value, info.name) && !same(value, info.id))
      unused.set(name, whyNoVehicle(value, info, folder));
  }
  for (const key of Object.keys(setup.set ?? {})) {
    const setting = settingFor(game, key);
    const why = setting && whyUnread(setting, game, info);
    if (why) unused.set(key, why);
  }
  return unused;
}

/** Nothing if the vehicle reads this setting. */
export function whyUnread(setting: string, game: Game, info: VehicleInfo): string | undefined {
  if (info.fields.some(({ key }) => key === setting)) return undefined;
  const when = settingNamed(game, setting)?.noEffect;
  const read = info.fields.flatMap(({ key }) => settingNamed(game, key)?.name ?? []);
  const near = didYouMean(setting, read);
  return [
    when ? `${setting} has no effect ${when}.` : `Nothing of ${info.name} rests on ${setting}.`,
    near ? `Did you mean ${near}?` : [],
  ]
    .flat()
    .join(' ');
}

function whyNoOption(name: keyof Choices, game: Game, info: VehicleInfo): string {
  const owner = GAMES.find(({ options }) => options?.some((option) => option.name === name));
  const why =
    owner && owner !== game
      ? `It is for ${owner.title}, and ${info.name} is of ${game.title}.`
      : ((settingNamed(game, name) && whyUnread(name, game, info)) ??
        `${info.name} has no ${name} to choose.`);
  const others = info.choices.map(({ option }) => option);
  return others.length > 0 ? `${why} What can be chosen for it: ${others.join(', ')}.` : why;
}

function whyNoVehicle(wanted: string, info: VehicleInfo, folder: readonly SourceFile[]): string {
  const files = new Map<string, string>();
  for (const { role, name, file } of surveyFolder(folder))
    if (role === 'vehicle') files.set(name, file).set(baseName(file).replace(/\.\w+$/, ''), file);
  const file = files.get(didYouMean(wanted, files.keys()) ?? '');
  const instead = file ? `give its file, ${baseName(file)}` : 'give its own file';
  return `The file holds one vehicle, ${info.name}. For "${wanted}", ${instead}.`;
}
