import { join } from 'node:path';
import { BrowserWindow, dialog, ipcMain, nativeTheme, screen } from 'electron';
import type { IpcMainEvent, IpcMainInvokeEvent } from 'electron';
import { z } from 'zod';
import type { SavedAt } from '../core/text/by-hash.ts';
import { CHANNELS } from './contract/channels.ts';
import type { Events } from './contract/index.ts';
import { path } from './contract/stored.ts';
import { PAGE_URL } from './page.ts';
import { answer, type Handlers } from './serve.ts';

export const BOUNDS_FORMAT = {
  version: 1,
  schema: z.object({
    width: z.int().positive(),
    height: z.int().positive(),
    maximised: z.boolean(),
  }),
};
export type Bounds = z.output<typeof BOUNDS_FORMAT.schema>;

/** A page that dies this soon after a restart would only die again. */
const CRASH_LOOP_MS = 10_000;

/** The one window, and the only sender that main listens to. */
export class StudioWindow {
  readonly browser: BrowserWindow;
  /** The page has started and is alive, so it can be told things and asked about closing. */
  listening = false;
  private lastCrash = 0;

  constructor(
    { width, height, maximised }: Bounds = { width: 1600, height: 950, maximised: false },
  ) {
    const room = screen.getPrimaryDisplay().workAreaSize;
    this.browser = new BrowserWindow({
      width: Math.min(width, room.width),
      height: Math.min(height, room.height),
      minWidth: 960,
      minHeight: 600,
      title: 'Skidpad',
      backgroundColor: nativeTheme.shouldUseDarkColors ? '#242424' : '#ffffff',
      webPreferences: {
        preload: join(import.meta.dirname, '../preload/index.cjs'),
        sandbox: true,
        contextIsolation: true,
        spellcheck: false,
      },
    });
    if (maximised) this.browser.maximize();

    this.browser.on('close', (event) => {
      if (!this.listening) return;
      event.preventDefault();
      this.send('command', 'quit');
    });
    this.browser.webContents.on('render-process-gone', (_event, { reason }) => {
      // Chromium is still clearing the page away, and a reload from here would end main.
      if (reason !== 'clean-exit') setTimeout(() => this.restart());
    });
    this.browser.on('unresponsive', () => void this.offerRestart());
  }

  get bounds(): Bounds {
    const { width, height } = this.browser.getNormalBounds();
    return { width, height, maximised: this.browser.isMaximized() };
  }

  async load(
    handlers: Handlers,
    savedAt: SavedAt,
    onDrop: (paths: string[]) => void,
  ): Promise<void> {
    ipcMain.handle(CHANNELS.call, (event, name, input) =>
      this.sent(event)
        ? answer(handlers, name, input, savedAt)
        : { ok: false, problem: { message: 'Only the studio’s own page may call' } },
    );
    ipcMain.on(CHANNELS.drop, (event, input) => {
      const paths = z.array(path).safeParse(input);
      if (this.sent(event) && paths.success) onDrop(paths.data);
    });
    await this.browser.loadURL(PAGE_URL);
  }

  send<Name extends keyof Events>(name: Name, payload: Events[Name]): void {
    if (this.listening) this.browser.webContents.send(CHANNELS.event, name, payload);
  }

  bringForward(): void {
    if (this.browser.isMinimized()) this.browser.restore();
    this.browser.focus();
  }

  close(): void {
    this.listening = false;
    this.browser.close();
  }

  /** Turns away any other window, a frame inside this one, and a page that replaced ours. */
  private sent({ senderFrame }: IpcMainEvent | IpcMainInvokeEvent): boolean {
    if (this.browser.isDestroyed()) return false;
    return senderFrame === this.browser.webContents.mainFrame && senderFrame.url === PAGE_URL;
  }

  /** The new page takes unsaved text back from the recovery file. */
  private restart(): void {
    if (this.browser.isDestroyed()) return;
    this.listening = false;
    const looping = Date.now() - this.lastCrash < CRASH_LOOP_MS;
    this.lastCrash = Date.now();
    if (!looping) return this.browser.webContents.reload();
    dialog.showErrorBox('Skidpad stopped', 'Your unsaved text comes back at the next start.');
    this.close();
  }

  private async offerRestart(): Promise<void> {
    const { response } = await dialog.showMessageBox(this.browser, {
      type: 'warning',
      message: 'The window isn’t responding.',
      detail: 'Restarting it keeps your unsaved text.',
      buttons: ['Wait', 'Restart'],
    });
    if (response === 1) this.browser.webContents.forcefullyCrashRenderer();
  }
}
