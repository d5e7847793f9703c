import type { Rotation, Triple } from '../physics/vector.ts';

// What a prefab looks like. Axes are Unity's, which are left-handed: x right, y up, z forward.

export interface Mesh {
  /** x, y and z of each vertex, on its object's axes. */
  positions: Float32Array;
  /** u and v of each vertex. */
  uvs?: Float32Array;
  /** Three to a triangle, clockwise as seen from outside. */
  indices: Uint32Array;
  /** Stretches of `indices`, one for each material. */
  groups: { start: number; count: number }[];
}

/** Most are palettes of a few pixels, to be sampled without smoothing. */
export interface Texture {
  width: number;
  height: number;
  /** Four bytes to a pixel, in sRGB, bottom row first, as UVs count. */
  rgba: Uint8Array;
}

export interface Material {
  /** Red, green, blue and alpha, from 0 to 1, in sRGB. It multiplies the texture. */
  colour: [number, number, number, number];
  /** An index into the model's textures. */
  texture?: number;
}

/** A mesh on the root's axes: scale it, then turn it, then move it. */
export interface ModelPart {
  /** Names from the root down, such as `Wheels/Wheel_0/Model_0`. */
  path: string;
  position: Triple;
  rotation: Rotation;
  scale: Triple;
  /** An index into the model's meshes. */
  mesh: number;
  /** One for each of the mesh's groups. */
  materials: Material[];
}

/** What is drawn from near by: nothing that is switched off, and no lower level of detail. */
export interface Model {
  parts: ModelPart[];
  meshes: Mesh[];
  textures: Texture[];
  /** Why a part is missing, or is drawn without its texture. */
  omissions: string[];
}

/** Of one model. Parts and textures past them are left out, and named among the omissions. */
export const MODEL_LIMITS = {
  parts: 2000,
  vertices: 2_000_000,
  indices: 12_000_000,
  pixels: 20_000_000,
} as const;
