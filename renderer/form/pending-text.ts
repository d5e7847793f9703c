// What is typed in a field's box reaches its file only on Enter or on leaving the box. A shortcut,
// a menu and the window's close button do neither, so their commands ask for it here.

/** Writes the box's text, and resolves to false if the user would rather go on typing. */
type Finish = () => Promise<boolean>;

/** Only the box that has the keyboard can hold any. */
let pending: Finish | undefined;

/** Returns the way to take the offer back. */
export function offerPendingText(finish: Finish): () => void {
  pending = finish;
  return () => {
    if (pending === finish) pending = undefined;
  };
}

export const finishTyping = async (): Promise<boolean> => (await pending?.()) ?? true;
