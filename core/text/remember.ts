import { LRUCache } from 'lru-cache';
import { LIMITS } from './limits.ts';
import type { SourceFile } from './source.ts';

// One keystroke checks, resolves and drives the same files several times over, and a file that
// crosses threads is a new object each time. So what is made of a file is remembered by its content.
// Results are shared: callers must not change them, and must compare files by path, not identity.

/** Remembers what a reader made of its latest texts. */
export function rememberByText<Result extends object>(
  read: (text: string) => Result,
  max = 8,
): (text: string) => Result {
  const results = new LRUCache<string, Result>({ max, memoMethod: (text) => read(text) });
  return (text) => results.memo(text);
}

/** The versions that are kept of one thing: A's, B's, and two that a study is trying. */
const VERSIONS = 4;

/** What is read takes ten times its text's memory, so of a longer text only two versions are kept. */
export const LARGE_TEXT = 300_000;

interface Version<Result> {
  text: string;
  result: Result;
}

/**
 * Remembers what a reader made of a path and a text. A reader whose result is large, such as a
 * tree, says for how many paths at `most`. Otherwise a whole mod folder is remembered.
 */
export function rememberByFile<Result>(
  read: (file: SourceFile) => Result,
  most?: number,
): (file: SourceFile) => Result {
  const paths = new LRUCache<string, Version<Result>[]>({
    max: most,
    maxSize: 3 * LIMITS.fileBytes,
    sizeCalculation: (versions) => versions.reduce((sum, { text }) => sum + text.length, 1000),
  });
  return (file) => {
    const { path, text } = file;
    const versions = paths.get(path) ?? [];
    const known = versions.find((version) => version.text === text);
    const version = known ?? { text, result: read({ ...file }) };
    // Comparing two copies of a text reads both, but comparing a string with itself costs nothing.
    version.text = text;
    if (version !== versions[0]) {
      const others = versions.filter((other) => other !== version);
      paths.set(path, [version, ...others].slice(0, text.length < LARGE_TEXT ? VERSIONS : 2));
    }
    return version.result;
  };
}

interface Built<Result> {
  /** The list as it was last given. */
  given: readonly SourceFile[];
  files: readonly SourceFile[];
  result: Result;
}

const haveSameContent = (a: readonly SourceFile[], b: readonly SourceFile[]): boolean =>
  a.every(({ path, text }, i) => path === b[i].path && text === b[i].text);

/**
 * Remembers what was built from a list of files, such as a folder's index. A list competes for room
 * only with those of about its length, so that a vehicle's few neighbours never push out a folder.
 */
export function rememberByFiles<Result>(
  build: (files: readonly SourceFile[]) => Result,
): (files: readonly SourceFile[]) => Result {
  const bySize = new Map<number, Built<Result>[]>();
  return (given) => {
    const size = Math.round(Math.log2(given.length));
    const kept = bySize.get(size) ?? [];
    let built = kept.find(
      (one) =>
        one.files.length === given.length &&
        (one.given === given || haveSameContent(one.files, given)),
    );
    if (!built) {
      const files = given.map((file) => ({ ...file }));
      built = { given, files, result: build(files) };
    }
    built.given = given;
    bySize.set(size, [built, ...kept.filter((other) => other !== built)].slice(0, VERSIONS));
    return built.result;
  };
}
