import type { SourceFile } from '../../../text/source.ts';
import type { Bundled } from '../../../vehicle/bundled.ts';
import { isDatFile } from '../files/asset.ts';
import { folderAround } from '../files/mod-folder.ts';
import { summaryOf } from '../files/summary.ts';
import { assemblyOf } from '../vehicle/assembly.ts';
import { requestFor } from './find-prefab.ts';

/** A rotor's blur, and the mask that keeps the water out of a boat. */
const SEE_THROUGH = /^(Rotors\/[^/]*\/Model_1|DepthMask)(\/|$)/;

function vehicleBehind(file: SourceFile, folder: readonly SourceFile[]): SourceFile | undefined {
  if (!isDatFile(file)) return undefined;
  const { role, link } = summaryOf(file);
  if (role === 'redirector') return folderAround(file, folder).find(link, 'vehicle');
  return role === 'vehicle' ? file : undefined;
}

export const bundled: Bundled = {
  requests: (files, folder) =>
    files.flatMap((file) => {
      const vehicle = vehicleBehind(file, folder);
      return (vehicle && requestFor(vehicle, folder)) ?? [];
    }),

  modelPaths(setup) {
    const { parts, wheels } = assemblyOf(setup);
    const entries = parts.vehicle.wheels;
    return {
      prefab: parts.prefab?.path,
      hidden: SEE_THROUGH,
      wheelModels: wheels.map(({ index }) =>
        entries ? entries[index].keys.ModelPath.value : `Wheels/Wheel_${index}`,
      ),
    };
  },
};
