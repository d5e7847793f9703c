import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { app, protocol, session } from 'electron';
import { isWithin } from '../host/paths.ts';

// The window's page has a scheme of its own: a `file:` page could read any file on the disk.

const SCHEME = 'skidpad';
export const PAGE_URL = `${SCHEME}://studio/index.html`;

/** Monaco and Mantine write style elements, so styles alone may be inline. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "font-src 'self' data:",
  "img-src 'self' data: blob:",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
};

/** Must run before the app is ready. */
export function confinePages(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-frame-navigate', (event) => event.preventDefault());
  });
}

export function servePage(folder: string): void {
  const { defaultSession } = session;
  // The editor's context menu cuts and pastes through these.
  defaultSession.setPermissionRequestHandler((_contents, permission, allow) =>
    allow(permission.startsWith('clipboard-')),
  );
  // Otherwise Chromium downloads a dictionary.
  defaultSession.setSpellCheckerLanguages([]);

  protocol.handle(SCHEME, async ({ url }) => {
    const path = join(folder, new URL(url).pathname);
    const body = isWithin(folder, path) && (await readFile(path).catch(() => undefined));
    if (!body) return new Response(null, { status: 404 });
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    return new Response(body, {
      headers: { 'content-type': type, 'content-security-policy': POLICY },
    });
  });
}
