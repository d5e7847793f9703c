import { execFileSync } from 'node:child_process';
import { mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkFile, surveyFolder } from '../core/games/files.ts';
import { EXTENSIONS } from '../core/games/index.ts';
import { EXAMPLES } from '../core/games/unturned/files/examples.ts';
import { scanFolder } from '../host/scan.ts';

const SIZES = [1000, 10_000];
const VEHICLES_PER_PROFILE = 49;

const guid = (n: number): string => `a${n.toString(16).padStart(31, '0')}`;

/** Copies of the geared example and its profile, each with its own GUID and folder. */
async function generate(root: string, assets: number): Promise<void> {
  const [vehicle, profile] = EXAMPLES[0].files;
  for (let n = 0; n < assets; n++) {
    const place = n % (VEHICLES_PER_PROFILE + 1);
    const name = `Asset_${n}`;
    const text = (place === 0 ? profile : vehicle).text
      .replace(/GUID \w+/, `GUID ${guid(n)}`)
      .replace(/Physics_Profile \w+/, `Physics_Profile ${guid(n - place)}`);
    await mkdir(join(root, name));
    await writeFile(join(root, name, `${name}.dat`), text);
    if (place > 0) await writeFile(join(root, name, 'English.dat'), `Name Car ${n}\n`);
  }
}

/** The peer: the least that any tool must do. */
async function readOnly(root: string): Promise<void> {
  for (const path of await readdir(root, { recursive: true }))
    if (path.endsWith('.dat')) readFileSync(join(root, path), 'utf8');
}

export async function measureFolder(root: string): Promise<Record<string, number>> {
  let resident = 0;
  async function timed<Result>(work: () => Result): Promise<[Awaited<Result>, number]> {
    const start = performance.now();
    const result = await work();
    const ms = Math.round(performance.now() - start);
    resident = Math.max(resident, process.memoryUsage.rss());
    return [result, ms];
  }
  const [, plain] = await timed(() => readOnly(root));
  const [{ files }, scan] = await timed(() => scanFolder(root, { extensions: EXTENSIONS }));
  const [entries, survey] = await timed(() => surveyFolder(files));
  const [, check] = await timed(() => files.flatMap((file) => checkFile(file, files)));
  return {
    assets: entries.length,
    'plain read, ms': plain,
    'scan, ms': scan,
    'survey, ms': survey,
    'check, ms': check,
    '(scan + survey) ÷ plain': Number(((scan + survey) / plain).toFixed(1)),
    'resident MB': Math.round(resident / 2 ** 20),
  };
}

/** This process also holds the bundler, whose memory would be counted. */
function measureInNewProcess(root: string): unknown {
  const code =
    'import(process.argv[1]).then((bench) => bench.measureFolder(process.argv[2]))' +
    '.then((row) => console.log(JSON.stringify(row)))';
  const args = ['--eval', code, import.meta.url, root];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
}

export default async function folderBench(): Promise<void> {
  const rows = [];
  for (const assets of SIZES) {
    const root = await mkdtemp(join(tmpdir(), 'skidpad-bench-'));
    try {
      await generate(root, assets);
      rows.push(measureInNewProcess(root));
    } finally {
      await rm(root, { recursive: true });
    }
  }
  console.log('An Unturned mod folder, beside reading its files and doing nothing with them');
  console.table(rows);
}
