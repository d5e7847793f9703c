import { applyEdits } from '../../../text/edits.ts';
import type { SourceFile } from '../../../text/source.ts';
import { editKey } from './edit-key.ts';
import { withoutKeys } from './dead-keys.ts';

export const KEYS_MARK = '// Written by Skidpad. The game never loads this file:';

/** A vehicle's keys, to lie beside an export. It has its own identity, so it clashes with nothing. */
export function keysText(vehicle: SourceFile, profileGuid: string): string {
  const unnumbered = withoutKeys(vehicle, ['ID']);
  const guid = [...profileGuid].reverse().join('');
  const text = applyEdits(unnumbered.text, editKey(unnumbered, 'GUID', guid));
  const heading = `${KEYS_MARK} copy its keys, but for the GUID, into your own.`;
  return `${heading}\n${text.replace(/\r\n?/g, '\n')}`;
}
