import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { BundleContent, car } from '../../core/unity/bundle/testing/write-prefab.ts';
import { expect, KESTREL } from '../support/index.ts';
import { Studio } from '../support/studio.ts';
import { attach } from './attach.ts';

/** What a command prints. It must succeed. */
export function output([program, ...args], options = {}) {
  // Windows runs a .cmd file only through its shell.
  const shell = program.endsWith('.cmd');
  const [first, ...rest] = [program, ...args].map((word) => (shell ? `"${word}"` : word));
  const { status, stdout, stderr } = spawnSync(first, rest, {
    encoding: 'utf8',
    shell,
    maxBuffer: Infinity,
    ...options,
  });
  expect(status, `${stdout?.slice(-2000)}\n${stderr}`).toBe(0);
  return stdout;
}

/** Puts the Kestrel's prefab in an LZMA bundle of the mod. */
export function withBundle(mod) {
  const bundle = new BundleContent().prefab('assets/mod/vehicles/kestrel/vehicle.prefab', car());
  writeFileSync(
    mod('MasterBundle.dat'),
    'Asset_Bundle_Name cars.masterbundle\nAsset_Prefix Assets/Mod\n',
  );
  writeFileSync(mod('cars.masterbundle'), bundle.write({ compression: 'lzma' }));
  return mod;
}

/**
 * Reads a bundle, checks, compares, sweeps on worker threads, exports, and reads the export back.
 * `skidpad` is the command, or a function that runs it and gives its output.
 */
export function tuneInTerminal(skidpad, mod) {
  const call = Array.isArray(skidpad) ? (...args) => output([...skidpad, ...args]) : skidpad;
  const json = (...args) => JSON.parse(call(...args, '--json'));
  expect(json('resolve', mod(KESTREL)).values['wheels.0.radius'].source).toContain(
    'cars.masterbundle',
  );
  expect(json('check', mod()).files).toBeGreaterThan(5);
  const drag = 'Root_Drag_Multiplier';
  const { topSpeed } = json('compare', mod(KESTREL), '--vs-set', `${drag}=3`).metrics;
  expect(topSpeed.b).toBeLessThan(topSpeed.a);
  const [run] = json('sweep', mod(KESTREL), '--vary', `${drag}=3:3:1`).runs;
  expect(run.metrics.topSpeed).toBe(topSpeed.b);
  const { file } = json('export', mod(KESTREL), `--set=${drag}=3`, '--name=Slow', '--out', mod());
  expect(json('drive', mod(KESTREL), file).metrics.topSpeed).toBe(topSpeed.b);
}

/** Opens a vehicle, changes its profile, sees B move while A stays, and exports. */
export async function tuneInWindow(command, sandbox, env) {
  const mod = withBundle(sandbox.mod());
  const { page, child, close } = await attach([...command, mod(KESTREL)], sandbox.userData, env);
  try {
    // Only what works through the page can be used: there is no line to the main process.
    const studio = new Studio({ process: () => child }, page);
    const topSpeed = (side) => studio.figure('topSpeed', side);
    for (const side of ['a', 'b']) await expect(topSpeed(side)).toHaveText(/\d/);
    await studio.settled();
    await expect(studio.lines('Torque against RPM', 'b').first()).toHaveAttribute('d', /^M/);
    const before = await topSpeed('a').innerText();

    await studio.tab(/Road_Tune/).click();
    await studio.replace('Root_Drag_Multiplier 0.8', 'Root_Drag_Multiplier 3');
    await expect(topSpeed('b')).not.toHaveText(before);
    await expect(topSpeed('b')).toHaveText(/\d/);
    await expect(topSpeed('a')).toHaveText(before);

    await page
      .getByRole('button', { name: /^Export/ })
      .first()
      .click();
    const dialog = page.getByRole('dialog');
    await dialog.getByLabel('Name').fill('Heavy');
    await dialog
      .getByText(/Heavy\.dat/)
      .first()
      .waitFor();
    await dialog.getByRole('button', { name: 'Export', exact: true }).click();
    await dialog.getByText('/reload').first().waitFor();
    expect(readFileSync(mod('Profiles', 'Heavy', 'Heavy.dat'), 'utf8')).toMatch(
      /Root_Drag_Multiplier 3\s/,
    );
    expect(studio.errors).toEqual([]);
  } finally {
    await close();
  }
}
