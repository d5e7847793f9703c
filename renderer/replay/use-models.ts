import { useEffect, useEffectEvent, useState } from 'react';
import type { SourceFile } from '../../core/text/source.ts';
import { isExtracted } from '../../core/unity/extracted.ts';
import type { Appearance } from '../../core/vehicle/bundled.ts';
import type { Setup } from '../../core/vehicle/game.ts';
import { problemOf } from '../../electron/contract/problem.ts';
import { call, useStudio, type Side } from '../store/index.ts';

const prefabOf = (setup?: Setup): SourceFile | undefined =>
  setup?.neighbours?.find(({ text }) => isExtracted(text));

/** A model that can't be read is one from which everything is omitted. */
const unread = (error: unknown): Appearance => ({
  parts: [],
  meshes: [],
  textures: [],
  omissions: [problemOf(error).message],
});

/** A model may be megabytes, so it is asked for once for each prefab, whatever else is edited. */
function useModel(setup?: Setup): Appearance | undefined {
  const { path, text } = prefabOf(setup) ?? {};
  const [answer, setAnswer] = useState<{ path: string; model?: Appearance }>();
  const ask = useEffectEvent(async () => setup && call('appearance', setup).catch(unread));
  useEffect(() => {
    if (path === undefined) return undefined;
    let isWanted = true;
    void ask().then((model) => isWanted && setAnswer({ path, model }));
    return () => void (isWanted = false);
  }, [path, text]);
  return answer?.path === path ? answer?.model : undefined;
}

/** Each side's own meshes, where a bundle has them. */
export function useModels(): Partial<Record<Side, Appearance>> {
  const ofA = useStudio(({ results }) => results.a.setup);
  const ofB = useStudio(({ results }) => results.b.setup);
  const isShared = prefabOf(ofA)?.path === prefabOf(ofB)?.path;
  const [a, b] = [useModel(isShared ? undefined : ofA), useModel(ofB)];
  return { a: isShared ? b : a, b };
}
