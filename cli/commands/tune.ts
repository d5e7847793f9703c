import { targetsLike } from '../../core/analysis/studies/match.ts';
import { droppedInWords, overruled } from '../../core/analysis/studies/overrule.ts';
import { absoluteTargets } from '../../core/analysis/studies/read-target.ts';
import { textsOf } from '../../core/analysis/studies/study.ts';
import { tune } from '../../core/analysis/studies/tune.ts';
import { baseName } from '../../core/text/paths.ts';
import { deliver } from '../deliver.ts';
import { readDrive, readSetup } from '../inputs.ts';
import { WrongCall } from '../options.ts';
import { note } from '../output.ts';
import { aimOf, resultInWords, type TuneOptions } from '../tuning.ts';
import { allUsed, noteMissingControls } from '../unused.ts';
import { onWorkers } from '../workers.ts';
import { tuneAll } from './tune-all.ts';

export async function tuneToTargets(paths: string[], options: TuneOptions): Promise<void> {
  const { target: asked, like, likeVehicle, root } = options;
  if (likeVehicle !== undefined && !like) throw new WrongCall('--like-vehicle needs --like');
  if (like && (options.all || options.drive))
    throw new WrongCall(
      '--like tunes one vehicle in the built-in drives: leave out --all and --drive',
    );
  if (options.all) return tuneAll(paths, options);
  if (options.targets !== undefined) throw new WrongCall('--targets needs --all');
  if (options.class !== undefined) throw new WrongCall('--class needs --all');
  if (!asked && !like) throw new WrongCall('Say what to reach, with --target or --like');
  const setup = await allUsed(await readSetup(paths, options), root);
  const other =
    like && (await allUsed(await readSetup(like, { root, vehicle: likeVehicle }), root));
  const drive = await readDrive(options.drive);
  noteMissingControls([setup], drive);
  const aim = aimOf(options);
  const { targets, dropped, tuned } = await onWorkers(options.threads, async (workers) => {
    const { targets, dropped } = overruled(
      other ? await targetsLike(workers, setup, other, aim) : {},
      await absoluteTargets(workers, setup, asked ?? {}, drive),
    );
    if (!options.json) droppedInWords(dropped, aim).forEach(note);
    return { targets, dropped, tuned: await tune(workers, { setup, drive, targets, ...aim }) };
  });
  const json = { ...tuned, targets, ...(other && { dropped }) };
  await deliver(setup, textsOf(tuned.values), `Tune ${baseName(paths[0])}`, options, {
    json,
    words: [resultInWords(tuned, targets, options)],
  });
}
