/** The devices of one machine, and what they keep outside its memory. */

import type { MediaFile, Volume } from '../../../media/volume.js';
import type { Device, DeviceLetter } from '../handler-tables.js';
import { CassetteDevice, type CassetteState } from './cassette-device.js';
import type { DeviceContext } from './context.js';
import { type DiskState, FileStore } from './disk.js';
import { type DiskChannels, DiskDevice } from './disk-device.js';
import { DisplayDevice } from './display-device.js';
import { EditorDevice, type EditorState } from './editor-device.js';
import { KeyboardDevice } from './keyboard-device.js';
import { PrinterDevice } from './printer-device.js';

export interface DevicesState {
  readonly editor: EditorState;
  readonly printed: number[];
  readonly cassette: CassetteState;
  readonly disk: DiskState;
  readonly diskChannels: DiskChannels;
}

export class Devices {
  readonly #keyboard: KeyboardDevice;
  readonly #editor: EditorDevice;
  readonly #display: DisplayDevice;
  readonly #printer: PrinterDevice;
  readonly #cassette: CassetteDevice;
  readonly #drive: DiskDevice;
  readonly #volume: Volume | undefined;
  #mounted: FileStore | undefined;

  constructor(context: DeviceContext, media: { disk?: Volume; tape?: Volume }) {
    this.#keyboard = new KeyboardDevice(context);
    this.#editor = new EditorDevice(context, this.#keyboard);
    this.#display = new DisplayDevice(context);
    this.#printer = new PrinterDevice(context);
    this.#cassette = new CassetteDevice(context, this.#keyboard, media.tape?.files ?? []);
    this.#volume = media.disk;
    this.#drive = new DiskDevice(context, () => this.#disk);
  }

  /** Mounted on first use, so that a host folder is not read for a program that never opens D:. */
  get #disk(): FileStore {
    this.#mounted ??= new FileStore(this.#volume);
    return this.#mounted;
  }

  byLetter(hasDos: boolean): Partial<Record<DeviceLetter, Device>> {
    const inRom = { K: this.#keyboard, E: this.#editor, S: this.#display, P: this.#printer, C: this.#cassette };
    return hasDos ? { ...inRom, D: this.#drive } : inRom;
  }

  get changedFiles(): MediaFile[] {
    return [...(this.#mounted?.changedFiles ?? []), ...this.#cassette.recordedFiles];
  }

  get printed(): Uint8Array {
    return Uint8Array.from(this.#printer.printed);
  }

  /** Shared with the devices, not copied. */
  get state(): DevicesState {
    return {
      editor: this.#editor.state,
      printed: this.#printer.printed,
      cassette: this.#cassette.state,
      disk: this.#disk.state,
      diskChannels: this.#drive.channels,
    };
  }

  set state(state: DevicesState) {
    this.#editor.state = state.editor;
    this.#printer.printed = state.printed;
    this.#cassette.state = state.cassette;
    this.#disk.state = state.disk;
    this.#drive.channels = state.diskChannels;
  }
}
