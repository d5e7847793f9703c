import type { TextEdit } from '../../../text/edits.ts';
import { InputError } from '../../../text/input-error.ts';
import { locate, type SourceFile } from '../../../text/source.ts';
import { editConfig } from './edit-config.ts';
import { editHandling } from './edit-handling.ts';
import { editModels } from './edit-models.ts';
import { HANDLING_KIND, MANIFEST_KIND, MODELS_KIND, recognise } from './kinds.ts';

export function edit(file: SourceFile, key: string, value: string): TextEdit[] {
  switch (recognise(file)) {
    case HANDLING_KIND:
      return editHandling(file, key, value);
    case MODELS_KIND:
      return editModels(file, key, value);
    case MANIFEST_KIND:
      throw new InputError('A manifest is edited as text', locate(file));
    default:
      return editConfig(file, key, value);
  }
}
