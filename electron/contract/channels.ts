/** Apart from the schemas, so that the preload script carries no library. */
export const CHANNELS = {
  call: 'skidpad:call',
  event: 'skidpad:event',
  drop: 'skidpad:drop',
} as const;

/** Stands for the hash of an unsaved text in a reply, since the page sent that text itself. */
export const DRAFT_HASH = 'draft';

/** No eye needs more, and a redraw for every drive of a long study would take a core from it. */
export const PROGRESS_MS = 200;
