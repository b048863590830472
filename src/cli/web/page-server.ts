/**
 * Serves the built page on loopback. Its files are read once into a table, so no request ever reaches the file system.
 */

import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { InputError, messageOf } from '../../input/errors.js';
import { printable } from '../../input/text.js';
import { attempt, readBytes } from '../files/index.js';

export interface PageServer {
  readonly url: string;
  readonly port: number;
  close(): void;
}

interface Content {
  readonly type: string;
  readonly bytes: Uint8Array;
}

const LOOPBACK = '127.0.0.1';
const INDEX = 'index.html';
const TYPES: ReadonlyMap<string, string> = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.txt', 'text/plain; charset=utf-8'],
  ['.js', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.svg', 'image/svg+xml'],
  ['.png', 'image/png'],
]);
const HEADERS = {
  // The page carries the rest of its policy itself, so that it holds on any host.
  'Content-Security-Policy': "frame-ancestors 'none'",
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-cache',
};

/** Links, and files of a kind that the build does not make, are left out. */
function filesIn(folder: string, prefix: string): [string, Content][] {
  return attempt('read', folder, () => readdirSync(folder, { withFileTypes: true })).flatMap((entry) => {
    const [path, address] = [join(folder, entry.name), prefix + encodeURIComponent(entry.name)];
    if (entry.isDirectory()) return filesIn(path, `${address}/`);
    const type = TYPES.get(extname(entry.name));
    return entry.isFile() && type ? [[address, { type, bytes: readBytes(path) }]] : [];
  });
}

function plain(text: string): Content {
  return { type: 'text/plain; charset=utf-8', bytes: Buffer.from(`${text}\n`) };
}

function answer(
  files: ReadonlyMap<string, Content>,
  { method, url = '' }: IncomingMessage,
  reply: ServerResponse,
): void {
  const send = (status: number, { type, bytes }: Content, more: object = {}): void =>
    void reply
      .writeHead(status, { ...HEADERS, ...more, 'Content-Type': type, 'Content-Length': bytes.length })
      .end(bytes);
  const [path] = url.split('?');
  const file = files.get(path === '/' ? `/${INDEX}` : path);
  if (method !== 'GET' && method !== 'HEAD') send(405, plain('Only GET and HEAD are served.'), { Allow: 'GET, HEAD' });
  else if (file) send(200, file);
  else send(404, plain('The page has no such file.'));
}

function whyNotListening(error: unknown, port: number): string {
  const { code } = error as NodeJS.ErrnoException;
  if (code === 'EADDRINUSE') return `port ${port} is taken by another program`;
  return code === 'EACCES' ? `you may not use port ${port}` : `port ${port} cannot be used (${messageOf(error)})`;
}

/** Port 0 is any free one. */
export async function servePage(folder: string, port: number): Promise<PageServer> {
  if (!existsSync(join(folder, INDEX))) {
    throw new InputError(`the page is not built (there is no ${printable(join(folder, INDEX))}): run npm run build`);
  }
  const files = new Map(filesIn(folder, '/'));
  const server = createServer((request, reply) => answer(files, request, reply));
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    throw new InputError(`${whyNotListening(error, port)}: give another with --port, or --port 0 for any free one`);
  }
  const bound = server.address() as AddressInfo;
  return {
    url: `http://${bound.address}:${bound.port}/`,
    port: bound.port,
    close: () => server.close().closeAllConnections(),
  };
}
