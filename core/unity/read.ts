import { readDocuments } from '../formats/unity-yaml/file.ts';
import { LIMITS } from '../text/limits.ts';
import { baseName, extensionOf } from '../text/paths.ts';
import type { SourceFile } from '../text/source.ts';
import { isExtracted, readExtracted } from './extracted.ts';
import { Instance, sourceGuidOf, standInsOf } from './instance.ts';
import { assetsByGuid, rememberWithBases } from './project.ts';
import { Scene, type Gap, type StoredObject } from './scene.ts';

/** Prefabs that each hold the next twice would otherwise make billions. */
const MOST_OBJECTS = 500_000;

/**
 * Stands for a model, such as an FBX file, and for a missing base, which may be one. Unity gives a
 * model's root these IDs, so a vehicle that is built on one keeps what was added to its root.
 */
const MODEL = {
  path: 'model',
  text: `--- !u!1 &919132149155446097
GameObject:
  m_Component:
  - component: {fileID: -8679921383154817045}
--- !u!4 &-8679921383154817045
Transform:
  m_GameObject: {fileID: 919132149155446097}
  m_LocalScale: {x: 1, y: 1, z: 1}
  m_LocalPosition: {x: 0, y: 0, z: 0}
  m_Father: {fileID: 0}
`,
};

/** A text, and its instances. It is counted before its objects are made. */
class Content {
  readonly size: number;
  private made?: StoredObject[];

  constructor(
    private readonly own: readonly StoredObject[],
    readonly uses: readonly { instance: Instance; content: Content; gap?: Gap }[],
  ) {
    this.size = uses.reduce((sum, { content }) => sum + content.size, own.length);
  }

  get gaps(): Gap[] {
    return this.uses.flatMap(({ gap }) => gap ?? []);
  }

  get objects(): StoredObject[] {
    return (this.made ??= [
      ...this.own,
      ...this.uses.flatMap(({ instance, content }) => instance.objectsFrom(content.objects)),
    ]);
  }
}

/** Reads a text and the bases of its instances, each base once. */
class Resolver {
  private readonly read = new Map<string, Content>();

  constructor(private readonly bases: readonly SourceFile[]) {}

  /** `users` are the files through which this one was reached. */
  contentOf(file: SourceFile, users: readonly string[] = []): Content {
    const documents = readDocuments(file.text);
    const standIns = standInsOf(documents);
    const line = [...users, file.path];
    const uses = documents.flatMap((document) => {
      const guid = sourceGuidOf(document);
      if (!guid) return [];
      const { base, cause } = this.baseOf(guid, line);
      const content = this.read.get(base.path) ?? this.contentOf(base, line);
      this.read.set(base.path, content);
      const instance = new Instance(document, guid, base, standIns.get(document.fileId));
      const first = cause ?? content.gaps.at(0)?.cause;
      return [{ instance, content, gap: first ? { instance: document, cause: first } : undefined }];
    });
    return new Content(
      documents.filter(({ stripped }) => !stripped),
      uses,
    );
  }

  private baseOf(guid: string, line: readonly string[]): { base: SourceFile; cause?: string } {
    const none = (cause: string) => ({
      base: MODEL,
      cause: `${baseName(line[line.length - 1])} is built on ${cause}`,
    });
    const asset = assetsByGuid(this.bases).get(guid);
    if (!asset)
      return none(`a prefab with the guid ${guid}, which no .meta file in this folder has`);
    const { path, file } = asset;
    const name = baseName(path);
    if (extensionOf(path) !== '.prefab') return { base: MODEL };
    if (!file) return none(`${name}, which is missing or can’t be read`);
    if (!file.text.includes('--- !u!')) return none(`${name}, which isn’t saved as text`);
    if (line.includes(file.path))
      return none(`${name}, in a circle: ${[...line, path].map(baseName).join(' → ')}`);
    if (line.length > LIMITS.nesting) return none(`prefabs more than ${LIMITS.nesting} deep`);
    return { base: file };
  }
}

/**
 * A text prefab or scene, with the prefabs that it uses from among a project's files, or a prefab
 * that was extracted from a bundle. Any other text gives an empty scene.
 */
export const readScene = rememberWithBases((file, bases): Scene => {
  if (isExtracted(file.text)) return readExtracted(file.text);
  const content = new Resolver(bases).contentOf(file);
  const instance = content.uses.at(0)?.instance.document;
  if (!instance || content.size <= MOST_OBJECTS) return new Scene(content.objects, content);
  const cause = `With its nested prefabs it has more than ${MOST_OBJECTS} objects, which is the limit`;
  return new Scene([], { gaps: [{ instance, cause }] });
});
