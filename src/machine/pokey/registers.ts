/** POKEY's registers, by the low four bits of their address, and the bits in them. */

export const POKEY_WRITE = { audctl: 8, stimer: 9, skres: 10, potgo: 11, serout: 13, irqen: 14, skctl: 15 } as const;
export const POKEY_READ = { allpot: 8, kbcode: 9, random: 10, serin: 13, irqst: 14, skstat: 15 } as const;

export const AUDC = { volume: 0x0f, volumeOnly: 0x10, pure: 0x20, poly4: 0x40, noPoly5: 0x80 } as const;

export const AUDCTL = {
  clock15kHz: 0x01,
  filter2: 0x02,
  filter1: 0x04,
  link34: 0x08,
  link12: 0x10,
  fast3: 0x20,
  fast1: 0x40,
  poly9: 0x80,
} as const;

export const SKCTL = {
  debounce: 0x01,
  scan: 0x02,
  /** With both of these clear, the chip is being initialised. */
  running: 0x03,
  fastPots: 0x04,
  twoTone: 0x08,
  asynchronous: 0x10,
  serialClocks: 0x70,
  forceBreak: 0x80,
} as const;

/** A program reads these, and those of IRQST, as 0 when they hold. */
export const SKSTAT_BITS = {
  receiving: 0x02,
  keyDown: 0x04,
  shiftDown: 0x08,
  lineLow: 0x10,
  serialOverrun: 0x20,
  keyOverrun: 0x40,
  framingError: 0x80,
} as const;

export const IRQ = {
  timer1: 0x01,
  timer2: 0x02,
  timer4: 0x04,
  outputDone: 0x08,
  outputReady: 0x10,
  inputReady: 0x20,
  key: 0x40,
  break: 0x80,
} as const;
