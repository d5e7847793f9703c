import { readDocuments } from '../formats/unity-yaml/file.ts';
import { rememberByText } from '../text/remember.ts';
import type { SourceFile } from '../text/source.ts';
import { isExtracted, readExtracted } from './extracted.ts';
import { Scene } from './scene.ts';

const readText = rememberByText((text): Scene =>
  isExtracted(text)
    ? readExtracted(text)
    : new Scene(readDocuments(text).filter(({ stripped }) => !stripped)),
);

/** A text prefab or scene, or a prefab that was extracted from a bundle. Any other text is empty. */
export const readScene = ({ text }: SourceFile): Scene => readText(text);
