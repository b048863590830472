/** The computers that the machine can be, and the two television standards that they were built for. */

export const MODEL_NAMES = ['800', '800xl', '130xe'] as const;
export type ModelName = (typeof MODEL_NAMES)[number];

export interface Model {
  /** The first address past the main RAM. */
  readonly ramEnd: number;
  /** Whether the PIA's port B switches memory. On the 800 it reads joysticks 3 and 4. */
  readonly isXl: boolean;
  /** Of 16 KiB each. */
  readonly extraBanks: number;
}

export const MODELS: Readonly<Record<ModelName, Model>> = {
  '800': { ramEnd: 0xc000, isXl: false, extraBanks: 0 },
  '800xl': { ramEnd: 0x10000, isXl: true, extraBanks: 0 },
  '130xe': { ramEnd: 0x10000, isXl: true, extraBanks: 4 },
};

export interface Television {
  readonly scanLines: number;
  readonly cyclesPerSecond: number;
  /** What GTIA's PAL register reads. */
  readonly register: number;
}

export const TELEVISIONS: Readonly<Record<'ntsc' | 'pal', Television>> = {
  ntsc: { scanLines: 262, cyclesPerSecond: 1_789_773, register: 0x0f },
  pal: { scanLines: 312, cyclesPerSecond: 1_773_447, register: 0x01 },
};
