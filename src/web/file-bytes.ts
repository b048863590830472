import { InputError } from '../input/errors.js';

/** The bytes of a file that the user chose or dropped, or of a slice of one. */
export async function readBlob(blob: Blob): Promise<Uint8Array> {
  try {
    return new Uint8Array(await blob.arrayBuffer());
  } catch {
    throw new InputError('the file cannot be read: if it is a folder, or has changed, choose a file afresh');
  }
}
