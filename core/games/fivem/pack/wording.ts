import { baseName } from '../../../text/paths.ts';
import type { ChosenCar } from '../files/selection.ts';
import { carId } from '../files/entries.ts';
import type { Model } from './models.ts';
import { rivalsOf } from './names.ts';
import { pathSeenFrom } from './nearness.ts';
import { whyNotLoaded } from './resources.ts';
import { isStockHandling } from './stock.ts';

/** For a model whose entry is in none of the pack’s files. */
export function whyNoHandling({ name, handlingId }: Model): string {
  if (handlingId === '') return `${name} has no handlingId`;
  return isStockHandling(handlingId)
    ? `${name} uses the stock game’s handling ${handlingId}, whose values aren’t in the pack`
    : `${name} names the handling ${handlingId}, which is neither in the pack nor in the stock game`;
}

export const notACar = (name: string, type: string): string =>
  `${name} is ${/^[aeiou]/.test(type) ? 'an' : 'a'} ${type}, and the studio drives only cars`;

/** Why the game may drive the vehicle on other values than these. */
export function notesOnPack({ name, model, base, handlingFile, folder }: ChosenCar): string[] {
  const own = model && carId(model.name) === carId(name) ? model : undefined;
  const unloaded = [model?.file, base && handlingFile].map(
    (file) => file && whyNotLoaded(file, folder),
  );
  const rivals =
    base && handlingFile
      ? rivalsOf(base.name, handlingFile, folder).map(({ file }) =>
          pathSeenFrom(handlingFile, file),
        )
      : [];
  const isAstray = own && base && carId(own.handlingId) !== carId(base.name);
  return [
    ...unloaded,
    own && !handlingFile && whyNoHandling(own),
    isAstray &&
      `${baseName(own.file.path)} gives ${name} the handling ${own.handlingId || 'of no name'}, so the game doesn’t use ${base.name} for it`,
    rivals.length > 0 &&
      `${base?.name} is also defined in ${rivals.join(', ')}, and the game may take that one`,
  ].flatMap((note) => (note ? `${note}.` : []));
}
