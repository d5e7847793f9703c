/// <reference lib="dom" />
import type { Locator, Page } from '@playwright/test';

// The 3D scene and the drive by hand, in Electron or in a browser.

export const choose = (page: Page, group: string, name: string): Promise<void> =>
  page.getByRole('group', { name: group }).getByRole('button', { name, exact: true }).click();

export const dial = (page: Page, channel: string): Locator =>
  page.locator(`.instruments tbody tr:last-child [data-channel=${channel}]`);

export const picture = (page: Page): Locator => page.locator('.picture').last();

/**
 * The blue of B in a picture of the scene: its box in pixels from the picture's middle, and the slant
 * of its long axis in degrees. Lines are too thin to count, and water too pale.
 */
export async function blueIn(page: Page, png?: Buffer) {
  const style = '.stage > :not(.viewport), .viewport > :not(.picture) { visibility: hidden }';
  const bytes = png ?? (await picture(page).screenshot({ style }));
  return page.evaluate(async (base64) => {
    const data = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const image = await createImageBitmap(new Blob([data]));
    const { width, height } = image;
    const pen = new OffscreenCanvas(width, height).getContext('2d');
    pen.drawImage(image, 0, 0);
    const pixels = pen.getImageData(0, 0, width, height).data;
    const isBlue = (at: number): boolean =>
      pixels[4 * at + 2] - pixels[4 * at] > 30 && pixels[4 * at] < 150;
    const [xs, ys] = [[], []];
    for (let at = 0; at < width * height; at++) {
      if (
        ![0, -1, 1, -width, width, -width - 1, width + 1, 1 - width, width - 1].every((by) =>
          isBlue(at + by),
        )
      )
        continue;
      xs.push((at % width) + 0.5 - width / 2);
      ys.push(Math.floor(at / width) + 0.5 - height / 2);
    }
    const mean = (values: number[]): number =>
      values.reduce((sum, one) => sum + one, 0) / values.length;
    const [x, y] = [mean(xs), mean(ys)];
    const skew = mean(xs.map((one, i) => (one - x) * (ys[i] - y)));
    const stretch = mean(xs.map((one, i) => (one - x) ** 2 - (ys[i] - y) ** 2));
    const [top, bottom] = [ys[0], ys.at(-1)];
    return {
      x,
      y,
      top,
      bottom,
      height,
      area: xs.length,
      slant: (Math.atan2(2 * skew, stretch) * 90) / Math.PI,
    };
  }, bytes.toString('base64'));
}

/** Plugs in a gamepad that holds these buttons and axes, by their standard numbers; or with nothing, unplugs it. */
export function holdPad(page: Page, held?: { buttons?: Record<number, number>; axes?: number[] }) {
  return page.evaluate((pad) => {
    const buttons = Array.from({ length: 17 }, (_, i) => pad?.buttons?.[i] ?? 0);
    const state = pad && {
      connected: true,
      mapping: 'standard',
      axes: pad.axes ?? [0, 0, 0, 0],
      buttons: buttons.map((value) => ({ value, pressed: value > 0.5 })),
    };
    navigator.getGamepads = () => [state ?? null] as Gamepad[];
  }, held);
}

/** From now on, keeps every sample that the drive by hand sends to the page. */
export async function listenToDrive(page: Page) {
  const heard = await page.evaluateHandle(() => {
    const samples: Record<string, number>[] = [];
    window['skidpad'].on('live', (news) => samples.push(...news.samples));
    return samples;
  });
  return {
    latest: () => heard.evaluate((samples) => samples.at(-1)),
    column: (name: string) => heard.evaluate((samples, of) => samples.map((one) => one[of]), name),
  };
}
