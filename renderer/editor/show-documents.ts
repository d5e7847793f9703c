import { unwrap } from '../../core/analysis/outcome.ts';
import type { Place } from '../../core/text/input-error.ts';
import { baseName } from '../../core/text/paths.ts';
import type { Range } from '../../core/text/source.ts';
import { jobs, studio, tryAction, useStudio, type StudioState } from '../store/index.ts';
import { useCaret } from './caret.ts';
import { inertMarks, isCurrent, markProblems } from './marks.ts';
import type { Mirror } from './mirror.ts';
import { mirrorAt } from './mirrors.ts';
import type { monaco } from './monaco.ts';

/** Outlives the editor, which a request may be what brings back on screen. */
const revealed = new WeakSet<Place>();

/**
 * Makes an editor show the active document, with its marks, and go where it is asked to. It listens
 * to the store itself, so that a keystroke renders no component. Returns a function that stops it.
 */
export function showDocuments(editor: monaco.editor.IStandaloneCodeEditor): () => void {
  const dimmed = editor.createDecorationsCollection();
  let shown: Mirror | undefined;
  /** The text that the diagnostics' offsets are of. A drive's result comes ahead of its check. */
  let checkedText: string | undefined;

  /** The file has the vehicle under another name, so only the vehicle's values tell where. */
  let isLost = false;

  function firstValueIn(mirror: Mirror): Range | undefined {
    const { selection, results } = studio();
    const { evaluation, setup } = results.b;
    if (!isLost || !evaluation || setup?.vehicle !== selection?.vehicle) return undefined;
    isLost = false;
    return evaluation.info.fields
      .map(({ source }) => (source.kind === 'file' ? source.location : undefined))
      .find((location) => location?.file === mirror.file.path)?.range;
  }

  function leave(): void {
    if (shown) shown.viewState = editor.saveViewState();
  }

  function enter(mirror: Mirror | undefined): void {
    leave();
    // Typing goes on where it was, in the file that a default has become.
    if (mirror && shown && studio().documents[mirror.file.path].continues === shown.file.path)
      mirror.viewState ??= shown.viewState;
    shown = mirror;
    editor.setModel(mirror?.model ?? null);
    if (!mirror) return;
    editor.updateOptions({ ariaLabel: `Text of ${baseName(mirror.file.path)}` });
    if (mirror.viewState) editor.restoreViewState(mirror.viewState);
    else tryAction(() => goToVehicle(mirror));
    // The view was saved at another width, perhaps, and keys are read from the left.
    editor.setScrollLeft(0);
  }

  async function goToVehicle(mirror: Mirror): Promise<void> {
    const [{ file }, { selection, reveal }] = [mirror, studio()];
    const position = editor.getPosition();
    const named = unwrap(await jobs('focus', { file, vehicle: selection?.vehicle }));
    isLost = !named && selection?.vehicle !== undefined && studio().reveal?.file !== file.path;
    const range = named ?? firstValueIn(mirror);
    // The user may have got there first.
    const isUnmoved = shown === mirror && !!position?.equals(editor.getPosition() ?? position);
    if (!range || !isUnmoved || mirror.file !== file || studio().reveal !== reveal) return;
    const start = mirror.rangeOf(range).getStartPosition();
    editor.setPosition(start);
    editor.setScrollTop(editor.getTopForLineNumber(Math.max(1, start.lineNumber - 2)));
  }

  function goTo(mirror: Mirror, { range, line }: Place): void {
    if (range) editor.setSelection(mirror.rangeOf(range));
    else if (line) editor.setPosition({ lineNumber: line, column: 1 });
    editor.revealLineInCenterIfOutsideViewport(editor.getSelection()?.startLineNumber ?? 1);
    // The pane may be about to come out from behind another.
    requestAnimationFrame(() => editor.focus());
  }

  function sync(now: StudioState, before?: StudioState): void {
    const { activePath: path, tabs, results, reveal, selection } = now;
    const mirror = path !== undefined && tabs.includes(path) ? mirrorAt(path) : undefined;
    const entered = mirror !== shown;
    if (entered) enter(mirror);
    if (!mirror || path === undefined) return;

    const diagnostics = now.diagnostics[path];
    const checked = entered || diagnostics !== before?.diagnostics[path];
    if (checked) {
      checkedText = mirror.file.text;
      markProblems(mirror, diagnostics ?? []);
    }
    const isNews = checked || results.b !== before?.results.b;
    if (isNews && checkedText === mirror.file.text && isCurrent(mirror, results.b))
      dimmed.set(inertMarks(mirror, diagnostics ?? [], results.b));
    const known = [before?.selection?.vehicle, useCaret.getState().vehicle ?? null];
    const isFindable = isLost && results.b.evaluation !== before?.results.b.evaluation;
    if (before && (isFindable || !known.includes(selection?.vehicle)))
      tryAction(() => goToVehicle(mirror));
    if (reveal?.file === path && !revealed.has(reveal)) {
      revealed.add(reveal);
      isLost = false;
      goTo(mirror, reveal);
    }
  }

  sync(studio());
  const unsubscribe = useStudio.subscribe(sync);
  return () => {
    unsubscribe();
    leave();
    shown = undefined;
  };
}
