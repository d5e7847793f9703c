import { LIMITS } from '../../text/limits.ts';
import { Cursor, textOf } from './cursor.ts';
import { damaged } from './refusal.ts';

/** A field of a class. A bundle describes each class that it holds, so no layout is assumed. */
export interface TypeNode {
  type: string;
  name: string;
  /** In bytes, for a number. */
  size: number;
  /** Its second child is the item. */
  isArray: boolean;
  /** What follows it starts on a multiple of four bytes. */
  aligned: boolean;
  children: TypeNode[];
}

const ALIGNED = 0x4000;
const IN_COMMON_NAMES = 0x80000000;

/** Unity's own table of names, which a tree addresses by offset. */
const COMMON_NAMES =
  `AABB|AnimationClip|AnimationCurve|AnimationState|Array|Base|BitField|bitset|bool|char|ColorRGBA|
Component|data|deque|double|dynamic_array|FastPropertyName|first|float|Font|GameObject|
Generic Mono|GradientNEW|GUID|GUIStyle|int|list|long long|map|Matrix4x4f|MdFour|MonoBehaviour|
MonoScript|m_ByteSize|m_Curve|m_EditorClassIdentifier|m_EditorHideFlags|m_Enabled|m_ExtensionPtr|
m_GameObject|m_Index|m_IsArray|m_IsStatic|m_MetaFlag|m_Name|m_ObjectHideFlags|m_PrefabInternal|
m_PrefabParentObject|m_Script|m_StaticEditorFlags|m_Type|m_Version|Object|pair|PPtr<Component>|
PPtr<GameObject>|PPtr<Material>|PPtr<MonoBehaviour>|PPtr<MonoScript>|PPtr<Object>|PPtr<Prefab>|
PPtr<Sprite>|PPtr<TextAsset>|PPtr<Texture>|PPtr<Texture2D>|PPtr<Transform>|Prefab|Quaternionf|
Rectf|RectInt|RectOffset|second|set|short|size|SInt16|SInt32|SInt64|SInt8|staticvector|string|
TextAsset|TextMesh|Texture|Texture2D|Transform|TypelessData|UInt16|UInt32|UInt64|UInt8|
unsigned int|unsigned long long|unsigned short|vector|Vector2f|Vector3f|Vector4f|
m_ScriptingClassIdentifier|Gradient|Type*|int2_storage|int3_storage|BoundsInt|
m_CorrespondingSourceObject|m_PrefabInstance|m_PrefabAsset|FileSize|Hash128|`.replaceAll('\n', '');

const LONGEST_NAME = 512;

function nameAt(offset: number, names: Uint8Array): string {
  if (offset >= IN_COMMON_NAMES) {
    // A newer Unity's table is longer. Its further names are of fields that aren't wanted here.
    const start = offset - IN_COMMON_NAMES;
    return COMMON_NAMES.slice(start, COMMON_NAMES.indexOf('|', start));
  }
  const bytes = names.subarray(offset, offset + LONGEST_NAME);
  return textOf(bytes.subarray(0, Math.max(0, bytes.indexOf(0))));
}

/** Called with each count of fields before they are read, so that it can refuse them. */
type Admit = (fields: number) => void;

/** From Unity 5: a flat list of nodes, parents first, and then their names. */
export function readTypeTree(cursor: Cursor, nodeBytes: number, admit: Admit): TypeNode {
  const count = cursor.count(nodeBytes);
  admit(count);
  const namesLength = cursor.u32();
  const nodes = new Cursor(cursor.bytes(count * nodeBytes));
  nodes.littleEndian = cursor.littleEndian;
  const names = cursor.bytes(namesLength);
  const lineage: TypeNode[] = [];
  for (let index = 0; index < count; index++) {
    nodes.position = index * nodeBytes + 2;
    const depth = nodes.u8();
    const isArray = (nodes.u8() & 1) !== 0;
    const [type, name, size] = [
      nameAt(nodes.u32(), names),
      nameAt(nodes.u32(), names),
      nodes.i32(),
    ];
    nodes.skip(4);
    const aligned = (nodes.u32() & ALIGNED) !== 0;
    if (depth > Math.min(lineage.length, LIMITS.nesting) || (depth === 0) !== (index === 0))
      throw damaged('a type tree is out of order');
    lineage.length = depth;
    lineage.push({ type, name, size, isArray, aligned, children: [] });
    lineage[depth - 1]?.children.push(lineage[depth]);
  }
  if (count === 0) throw damaged('a type tree is empty');
  return lineage[0];
}

/** Unity 4: each node is followed by its children. */
export function readNestedTypeTree(cursor: Cursor, admit: Admit, depth = 0): TypeNode {
  if (depth > LIMITS.nesting) throw damaged('a type tree is out of order');
  const [type, name, size] = [cursor.name(), cursor.name(), cursor.i32()];
  cursor.skip(4);
  const isArray = cursor.i32() !== 0;
  cursor.skip(4);
  const aligned = (cursor.u32() & ALIGNED) !== 0;
  const length = cursor.count(26);
  admit(length);
  const children = Array.from({ length }, () => readNestedTypeTree(cursor, admit, depth + 1));
  return { type, name, size, isArray, aligned, children };
}
