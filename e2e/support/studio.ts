/// <reference lib="dom" />
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, realpathSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { _electron, type ElectronApplication, type Locator, type Page } from '@playwright/test';
import type Axe from 'axe-core';
import type { Command } from '../../electron/contract/commands.ts';

const require = createRequire(import.meta.url);

export const ROOT = resolve(import.meta.dirname, '../..');

/** A temporary folder with the studio's own data, and copies of example mod folders. */
export class Sandbox {
  readonly folder = realpathSync(mkdtempSync(join(tmpdir(), 'skidpad-')));
  readonly userData = join(this.folder, 'data');
  readonly studios: Studio[] = [];

  /** Copies `resources/examples/GAME`, or any folder, and returns a function that joins paths below the copy. */
  mod(source = 'unturned'): (...parts: string[]) => string {
    // Spaces and another script, as in a real Steam library.
    const copy = join(mkdtempSync(join(this.folder, 'Мой mod ')), 'Bundles');
    cpSync(resolve(ROOT, 'resources/examples', source), copy, { recursive: true });
    return (...parts) => join(copy, ...parts);
  }

  /** How to start the built app on this sandbox. */
  command(paths: string[]): { executablePath: string; args: string[] } {
    const switches = ['--disable-gpu', `--user-data-dir=${this.userData}`];
    if (process.getuid?.() === 0) switches.push('--no-sandbox');
    return {
      executablePath: process.env.SKIDPAD_ELECTRON ?? (require('electron') as string),
      args: [...switches, ROOT, ...paths],
    };
  }

  /** Starts the studio with these paths, and waits for its frame. */
  async launch(...paths: string[]): Promise<Studio> {
    const app = await _electron.launch({ ...this.command(paths), timeout: 60_000 });
    const studio = new Studio(app, await app.firstWindow());
    this.studios.push(studio);
    await studio.page.locator('.frame').waitFor();
    return studio;
  }

  async dispose(): Promise<void> {
    for (const studio of this.studios) await studio.kill();
    // A killed app's helper processes go on writing for a moment.
    await rm(this.folder, { recursive: true, force: true, maxRetries: 10 });
  }
}

/** The running app, worked as a user would. */
export class Studio {
  /** Uncaught errors of the page. Any of them fails the test. */
  readonly errors: Error[] = [];
  private readonly process;

  constructor(
    readonly app: ElectronApplication,
    readonly page: Page,
  ) {
    this.process = app.process();
    page.on('pageerror', (error) => this.errors.push(error));
  }

  get editor(): Locator {
    return this.page.getByTestId('editor');
  }

  /** An open file's tab. */
  tab(name: string | RegExp): Locator {
    return this.page.getByRole('tablist', { name: 'Open files' }).getByRole('tab', { name });
  }

  /** A cell of the table A | B | difference, by its metric's name. */
  figure(metric: string, side: 'a' | 'b'): Locator {
    return this.page.locator(`tr[data-metric="${metric}"] td[data-side="${side}"]`);
  }

  /** The drawn lines of one side, in the chart with this title. Their `d` is their shape. */
  lines(chart: string, side: 'a' | 'b'): Locator {
    return this.page.getByRole('figure', { name: chart }).locator(`path[name^="${side} "]`);
  }

  /** Waits until the table has figures, and none is waiting for a drive. */
  async settled(): Promise<void> {
    await this.page.waitForFunction(
      () => document.querySelector('.figures') && !document.querySelector('[aria-busy=true]'),
    );
  }

  /** Waits until every chart is drawn at the size of its box, which it follows a frame late. */
  async chartsFit(): Promise<void> {
    await this.page.waitForFunction(() =>
      [...document.querySelectorAll('.chart-view')].every((box) => {
        const drawing = box.querySelector('.recharts-surface');
        const { width, height } = box.getBoundingClientRect();
        return (
          drawing?.getAttribute('width') === `${Math.floor(width)}` &&
          drawing.getAttribute('height') === `${Math.floor(height)}`
        );
      }),
    );
  }

  /** Brings a view to the front of its pane, such as `Telemetry` or `Values`. */
  async show(view: string): Promise<void> {
    await this.page.locator('.pane-tabs').getByRole('tab', { name: view }).click();
  }

  /** Clicks an item of the native menus. */
  async menu(command: Command): Promise<void> {
    await this.app.evaluate(({ Menu }, id) => {
      const item = Menu.getApplicationMenu()?.getMenuItemById(id);
      (item?.click as () => void)();
    }, command);
  }

  /** The system's file dialogs can't be worked from a test, so this is what they answer from now on. */
  async answerDialogs(path: string): Promise<void> {
    await this.app.evaluate(({ dialog }, filePath) => {
      dialog.showOpenDialog = () => Promise.resolve({ canceled: false, filePaths: [filePath] });
      dialog.showSaveDialog = () => Promise.resolve({ canceled: false, filePath });
    }, path);
  }

  /** Selects the first match of some text in the editor, through its Find box. */
  async select(text: string): Promise<void> {
    const { keyboard } = this.page;
    await this.editor.getByRole('textbox', { name: /^Text of/ }).focus();
    await keyboard.press('Control+Home');
    await keyboard.press('Control+f');
    await this.editor.getByRole('textbox', { name: 'Find' }).fill(text);
    await this.editor.locator('.matchesCount').getByText(/^1 of/).waitFor();
    // Where a tooltip is showing, Escape closes only that.
    do await keyboard.press('Escape');
    while ((await this.editor.locator('.find-widget.visible').count()) > 0);
  }

  /** Types over the first match of some text in the editor. */
  async replace(text: string, typed: string): Promise<void> {
    await this.select(text);
    await this.page.keyboard.insertText(typed);
  }

  /** A button of the dialog that is asking something. */
  async answer(button: string): Promise<void> {
    await this.page.getByRole('dialog').getByRole('button', { name: button, exact: true }).click();
  }

  /** The top bar's button that says what a side is. */
  side(side: 'a' | 'b'): Locator {
    return this.page.locator(`.side[data-side="${side}"]`);
  }

  async resize(width: number, height: number): Promise<void> {
    await this.app.evaluate(
      ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0].setContentSize(...size),
      [width, height] as const,
    );
    await this.page.waitForFunction((wanted) => innerWidth === wanted, width);
  }

  /** Writes `test-results/screenshots/NAME.png`. */
  async screenshot(name: string): Promise<void> {
    const folder = join(ROOT, 'test-results', 'screenshots');
    mkdirSync(folder, { recursive: true });
    await this.page.screenshot({ path: join(folder, `${name}.png`), animations: 'disabled' });
  }

  /** What axe rates serious or critical, each as "rule: element". */
  async accessibilityFaults(): Promise<string[]> {
    await this.page.evaluate((require('axe-core') as typeof Axe).source);
    const { violations } = await this.page.evaluate(() =>
      (window as unknown as { axe: typeof Axe }).axe.run(),
    );
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`));
  }

  /** Presses the window's close button. The studio may ask before it goes. */
  async pressClose(): Promise<void> {
    await this.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
  }

  async exited(): Promise<void> {
    if (this.process.exitCode === null && this.process.signalCode === null)
      await once(this.process, 'exit');
  }

  /** Ends the app with no chance to save anything. */
  async kill(): Promise<void> {
    // On Windows, Playwright's own child is a shell around the app.
    await this.app.evaluate(() => process.kill(process.pid, 'SIGKILL')).catch(() => undefined);
    await this.exited();
  }
}
