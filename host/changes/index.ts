export { dataFolder } from './data-folder.ts';
export { replaceFile } from './disk.ts';
export { ChangedMeanwhile } from './entry.ts';
export { Journal, type Undone } from './journal.ts';
