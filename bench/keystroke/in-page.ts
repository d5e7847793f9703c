/// <reference lib="dom" />

// These are sent to the page as text, so each may use nothing outside itself.

interface State {
  results: { b: unknown };
}

interface Store {
  getState?: () => Partial<State>;
  setState(state: State): void;
}

interface Page {
  store: Store;
  /** When the last frame that moves B's lines has been painted. */
  painted: Promise<number>;
  pressed: number;
}

export function expectRedraw(): void {
  const page = window as unknown as Page;
  const notePress = ({ timeStamp }: Event): number => (page.pressed = timeStamp);
  addEventListener('keydown', notePress, { capture: true, once: true });

  const LINE = 'path[name^="b "]';
  /** Recharts may draw over several frames: it is done once no line has moved for this long. */
  const QUIET_MS = 400;
  const holdsLine = (node: Node): boolean =>
    node instanceof Element && (node.matches(LINE) || node.querySelector(LINE) !== null);

  page.painted = new Promise((resolve, reject) => {
    let timer = setTimeout(() => reject(new Error('B’s lines didn’t move')), 10_000);
    const observer = new MutationObserver((changes) => {
      const nodes = changes.flatMap((change) =>
        change.type === 'attributes' ? [change.target] : Array.from(change.addedNodes),
      );
      if (!nodes.some(holdsLine)) return;
      clearTimeout(timer);
      // A message posted in a frame's callback arrives once that frame is painted.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        const now = performance.now();
        clearTimeout(timer);
        timer = setTimeout(() => {
          observer.disconnect();
          resolve(now);
        }, QUIET_MS);
      };
      requestAnimationFrame(() => port2.postMessage(0));
    });
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['d'] });
  });
}

export async function sincePress(): Promise<number> {
  const page = window as unknown as Page;
  return (await page.painted) - page.pressed;
}

/** The page shows its store to nobody, so this looks for it among the exports of the page's own modules. */
export async function findStore(): Promise<void> {
  const links = document.querySelectorAll<HTMLLinkElement>('link[rel=modulepreload]');
  const sources = [
    ...[...links].map(({ href }) => href),
    ...[...document.scripts].map(({ src }) => src),
  ];
  for (const source of sources) {
    const exported = Object.values(
      (await import(/* @vite-ignore */ source)) as Record<string, Store | undefined>,
    );
    const store = exported.find((one) => one?.getState?.().results);
    if (store) (window as unknown as Page).store = store;
  }
}

export const currentResults = (): State['results'] =>
  (window as unknown as Page).store.getState?.().results as State['results'];

/** Hands the views results that were computed earlier: no editor, no worker, no message. */
export async function redrawWith(results: State['results']): Promise<number> {
  const page = window as unknown as Page;
  const start = performance.now();
  page.store.setState({ results });
  return (await page.painted) - start;
}
