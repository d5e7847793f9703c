import { byte, int, pointer, serialize, unityFs } from './write-bundle.ts';

// Prefabs for `write-bundle.ts`. A game object is `{ name, at, scale, active, components, children }`,
// and a component or an asset is `[classId, fields]`.

const xyz = ([x, y, z]) => ({ x, y, z });
const floats = (numbers) => new Uint8Array(new Float32Array(numbers).buffer);

const STREAM = 'CAB-test.resS';
const streamed = (offset, size) => ({
  offset: int(offset),
  size: int(size),
  path: size ? `archive:/CAB-test/${STREAM}` : '',
});

export class BundleContent {
  objects = [];
  keys = [];
  stream = Buffer.alloc(0);

  /** IDs are signed and exceed 2^53, as real ones do. */
  add([classId, fields]) {
    const count = BigInt(this.objects.length + 1);
    const id = (count % 2n ? 1n : -1n) * (2n ** 60n + count);
    this.objects.push({ id, classId, fields });
    return pointer(id);
  }

  /** The `m_StreamData` of bytes that are put in the streamed entry. */
  streamOf(bytes) {
    this.stream = Buffer.concat([this.stream, bytes]);
    return streamed(this.stream.length - bytes.length, bytes.length);
  }

  place(node, father = pointer(0)) {
    const { name, at = [0, 0, 0], scale = [1, 1, 1], components = [], children = [] } = node;
    const object = { m_Component: [], m_Name: name, m_IsActive: byte(node.active ?? true) };
    const m_GameObject = this.add([1, object]);
    const transform = {
      m_GameObject,
      m_LocalRotation: { x: 0, y: 0, z: 0, w: 1 },
      m_LocalPosition: xyz(at),
      m_LocalScale: xyz(scale),
      m_Children: [],
      m_Father: father,
    };
    const own = this.add([4, transform]);
    // A first child that is null gives every transform's list one shape.
    transform.m_Children = [pointer(0), ...children.map((child) => this.place(child, own).own)];
    const attached = components.map(([classId, fields]) =>
      this.add([classId, { m_GameObject, ...fields }]),
    );
    object.m_Component = [own, ...attached].map((component) => ({ component }));
    return { m_GameObject, own };
  }

  prefab(key, root) {
    const { m_GameObject, own } = this.place(root);
    for (const asset of [own, m_GameObject]) this.keys.push({ first: key, second: { asset } });
    return this;
  }

  entries(options = {}) {
    const m_PreloadTable = this.objects.map(({ id }) => pointer(id));
    const fields = { m_Name: 'test', m_PreloadTable, m_Container: this.keys };
    const bytes = serialize([...this.objects, { id: 1n, classId: 142, fields }], options);
    return [
      { name: 'CAB-test', bytes },
      { name: STREAM, bytes: this.stream },
    ];
  }

  write(options = {}) {
    return unityFs(this.entries(options), options);
  }
}

const SOLID = { m_IsTrigger: byte(0), m_Enabled: byte(1) };
const friction = (extremum, asymptote, value) => ({
  ...{ m_ExtremumSlip: extremum, m_ExtremumValue: 1, m_AsymptoteSlip: asymptote },
  ...{ m_AsymptoteValue: value, m_Stiffness: 1 },
});

const rigidbody = (m_Mass = 1) => [54, { m_Mass, m_Drag: 0.5, m_AngularDrag: 0.1 }];
export const box = (size, centre) => [65, { ...SOLID, m_Size: xyz(size), m_Center: xyz(centre) }];
const sphere = (m_Radius, centre) => [135, { ...SOLID, m_Radius, m_Center: xyz(centre) }];
export const meshCollider = (m_Mesh) => [64, { ...SOLID, m_Convex: byte(1), m_Mesh }];
const wheel = (m_Radius = 0.6) => [
  146,
  {
    ...{ m_Center: xyz([0, 0, 0]), m_Radius },
    m_SuspensionSpring: { spring: 25, damper: 1, targetPosition: 0.1 },
    ...{ m_SuspensionDistance: 0.3, m_ForceAppPointDistance: 0.1 },
    ...{ m_Mass: 1, m_WheelDampingRate: 0.25 },
    ...{ m_ForwardFriction: friction(0.4, 0.8, 0.5), m_SidewaysFriction: friction(0.2, 0.5, 0.75) },
    m_Enabled: byte(1),
  },
];

/** `keys` are `[time, value, slope]`. */
const torqueCurve = (keys) => [
  114,
  {
    m_Enabled: byte(1),
    m_Name: '',
    engineRpmToTorqueCurve: {
      m_Curve: keys.map(([time, value, slope]) => ({
        ...{ time, value, inSlope: slope, outSlope: slope },
        ...{ weightedMode: int(0), inWeight: 0, outWeight: 0 },
      })),
    },
  },
];

export const drawn = (m_Mesh, ...m_Materials) => [
  [33, { m_Mesh }],
  [23, { m_Enabled: byte(1), m_Materials }],
];

export const material = (m_Texture, [r, g, b, a] = [1, 1, 1, 1]) => [
  21,
  {
    m_SavedProperties: {
      m_TexEnvs: [{ first: '_MainTex', second: { m_Texture } }],
      m_Colors: [{ first: '_Color', second: { r, g, b, a } }],
    },
  },
];

export const texture = (width, height, format, pixels, more = {}) => [
  28,
  {
    ...{ m_Width: int(width), m_Height: int(height), m_TextureFormat: int(format) },
    ...{ m_MipCount: int(1), 'image data': Uint8Array.from(pixels), m_StreamData: streamed(0, 0) },
    ...more,
  },
];

export const channel = (stream, offset, format, dimension) => ({
  ...{ stream: byte(stream), offset: byte(offset) },
  ...{ format: byte(format), dimension: byte(dimension) },
});

export const subMesh = (firstByte, indexCount, baseVertex = 0) => ({
  ...{ firstByte: int(firstByte), indexCount: int(indexCount) },
  ...{ topology: int(0), baseVertex: int(baseVertex) },
});

export function packedBits(integers, bits, m_Start = 0, m_Range = 0) {
  const all = integers.reduce((sum, n, i) => sum | (BigInt(n) << BigInt(i * bits)), 0n);
  const length = Math.ceil((integers.length * bits) / 8);
  const m_Data = Uint8Array.from({ length }, (_, i) => Number((all >> BigInt(8 * i)) & 255n));
  return { m_NumItems: int(integers.length), m_Range, m_Start, m_Data, m_BitSize: byte(bits) };
}

/** With `content`, its vertices are streamed. */
export function mesh(positions, indices, more = {}, content = undefined) {
  const vertices = floats(positions);
  return [
    43,
    {
      m_SubMeshes: [subMesh(0, indices.length)],
      m_IndexFormat: int(0),
      m_IndexBuffer: new Uint8Array(Uint16Array.from(indices).buffer),
      m_VertexData: {
        m_VertexCount: int(positions.length / 3),
        m_Channels: [channel(0, 0, 0, 3)],
        m_DataSize: content ? new Uint8Array(0) : vertices,
      },
      m_StreamData: content ? content.streamOf(vertices) : streamed(0, 0),
      ...more,
    },
  ];
}

export const TETRAHEDRON = [
  [0, 0, 0, 2, 0, 0, 0, 1, 0, 0, 0, 4],
  [0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3],
];

/** A car with four wheels, laid out as Unturned wants it. */
export function car({ mass = 1, radius = 0.6, components = [], children = [] } = {}) {
  const tyres = [0, 1, 2, 3].map((n) => ({
    name: `Tire_${n}`,
    at: [n % 2 ? 1.1 : -1.1, 0.3, n < 2 ? 1.4 : -1.4],
    components: [wheel(radius)],
  }));
  return {
    name: 'Vehicle',
    components: [rigidbody(mass), box([2.5, 1, 4.5], [0, 0.6, 0]), ...components],
    children: [{ name: 'Tires', children: tyres }, ...children],
  };
}

/** A car with one of everything that is read. */
export function fullCar(key = 'assets/mod/car/vehicle.prefab', content = new BundleContent()) {
  const shape = content.add(mesh(...TETRAHEDRON, {}, content));
  const paint = content.add(material(content.add(texture(2, 1, 3, [255, 0, 0, 0, 0, 255]))));
  const curve = torqueCurve([
    [0, 0.5, 0.5],
    [1, 1, 0.5],
  ]);
  return content.prefab(
    key,
    car({
      components: [sphere(0.5, [0, 1, 2])],
      children: [
        {
          name: 'Model_0',
          at: [0, 1, 0],
          components: [...drawn(shape, paint), meshCollider(shape)],
        },
        { name: 'Wheels', children: [{ name: 'Wheel_2', components: drawn(shape, paint) }] },
        { name: 'Cog', at: [0, -0.25, 0.5] },
        { name: 'Engine', active: false, components: [curve] },
      ],
    }),
  );
}
