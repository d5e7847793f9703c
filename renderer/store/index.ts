// What the views use. Read state with `useStudio(s => …)`, or `studio()` outside React.

export { workersFor } from './workers.ts';
export { call, jobs } from './bridge.ts';
export { applyFileEdits, newDocument, openDocument, reveal, setText } from './documents.ts';
export { choose, setFields } from './fields.ts';
export { ask, attempt, inform, warn } from './notices.ts';
export { chooseEntry, chooseFile, openExample, pickAndOpen } from './opening.ts';
export { driveAtOnce } from './reruns.ts';
export { save, saveOutput, writeFile } from './saving.ts';
export { driveFile, EXAMPLES, filesInUse, folderFiles } from './setups.ts';
export { isDirty, setupOf, sourceOf } from './setups.ts';
export { pinBaseline, promote, putOnSide } from './sides.ts';
export { studio, useStudio } from './state.ts';
export type { Document, Folder, Side, SideResult, StudioState } from './state.ts';
export { closeDialog, openDialog, setDrive } from './view.ts';
export { setSpeedUnit, setView, SIDES } from './view.ts';
