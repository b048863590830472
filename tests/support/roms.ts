import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from './cli.js';

export const PEER_MACHINE = join(ROOT, '../shared/tools/peer-machine');
const FILES = { os800: 'altirraos-800.rom', osXl: 'altirraos-xl.rom', basic: 'altirra-basic.rom' };
let images: Record<keyof typeof FILES, Uint8Array> | undefined;

/** AltirraOS for the 800 and the XL, and Altirra BASIC, out of the peer. For tests/conformance only. */
export function romImages() {
  if (images) return images;
  const folder = mkdtempSync(join(tmpdir(), 'tanktics-roms-'));
  try {
    // The lock lets one test file at a time install the peer.
    execFileSync('flock', [join(tmpdir(), 'tanktics-peer.lock'), process.execPath, PEER_MACHINE, '--roms', folder]);
    const read = (name) => new Uint8Array(readFileSync(join(folder, name)));
    images = { os800: read(FILES.os800), osXl: read(FILES.osXl), basic: read(FILES.basic) };
    return images;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
