/** One file of a change set. */
export interface FileChange {
  path: string;
  /** The text that the change was planned on; `null` when there was no such file. */
  before: string | null;
  after: string;
}

/** Edits and new files that belong together: shown as one, and written whole or not at all. */
export interface ChangeSet {
  /** What it does, such as "Export Fast". Undo names it. */
  title: string;
  files: FileChange[];
  /** The names of the vehicles that it changes beside the one that it was asked of. */
  others: string[];
}
