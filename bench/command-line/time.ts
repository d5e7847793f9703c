import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

/** Makes a process print what it has used, as the last line of its errors. */
const REPORT_USAGE = `data:text/javascript,process.on('exit',()=>console.error(JSON.stringify(process.resourceUsage())))`;

export interface Timed {
  stdout: string;
  seconds: number;
  /** Of all its threads together. */
  cpuSeconds: number;
  /** Its peak resident size. */
  megabytes: number;
}

/** Runs the built command line of a checkout. Throws if it prints no result. */
export function timeCommand(checkout: string, args: readonly string[]): Timed {
  const began = performance.now();
  const { stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', REPORT_USAGE, join(checkout, 'dist', 'cli.js'), ...args],
    { encoding: 'utf8', maxBuffer: 1e9 },
  );
  const seconds = (performance.now() - began) / 1000;
  if (!stdout) throw new Error(`skidpad ${args.join(' ')} failed:\n${stderr}`);
  const usage = JSON.parse(stderr.trimEnd().split('\n').at(-1) ?? '') as NodeJS.ResourceUsage;
  const cpuSeconds = (usage.userCPUTime + usage.systemCPUTime) / 1e6;
  return { stdout, seconds, cpuSeconds, megabytes: Math.round(usage.maxRSS / 1024) };
}
