import { textOf } from '../../../formats/dat/parser.ts';
import { endOf, touches, type SourceFile } from '../../../text/source.ts';
import { tidy } from '../../../text/units.ts';
import type { Completion, KeySpec, KeyUse } from '../../../vehicle/keys.ts';
import { readAsset, type Asset } from './asset.ts';
import {
  canonicalPath,
  definitionOf,
  lastPart,
  specOf,
  specsIn,
  vehicleFieldKey,
  wordsOf,
} from '../keys/key-lists.ts';
import { FRICTION_BLOCKS, STOCK_FRICTION } from '../keys/profile.ts';
import { readVehicle } from './vehicle-file.ts';
import { childrenOf, walk, type Member } from './walk.ts';

/** What the game makes of a value, when that isn't plain from its text. */
function readAs({ file, role }: Asset, path: string, written?: string): string | undefined {
  const definition = definitionOf(role, path);
  if (!definition || definition.type === 'text') return undefined;
  if (path === 'Speed_Max') return `a target speed of ${tidy(readVehicle(file).targetSpeed)} m/s`;
  const value = definition.parse(written) ?? definition.whenUnreadable;
  if (definition.type === 'flag') return written === undefined ? undefined : 'on';
  const plain =
    Number(written) === value || written?.trim().toLowerCase() === `${value}`.toLowerCase();
  return plain ? undefined : String(value ?? definition.default);
}

export function keyAt(file: SourceFile, offset: number): KeyUse | undefined {
  const asset = readAsset(file);
  for (const { path: written, entry, node } of [
    ...childrenOf(asset.metadata),
    ...walk(asset.body),
  ]) {
    const valueRange = node?.type === 'value' ? node.range : undefined;
    const keyRange = entry?.key.range ?? valueRange;
    if (!keyRange || !(touches(keyRange, offset) || touches(valueRange ?? keyRange, offset)))
      continue;
    const path = canonicalPath(asset.role, written);
    return {
      key: asset.role === 'vehicle' ? vehicleFieldKey(path) : path,
      spec: specOf(asset.role, path),
      keyRange,
      valueRange,
      readAs: readAs(asset, path, textOf(node)),
    };
  }
  return undefined;
}

const WHEEL_BLOCK =
  '{\n\tWheelColliderPath Tires/Tire_${1:0}\n\tModelPath Wheels/Wheel_${1:0}\n' +
  '\tIsColliderSteered ${2|false,true|}\n\tIsColliderPowered ${3|true,false|}\n}';

/** What follows the key's name. `quote` closes the name, and wraps the rest in the same style. */
function snippetAfter(spec: KeySpec, quote: string): string {
  const quoted = (text: string): string => quote + text + quote;
  const friction = FRICTION_BLOCKS.find((block) => block === spec.name);
  if (friction) {
    const lines = Object.entries(STOCK_FRICTION[friction])
      .filter(([name]) => !name.startsWith('Asymptote'))
      .map(([name, value], index) => `\t${quoted(name)} ${quoted(`\${${index + 1}:${value}}`)}`);
    return ['', '{', ...lines, '}'].join('\n');
  }
  if (spec.type === 'group') return `\n[\n${WHEEL_BLOCK.replace(/^/gm, '\t')}\n]`;
  if (spec.type === 'list') return '\n[\n\t${1:20}\n\t${2:14}\n]';
  if (spec.type === 'flag') return '';
  const choices = wordsOf(spec);
  if (choices.length > 0) return ` ${quoted(`\${1|${choices.join()}|}`)}`;
  const start = typeof spec.default === 'number' && spec.default !== 0 ? spec.default : '';
  return ` ${quoted(`\${1:${start}}`)}`;
}

function blockAround({ body }: Asset, offset: number): Pick<Member, 'path' | 'node'> | undefined {
  return [{ path: '', node: body }, ...walk(body)].findLast(
    ({ node }) =>
      node &&
      node.type !== 'value' &&
      (node.range.offset === 0 || offset > node.range.offset) &&
      (!node.closed || offset < endOf(node.range)),
  );
}

export function complete(file: SourceFile, offset: number): Completion[] {
  const asset = readAsset(file);
  const block = blockAround(asset, offset);
  const line = /[^\r\n]*$/.exec(file.text.slice(Math.max(0, offset - 200), offset))?.[0] ?? '';
  if (!block) return [];
  if (block.node?.type === 'list') {
    const wheels = specOf(asset.role, block.path)?.name === 'WheelConfigurations';
    return wheels && /^\s*\w*$/.test(line) ? [{ label: 'Wheel', snippet: WHEEL_BLOCK }] : [];
  }

  const specs = specsIn(asset.role, block.path);
  const nameOf = (spec: KeySpec): string => lastPart(spec.name).toLowerCase();
  const typedKey = /^\s*"?(\w+)"?[ \t]+"?\w*$/.exec(line)?.[1].toLowerCase();
  const spec = specs.find((candidate) => nameOf(candidate) === typedKey);
  if (spec) return wordsOf(spec).map((label) => ({ label, snippet: label, spec }));

  const opening = /^\s*("?)\w*$/.exec(line)?.[1];
  if (opening === undefined) return [];
  const taken = childrenOf(block.node)
    .filter(({ entry }) => entry && !touches(entry.key.range, offset))
    .map(({ path }) => path.toLowerCase());
  if (asset.body !== asset.document.root) taken.push('guid');
  if (asset.metadata) taken.push('guid', 'type');
  // With something after the cursor, such as a closing quote or a value, only the name is wanted.
  const nameOnly = /^\w*[ \t]*[^\w\s]|^\w*[ \t]+\w/.test(file.text.slice(offset, offset + 200));
  return specs
    .filter((candidate) => !taken.includes(nameOf(candidate)))
    .map((candidate) => {
      const label = lastPart(candidate.name);
      const snippet = nameOnly ? label : label + opening + snippetAfter(candidate, opening);
      return { label, snippet, spec: candidate };
    });
}
