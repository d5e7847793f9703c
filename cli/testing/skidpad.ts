import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { scratch } from '../../host/testing/scratch.ts';

export const ROOT = join(import.meta.dirname, '..', '..');

const GUID = 'a1b2c3d4e5f60718293a4b5c6d7e8f90';

export const VAN = `GUID 00112233445566778899aabbccddeeff
Type Vehicle
Physics_Profile ${GUID}
Speed_Max 12
Speed_Min -5
Fuel 1000
Brake 30
`;

export const profile = (body, guid = GUID) => `Metadata
{
\tGUID ${guid}
\tType SDG.Unturned.VehiclePhysicsProfileAsset, Assembly-CSharp
}
Asset
{
\t${body}
}
`;

/** A small mod in `Bundles`, with a van that uses the profile Grip, and a way to call the command there. */
export function workshop(extra = {}) {
  const at = scratch({
    'Bundles/Van/Van.dat': VAN,
    'Bundles/Van/English.dat': 'Name Bread Van',
    'Bundles/Grip/Grip.dat': profile('Wheel_Mass 4\r\n\t// why\n\tRoot_Drag_Multiplier 0.5'),
    ...extra,
  });
  const env = { ...process.env, SKIDPAD_DATA: scratch()() };
  const run = (...args) => {
    const bin = join(ROOT, 'bin', 'skidpad.js');
    const options = { cwd: at(), env, encoding: 'utf8', maxBuffer: 1e9 };
    const { status, stdout, stderr } = spawnSync(process.execPath, [bin, ...args], options);
    expect(stderr, 'no stack, and no fault of ours').not.toMatch(/^\s+at |fault in Skidpad/m);
    return { status, stdout, stderr };
  };
  /** A call that must succeed and print nothing but one JSON value. */
  const json = (...args) => {
    const { status, stdout, stderr } = run(...args, '--json');
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    return JSON.parse(stdout);
  };
  return { at, env, run, json, read: (path) => readFileSync(at(path), 'utf8') };
}

export const van = join('Bundles', 'Van', 'Van.dat');
export const grip = join('Bundles', 'Grip', 'Grip.dat');
