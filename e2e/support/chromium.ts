/// <reference lib="dom" />
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { answer } from '../../electron/serve.ts';
import { Session } from '../../electron/session.ts';
import { createPool } from '../../host/pool.ts';
import { ROOT } from './studio.ts';

/** See `provideChromium` in scripts/lib. */
export const hasChromium = (): boolean => !!process.env.SKIDPAD_CHROMIUM;

/** Every request is answered from the built page's folder, so nothing is ever asked of this name. */
const ORIGIN = 'https://studio.invalid';

/** Runs in the page, in the preload script's place. Main's events come as the window's own. */
function bridge(): void {
  const { callMain } = window as unknown as { callMain: unknown };
  const on = (name: string, hear: (payload: unknown) => void): void =>
    addEventListener(`main:${name}`, (event) => hear((event as CustomEvent).detail ?? undefined));
  Object.assign(window, { skidpad: { call: callMain, on } });
}

/** The built page in a browser that has WebGL, on main's own session and workers. */
export async function inChromium(
  dataFolder: string,
  paths: string[],
  use: (page: Page) => Promise<void>,
) {
  const browser = await chromium.launch({
    executablePath: process.env.SKIDPAD_CHROMIUM,
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
  });
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  const tell = (name: string, detail: unknown): void =>
    void page
      .evaluate((sent) => dispatchEvent(new CustomEvent(`main:${sent.name}`, sent)), {
        name,
        detail,
      })
      .catch(() => undefined);
  const session = await Session.create(dataFolder, tell, join(ROOT, 'dist/bundle-worker.js'));
  const savedAt = (path: string) => session.files.workspace.savedAt(path);
  const pool = createPool(join(ROOT, 'dist/worker.js'), { threads: 1, savedAt });
  try {
    for (const path of paths) session.access.grant(path);
    const own = session.handlers(pool);
    const handlers = { ...own, start: async () => ({ ...(await own.start(undefined)), paths }) };
    await page.exposeFunction('callMain', (name: unknown, input: unknown) =>
      answer(handlers as never, name, input, savedAt),
    );
    await page.addInitScript(bridge);
    await page.route('**/*', (route) =>
      route.fulfill({ path: join(ROOT, 'out/renderer', new URL(route.request().url()).pathname) }),
    );
    await page.goto(`${ORIGIN}/index.html`);
    await use(page);
    if (errors.length > 0) throw errors[0];
  } finally {
    await browser.close();
    await Promise.all([pool.close(), session.files.close()]);
  }
}
