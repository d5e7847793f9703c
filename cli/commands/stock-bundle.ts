import { InputError } from '../../core/text/input-error.ts';
import { bundles } from '../bundles.ts';
import { absolute } from '../names.ts';
import type { OutputOptions } from '../options.ts';
import { counted, print, printJson } from '../output.ts';

export async function stockBundle(
  named: string | undefined,
  { forget, json }: OutputOptions & { forget?: boolean },
): Promise<void> {
  if (forget) await bundles.stock.forget();
  const found = await (named === undefined
    ? bundles.readStock()
    : bundles.nameStock(absolute(named)));
  if (!found && !forget)
    throw new InputError('Steam has no Unturned here. Give the path of its core.masterbundle');
  if (json) printJson(found ?? null);
  else print(found ? `${found.file}: ${counted(found.vehicles, 'vehicle')}` : 'No stock bundle');
}
