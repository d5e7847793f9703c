import { sum } from 'd3-array';
import {
  Box3,
  BufferAttribute,
  BufferGeometry,
  Color,
  DataTexture,
  Group,
  Matrix4,
  Mesh,
  MeshLambertMaterial,
  RepeatWrapping,
  SRGBColorSpace,
  Vector3,
} from 'three';
import type { Material, Model, ModelPart, Texture } from '../../../core/unity/model.ts';
import type { Appearance } from '../../../core/vehicle/bundled.ts';
import { placeOf, turnOf } from './axes.ts';
import { inLayer, LAYER } from './layers.ts';
import { cutSmall, painted } from './shapes.ts';

/** The most triangles that each painter draws at a pace that can be driven. */
const MOST_TRIANGLES = { webGl: 1_000_000, svg: 12_000 };
/** In SVG, a model with fewer than this is cut finer, which sorts better. */
const COARSE = 4000;
/** A body that is this many times longer or shorter than its colliders isn't the vehicle's. */
const MISFIT = 4;

/** A vehicle's own meshes, from the prefab's origin. */
export interface OwnModel {
  body: Group;
  /** By the wheel's index. Its meshes are measured from its hub. */
  wheels: Map<number, { hub: Vector3; meshes: Group }>;
}

export interface Fitting {
  isWebGl: boolean;
  /** Of its colliders. */
  length: number;
  /** Takes the place of the model's own materials. */
  ghost?: MeshLambertMaterial;
}

function isSound({ meshes, parts }: Model): boolean {
  return (
    parts.every(({ position, rotation, scale }) =>
      [...position, ...rotation, ...scale].every(Number.isFinite),
    ) &&
    meshes.every(
      ({ positions, indices }) =>
        positions.every(Number.isFinite) && indices.every((index) => 3 * index < positions.length),
    )
  );
}

/** One geometry for each of its materials, on the scene's axes. */
function geometriesOf(part: ModelPart, model: Model): BufferGeometry[] {
  const { positions, uvs, indices, groups } = model.meshes[part.mesh];
  const matrix = new Matrix4().compose(
    placeOf(part.position),
    turnOf(part.rotation),
    placeOf(part.scale),
  );
  const corners = new BufferAttribute(positions.slice(), 3).applyMatrix4(matrix);
  const uv = uvs && new BufferAttribute(uvs, 2);
  return groups.map(({ start, count }) => {
    const order = indices.slice(start, start + count);
    // A mirror turns every triangle inside out.
    if (matrix.determinant() < 0) order.reverse();
    const geometry = new BufferGeometry().setIndex(new BufferAttribute(order, 1));
    if (uv) geometry.setAttribute('uv', uv);
    return geometry.setAttribute('position', corners);
  });
}

/** A texture's alpha often holds something other than opacity, so it is left out. */
function textureOf({ width, height, rgba }: Texture): DataTexture {
  const texture = new DataTexture(
    rgba.map((byte, i) => (i % 4 === 3 ? 255 : byte)),
    width,
    height,
  );
  texture.colorSpace = SRGBColorSpace;
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.needsUpdate = true;
  return texture;
}

/** SVG has no textures, so each triangle takes the colour at its middle. For a palette, that loses nothing. */
function withTextureBaked(
  geometry: BufferGeometry,
  { width, height, rgba }: Texture,
): BufferGeometry {
  const uv = geometry.getAttribute('uv');
  const texel = (axis: number, face: number, size: number): number => {
    const middle = sum([0, 1, 2], (corner) => uv.getComponent(3 * face + corner, axis)) / 3;
    return Math.min(size - 1, Math.floor((middle - Math.floor(middle)) * size));
  };
  return painted(geometry, (_, face) => {
    const at = 4 * (texel(1, face, height) * width + texel(0, face, width));
    return new Color().setRGB(
      rgba[at] / 255,
      rgba[at + 1] / 255,
      rgba[at + 2] / 255,
      SRGBColorSpace,
    );
  });
}

/** The model, or why it can't be drawn. */
export function fitModel(
  model: Appearance,
  { isWebGl, length, ghost }: Fitting,
): OwnModel | string {
  const triangles = sum(model.parts, ({ mesh }) => model.meshes[mesh].indices.length / 3);
  if (triangles > MOST_TRIANGLES[isWebGl ? 'webGl' : 'svg'])
    return `has ${triangles.toLocaleString('en')} triangles, too many to draw${isWebGl ? '' : ' without WebGL'}`;
  if (!isSound(model)) return 'is damaged';
  const maps = isWebGl && !ghost ? model.textures.map(textureOf) : [];

  function meshOf(whole: BufferGeometry, { colour, texture }: Material): Mesh {
    if (ghost) return inLayer(new Mesh(whole, ghost), LAYER.seeThrough);
    const [red, green, blue, alpha] = colour;
    // An alpha of 0 belongs to a shader that ignores it.
    const isGlass = alpha > 0 && alpha < 1;
    const material = new MeshLambertMaterial({
      color: new Color().setRGB(red, green, blue, SRGBColorSpace),
      opacity: isGlass ? alpha : 1,
      depthWrite: !isGlass,
      transparent: true,
      flatShading: true,
    });
    const isTextured = texture !== undefined && whole.hasAttribute('uv');
    if (isWebGl) {
      if (isTextured) material.map = maps[texture];
      return inLayer(new Mesh(whole, material), isGlass ? LAYER.seeThrough : LAYER.vehicle);
    }
    const loose = triangles < COARSE ? cutSmall(whole, length) : whole.toNonIndexed();
    material.vertexColors = isTextured;
    const geometry = isTextured ? withTextureBaked(loose, model.textures[texture]) : loose;
    return inLayer(new Mesh(geometry, material), LAYER.vehicle);
  }

  const own: OwnModel = { body: new Group(), wheels: new Map() };
  for (const part of model.parts) {
    if (part.wheel !== undefined && !own.wheels.has(part.wheel))
      own.wheels.set(part.wheel, { hub: new Vector3(), meshes: new Group() });
    const group = own.wheels.get(part.wheel ?? -1)?.meshes ?? own.body;
    for (const [index, geometry] of geometriesOf(part, model).entries())
      group.add(meshOf(geometry, part.materials[index]));
  }
  const size = new Box3().setFromObject(own.body).getSize(new Vector3()).z;
  if (size === 0) return 'has no body that can be read';
  if (size * MISFIT < length || size > MISFIT * length) return 'doesn’t fit its colliders';
  for (const { hub, meshes } of own.wheels.values())
    meshes.position.sub(new Box3().setFromObject(meshes).getCenter(hub));
  return own;
}
