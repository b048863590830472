/**
 * Tape input and output in no time. The tape is wound on by all the time that is saved, so a loader that then drives
 * POKEY itself finds it where it would have been.
 */

import { readWord } from '../cpu/words.js';
import { BAD_CHECKSUM, SUCCESS, TIMEOUT } from '../firmware/cio/status.js';
import type { Machine } from '../machine/machine.js';
import { cyclesIn, withChecksum } from '../machine/serial/protocol.js';
import type { TapeDeck } from '../machine/serial/tape-deck.js';
import { readTapeRecord } from '../media/tape-reader.js';
import { BITS_PER_BYTE, GAP_MS, STANDARD_BAUD, sioChecksum } from '../media/tape-record.js';
import { readRequest, type SioRequest } from './sio-transfer.js';

/** In the second auxiliary byte of the device control block. */
const SHORT_GAPS = 0x8000;

const CRITIC = 0x42;
const SSKCTL = 0x232;
const CBAUD = 0x2ee;
const POKEY = { audf3: 0xd204, audf4: 0xd206, audctl: 0xd208, skctl: 0xd20f } as const;
/** Channels 3 and 4 as one timer at the machine's clock, which takes seven cycles more than its divisor. */
const SERIAL_TIMER = { audctl: 0x28, extraCycles: 7 } as const;
const SKCTL = { keyboard: 0x07, receive: 0x10 } as const;
const PACTL = 0xd302;
const MOTOR = { on: 0x34, off: 0x3c } as const;

const SYSVBV = 0xe45f;
const OS_START = 0xc000;
/** CDTMV1, on which AltirraOS times a leader, and CDTMV3, on which Atari's do. */
const LEADER_TIMERS = [0x218, 0x21c];
/** 9.6 seconds to read and 19.2 to write, on NTSC and on PAL. */
const LEADER_FRAMES = [576, 1152, 480, 960];
/** Above Y, X, A, P and the low byte, on the stack of a vertical-blank handler. */
const INTERRUPTED_PAGE = 6;

/** Does what the device control block asks of the tape, and gives SIO's status. */
export function serveTapeSio(machine: Machine, deck: TapeDeck): number {
  const request = readRequest(machine.memory);
  machine.poke(PACTL, MOTOR.on);
  const status = request.sends ? write(machine, deck, request) : read(machine, deck, request);
  if (!(request.aux & SHORT_GAPS)) machine.poke(PACTL, MOTOR.off);
  return status;
}

/** Ends the operating system's wait for a leader at its first vertical blank. */
export function skipLeaders(machine: Machine, deck: TapeDeck): void {
  const { memory, cpu } = machine;
  machine.hook(readWord(memory, SYSVBV + 1), () => {
    // SIO times its devices on the first timer, and a program may time an audio track on either.
    const isOsWaiting = memory[CRITIC] === 0 && memory[0x100 + ((cpu.s + INTERRUPTED_PAGE) & 0xff)] >= OS_START >> 8;
    if (!deck.isMotorOn || !isOsWaiting || !machine.chips.map.isOsShown) return 'run';
    const timer = LEADER_TIMERS.find((address) => LEADER_FRAMES.includes(readWord(memory, address)));
    if (timer !== undefined) {
      wind(machine, deck, (readWord(memory, timer) - 1) * machine.cyclesPerFrame);
      machine.poke(timer, 1);
      machine.poke(timer + 1, 0);
    }
    return 'run';
  });
}

function read(machine: Machine, deck: TapeDeck, { buffer, length }: SioRequest): number {
  deck.rewindIfSpent(machine.cycles);
  const from = deck.positionAt(machine.cycles);
  const { bytes, ticksPerBit, end } = readTapeRecord(deck.signal, from, length + 1);
  const data = bytes.subarray(0, length);
  wind(machine, deck, end - from);
  if (ticksPerBit !== undefined) tunePokey(machine, ticksPerBit);
  for (const [index, byte] of data.entries()) machine.poke((buffer + index) & 0xffff, byte);
  if (bytes.length <= length) return TIMEOUT;
  return sioChecksum(data) === bytes[length] ? SUCCESS : BAD_CHECKSUM;
}

function write(machine: Machine, deck: TapeDeck, { buffer, length, aux }: SioRequest): number {
  const { cyclesPerSecond } = machine.television;
  const data = Uint8Array.from({ length }, (_, index) => machine.peek((buffer + index) & 0xffff));
  const cyclesPerBit = Math.round(cyclesPerSecond / STANDARD_BAUD);
  const gapMs = aux & SHORT_GAPS ? GAP_MS.short : GAP_MS.long;
  wind(machine, deck, cyclesIn(gapMs, cyclesPerSecond));
  for (const byte of withChecksum(data)) {
    wind(machine, deck, BITS_PER_BYTE * cyclesPerBit);
    deck.transmit(byte, cyclesPerBit, machine.cycles);
  }
  return SUCCESS;
}

function wind(machine: Machine, deck: TapeDeck, cycles: number): void {
  const { pokey } = machine.chips;
  pokey.advanceTo(machine.cycles);
  deck.wind(cycles);
  pokey.noteSerialChange(machine.cycles);
}

/** SIO leaves POKEY receiving at the speed that it measured, and loaders that take over count on it. */
function tunePokey(machine: Machine, cyclesPerBit: number): void {
  const divisor = Math.round(cyclesPerBit / 2) - SERIAL_TIMER.extraCycles;
  const mode = (machine.memory[SSKCTL] & SKCTL.keyboard) | SKCTL.receive;
  machine.poke(POKEY.audctl, SERIAL_TIMER.audctl);
  for (const address of [POKEY.audf3, CBAUD]) machine.poke(address, divisor);
  for (const address of [POKEY.audf4, CBAUD + 1]) machine.poke(address, divisor >> 8);
  for (const address of [POKEY.skctl, SSKCTL]) machine.poke(address, mode);
}
