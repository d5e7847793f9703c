import { call } from '../store/bridge.ts';
import { followDisk } from '../store/folder.ts';
import { inform } from '../store/notices.ts';
import { resetBaseline } from '../store/sides.ts';
import { studio } from '../store/state.ts';

/** A follows B, unless the user chose it: a guess against the real vehicle would look like an edit. */
async function driveAgain(): Promise<void> {
  await followDisk([]);
  if (studio().baseline?.origin === 'saved') await resetBaseline();
}

export async function retryBundles(): Promise<void> {
  await call('retryBundles', undefined);
  await driveAgain();
}

export async function locateStockBundle(): Promise<void> {
  const title = 'Choose Unturned’s folder, or the one that holds core.masterbundle';
  const folder = await call('pick', { kind: 'folder', title });
  if (!folder) return;
  const { file, vehicles } = await call('nameStockBundle', folder);
  inform(`Found ${vehicles} of the game’s vehicles in ${file}`);
  await driveAgain();
}
