// As much of a Monaco model as the documents' one undo stack needs. A position is an offset.

function createModel(initial) {
  let versions = 1;
  let now = { text: initial, id: 1 };
  let [past, future] = [[], []];
  let isOpen = false;
  let disposed = false;
  let listener;
  const move = (from, to, event) => {
    if (from.length === 0) return;
    to.push(now);
    now = from.pop();
    listener({ changes: [], ...event });
  };
  return {
    setEOL() {},
    updateOptions() {},
    onDidChangeContent: (given) => (listener = given),
    getAlternativeVersionId: () => now.id,
    getValue: () => now.text,
    getPositionAt: (offset) => offset,
    pushStackElement: () => (isOpen = false),
    popStackElement: () => (isOpen = past.length > 0),
    pushEditOperations(_, [{ range, text }]) {
      if (!isOpen) past = [...past, now];
      future = [];
      now = { text: now.text.slice(0, range[0]) + text + now.text.slice(range[1]), id: ++versions };
      listener({ changes: [] });
    },
    undo: () => move(past, future, { isUndoing: true }),
    redo: () => move(future, past, { isRedoing: true }),
    canUndo: () => past.length > 0,
    canRedo: () => future.length > 0,
    dispose: () => (disposed = true),
    isDisposed: () => disposed,
  };
}

export const monaco = {
  editor: { createModel, EndOfLineSequence: {}, EndOfLinePreference: {} },
  Range: { fromPositions: (start, end) => [start, end] },
};
