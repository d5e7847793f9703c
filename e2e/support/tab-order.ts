/// <reference lib="dom" />
import type { Page } from '@playwright/test';

/** No screen has more stops than this, so a walk that goes on is caught in a trap. */
const MOST_STOPS = 600;

interface Walk {
  stops: Set<Element>;
  isRound: boolean;
  /** What the screen held at the start: what comes later may lie behind the walk. */
  elements: Element[];
}

/** Runs in the page: notes where the focus goes, until it comes round to its first stop. */
function watchFocus(): Walk {
  const screen = document.querySelector('[role=dialog], [role=menu]') ?? document.body;
  const elements = Array.from(screen.querySelectorAll('*'));
  const walk = { stops: new Set<Element>(), isRound: false, elements };
  addEventListener('focusin', function note({ target }) {
    const [first] = walk.stops;
    walk.isRound = target === first;
    walk.stops.add(target as Element);
    if (walk.isRound) removeEventListener('focusin', note);
  });
  return walk;
}

/** Runs in the page: what answers to the pointer, and wasn't reached. */
function missedBy({ stops, elements }: Walk): string[] {
  const NATIVE = 'button, input, select, textarea, summary, a[href], [tabindex="0"]';
  /** Tab stops once in each of these, and the arrows go on from there. */
  const GROUPS = '[role=tablist], [role=radiogroup], [role=listbox], [role=menu]';
  /**
   * The editor has its own keys. Recharts listens to the pointer unasked, and our one use of that,
   * a fleet's dot, does what its row in the table does.
   */
  const ELSEWHERE = '.monaco-editor, .monaco-diff-editor, .recharts-wrapper, [disabled]';

  const takesPointer = (element: Element): boolean =>
    Object.entries(element).some(
      ([name, props]) =>
        name.startsWith('__reactProps') &&
        ['onClick', 'onDoubleClick', 'onPointerDown', 'onMouseDown'].some(
          (handler) => (props as Record<string, unknown>)[handler],
        ),
    );
  const holdsStop = (element: Element): boolean => [...stops].some((at) => element.contains(at));
  /** The arrows in a slider's number box do what the slider does. */
  const placeOf = (element: Element): Element =>
    element.closest(element.matches('[type=range]') ? '.field' : GROUPS) ?? element;

  return elements
    .filter((element) => element.matches(NATIVE) || takesPointer(element))
    .map((element) => (element instanceof HTMLLabelElement && element.control) || element)
    .filter((element) => element.checkVisibility() && !element.closest(ELSEWHERE))
    .filter((element) => !holdsStop(placeOf(element)))
    .map((element) => element.outerHTML.slice(0, 200));
}

/** Presses `key` once round the window or its open dialog, and lists the controls that it passes by. */
export async function outOfReach(page: Page, key = 'Tab'): Promise<string[]> {
  const walk = await page.evaluateHandle(watchFocus);
  for (let stop = 0; !(await walk.evaluate(({ isRound }) => isRound)); stop++) {
    if (stop === MOST_STOPS)
      return [
        `a trap: ${await page.evaluate(() => document.activeElement?.outerHTML.slice(0, 200))}`,
      ];
    await page.keyboard.press(key);
  }
  return walk.evaluate(missedBy);
}
