import { LuaFactory } from 'wasmoon';
import { evaluate } from '../core/analysis/evaluate.ts';
import { runHere } from '../core/analysis/jobs.ts';
import { fleet } from '../core/analysis/studies/fleet.ts';
import { median } from '../core/analysis/studies/outliers.ts';
import { builtInDrive } from '../core/drives/built-in.ts';
import { readLua } from '../core/formats/lua/read.ts';
import { checkFile, editFile, surveyFolder } from '../core/games/files.ts';
import { applyEdits } from '../core/text/edits.ts';
import type { SourceFile } from '../core/text/source.ts';
import { garage } from './fivem/garage.ts';

const ROUNDS = 7;

function timed(act: () => unknown): number {
  const start = performance.now();
  act();
  return performance.now() - start;
}

/** The cost of a car should not depend on how many others share its config. */
async function fleetWithSet(): Promise<void> {
  const perCar = async (cars: number): Promise<number> => {
    const folder = [{ path: `fleet${cars}/vehicle_config.lua`, text: garage(cars) }];
    const options = { set: { 'engine.power': '0.3' } };
    const start = performance.now();
    const entries = surveyFolder(folder);
    await fleet({ run: runHere }, { folder, entries, options, metrics: ['zeroTo100'] });
    return (performance.now() - start) / cars;
  };
  await perCar(50);
  const [few, many] = [await perCar(100), await perCar(1000)];
  console.table({
    'fleet --set': {
      'ms a car, of 100': Number(few.toFixed(1)),
      'ms a car, of 1,000': Number(many.toFixed(1)),
      ratio: Number((many / few).toFixed(2)),
    },
  });
}

/** Configs of 100 and 1,000 cars, on one thread, beside a real Lua 5.4 that only loads and runs them. */
export default async function fivem(): Promise<void> {
  const lua = await new LuaFactory().createEngine();
  const launch = builtInDrive('launch');
  const rows = [100, 1000].map((cars) => {
    const text = garage(cars);
    const vehicle = `car${cars}`;
    let copies = 0;
    // A text that was read before would come from the reader's memory.
    const fresh = (): SourceFile => ({
      path: 'vehicle_config.lua',
      text: `-- ${copies++}\n${text}`,
    });
    const checkAndDrive = (file: SourceFile): void => {
      checkFile(file);
      evaluate({ files: [file], vehicle }, launch);
    };
    const rounds = Array.from({ length: ROUNDS }, (_, round) => {
      const file = fresh();
      lua.global.set('source', file.text);
      return {
        peer: timed(() => lua.doStringSync('load(source, "config", "t", {})()')),
        read: timed(() => readLua(fresh().text)),
        open: timed(() => {
          surveyFolder([file]);
          checkAndDrive(file);
        }),
        edit: timed(() => {
          const key = `${vehicle}.engine.torqueCurve.40.torque`;
          const edits = editFile(file, key, String(500 + round));
          checkAndDrive({ ...file, text: applyEdits(file.text, edits) });
        }),
      };
    });
    const [peer, read, open, edit] = (['peer', 'read', 'open', 'edit'] as const).map((name) =>
      median(rounds.map((round) => round[name])),
    );
    return {
      cars,
      MB: Number((text.length / 1e6).toFixed(1)),
      'wasmoon, ms': Math.round(peer),
      'read, ms': Math.round(read),
      'read ÷ wasmoon': Number((read / peer).toFixed(1)),
      'list, check, drive, ms': Math.round(open),
      'edit, check, drive, ms': Math.round(edit),
    };
  });
  lua.global.close();
  console.table(rows);
  await fleetWithSet();
}
