/** What can be put into the machine, as the hardware meets it. A `Volume` is the same thing seen as files. */

/** One sector as it lies on a track. A protected disk may have several with one number, or none. */
export interface PhysicalSector {
  readonly number: number;
  /** How far round the track it lies, from 0 up to 1. */
  readonly position: number;
  /** The error bits that the drive's controller reports, where 0 is a good sector. */
  readonly errors: number;
  readonly bytes: Uint8Array;
  /** From this offset on, the bytes read differently each time. */
  readonly weakFrom?: number;
}

export interface DiskMedium {
  readonly kind: 'disk';
  readonly description: string;
  readonly sectorBytes: number;
  readonly sectorCount: number;
  /** From 1. A boot sector has 128 bytes on any disk. */
  sector(number: number): Uint8Array | undefined;
  /** Only for an image that records them. */
  readonly tracks?: readonly (readonly PhysicalSector[])[];
}

/** Steady tone for `gapMs`, and then either bytes or a raw signal. */
export type TapeBlock =
  | { readonly gapMs: number; readonly baud: number; readonly bytes: Uint8Array }
  /** Lengths in tenths of a millisecond: low, high, low and so on. */
  | { readonly gapMs: number; readonly pulses: Uint16Array };

export interface TapeMedium {
  readonly kind: 'tape';
  readonly description: string;
  readonly blocks: readonly TapeBlock[];
  /** Whether it begins with machine code that the operating system can boot. */
  readonly isBootable: boolean;
}

export interface Segment {
  readonly address: number;
  readonly bytes: Uint8Array;
}

export interface ExecutableMedium {
  readonly kind: 'executable';
  readonly description: string;
  readonly segments: readonly Segment[];
}

export interface CartridgeMedium {
  readonly kind: 'cartridge';
  readonly description: string;
  /** The number that the CAR format gives its way of switching banks. */
  readonly type: number;
  readonly rom: Uint8Array;
}

/** A BASIC program, or anything else that is only a file. */
export interface LooseMedium {
  readonly kind: 'file';
  readonly description: string;
}

export type Medium = (DiskMedium | TapeMedium | ExecutableMedium | CartridgeMedium | LooseMedium) & {
  readonly name: string;
  /** The image, out of any archive. `openMedium` makes the same medium of it again. */
  readonly image: Uint8Array;
  /** What was odd or left out, as sentences for the user. */
  readonly notes?: readonly string[];
};
