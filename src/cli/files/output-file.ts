/** Every file that a command writes is written here: never over an input, and whole or not at all. */

import { fstatSync, statSync, writeSync } from 'node:fs';
import { attempt } from './attempt.js';
import { writeAll } from './descriptors.js';
import { type DraftFile, openDraft } from './drafts.js';
import { statsOf } from './identity.js';
import { noteInput, refuseIfInput, reserve } from './ledger.js';

/** Once it has failed or been closed, it ignores whatever else it is asked to do. */
export class OutputFile {
  readonly #path: string;
  #draft: DraftFile | undefined;

  /** `inputs` are files that the command has yet to read. Those that it has read are known. */
  constructor(path: string, inputs: readonly (string | undefined)[] = []) {
    for (const input of inputs) if (input !== undefined) noteInput(input);
    refuseIfInput(path);
    this.#path = path;
    this.#draft = attempt('write', path, () => {
      // Finds a name that is too long, or a loop of links, which opening the draft would not reveal.
      statSync(path, { throwIfNoEntry: false });
      return openDraft(path);
    });
  }

  write(content: string | Uint8Array): void {
    this.#use(({ descriptor }) => writeAll(descriptor, content));
  }

  /** For a header that gives a length. What has gone down a pipe stays as it was. */
  rewriteStart(bytes: Uint8Array): void {
    this.#use(({ descriptor }) => fstatSync(descriptor).isFile() && writeSync(descriptor, bytes, 0, bytes.length, 0));
  }

  commit(): void {
    this.#use((draft) => {
      // A program may have read it since it was opened.
      refuseIfInput(this.#path);
      draft.publish();
    });
    this.discard();
  }

  discard(): void {
    const draft = this.#draft;
    this.#draft = undefined;
    attempt('write', this.#path, () => draft?.close());
  }

  #use(action: (draft: DraftFile) => void): void {
    const draft = this.#draft;
    if (!draft) return;
    try {
      attempt('write', this.#path, () => action(draft));
    } catch (error) {
      this.discard();
      throw error;
    }
  }
}

export function writeWhole(path: string, content: string | Uint8Array, inputs?: readonly (string | undefined)[]): void {
  const file = new OutputFile(path, inputs);
  file.write(content);
  file.commit();
}

/** Finds out before the work, not after it, that a file cannot be written, is an input or is named by two options. */
export function reserveOutputs(paths: Readonly<Record<string, string | undefined>>): void {
  for (const [option, path] of Object.entries(paths)) {
    if (path === undefined) continue;
    reserve(option, path);
    // To open and close a pipe would tell its reader that the output is over.
    if (!statsOf(path)?.isFIFO()) new OutputFile(path).discard();
  }
}
