import { join } from 'node:path';
import type { Unpacking } from '../core/vehicle/bundled.ts';
import { Bundles } from '../host/bundles/bundles.ts';
import { dataFolder } from '../host/changes/index.ts';
import { showStatus } from './output.ts';

const showProgress = (unpacking: Unpacking | undefined): void =>
  showStatus(
    unpacking ? `Unpacking ${unpacking.bundle}, once: ${Math.floor(100 * unpacking.share)}%` : '',
  );

export const bundles = new Bundles({
  // This code runs from `dist/`, beside the built worker.
  workerFile: join(import.meta.dirname, 'bundle-worker.js'),
  dataFolder: dataFolder(),
  onProgress: showProgress,
});
