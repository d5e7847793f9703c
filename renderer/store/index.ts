// What the views use. Read state with `useStudio(s => …)`, or `studio()` outside React.

export { call, jobs, task } from './bridge.ts';
export { applyChanges, newDocument, openDocument, reveal, setText } from './documents.ts';
export { editsLanded, planFields, setFields } from './edits.ts';
export { ask, inform, tryAction, warn } from './notices.ts';
export { chooseEntry, chooseFile, openExample, pickAndOpen } from './opening.ts';
export { driveAtOnce } from './reruns.ts';
export { saveOutput } from './saving.ts';
export { driveFile, isResolved, resolveB, settingsFile } from './setups.ts';
export { choose, pinBaseline, putOnSide } from './sides.ts';
export { isDirty, pathsOf, sourceOf, studio, useStudio } from './state.ts';
export type { Document, Folder, Side, SideResult, StudioState } from './state.ts';
export { closeDialog, openDialog, setDrive } from './view.ts';
export { setSpeedUnit, setView, SIDES } from './view.ts';
export { workersFor } from './workers.ts';
