/** Fast I/O: a call to the operating system's SIO is served at once, and leaves the machine as SIO would have. */

import { CARRY, INTERRUPT, NEGATIVE, ZERO } from '../cpu/flags.js';
import { pullWord } from '../cpu/subroutines.js';
import { TIMEOUT } from '../firmware/cio/status.js';
import type { Machine } from '../machine/machine.js';
import type { Peripherals } from '../machine/serial/peripherals.js';
import { FIRST_DRIVE_ID } from '../machine/serial/protocol.js';
import { serveTapeSio, skipLeaders } from './fast-tape.js';
import { DCB, readRequest, type SioRequest, transfer } from './sio-transfer.js';

/** Every system's own disk handler, and so its boot, calls this vector too. */
const SIOV = 0xe459;
const CASSETTE_DEVICE = 0x60;

/** The variables that are in the same place in every system. */
const [POKMSK, STATUS, BUFRLO, BFENLO, CRITIC] = [0x10, 0x30, 0x32, 0x34, 0x42];
const [CDTMV1, SSKCTL, CDEVIC, CASFLG, TIMFLG, STACKP] = [0x218, 0x232, 0x23a, 0x30f, 0x317, 0x318];
const [AUDF3, AUDF4, AUDCTL, SKRES, IRQEN, SKCTL, PBCTL] = [0xd204, 0xd206, 0xd208, 0xd20a, 0xd20e, 0xd20f, 0xd303];
const VOLUME_REGISTERS = [0xd201, 0xd203, 0xd205, 0xd207];

const SERIAL_IRQS = 0x38;
const SKCTL_NOT_SERIAL = 0x07;
const RECEIVE_MODE = 0x10;
const DIVISOR_FOR_19200 = 0x28;
const JOINED_FAST_CHANNELS = 0x28;
const COMMAND_LINE_OFF = 0x3c;

export function installFastIo(machine: Machine, peripherals: Peripherals): void {
  skipLeaders(machine, peripherals.tape);
  machine.hook(SIOV, () => {
    if (!machine.chips.map.isOsShown || needsRealTime(machine, peripherals)) return 'run';
    serveSio(machine, peripherals);
    const { cpu } = machine;
    cpu.pc = (pullWord(cpu) + 1) & 0xffff;
    return 'moved';
  });
}

/** Does all that SIO does but return to its caller, and gives its status. */
export function serveSio(machine: Machine, peripherals: Peripherals): number {
  const { cpu, memory } = machine;
  const status =
    memory[DCB.device] === CASSETTE_DEVICE
      ? serveTapeSio(machine, peripherals.tape)
      : serveDevice(machine, peripherals);
  machine.poke(POKMSK, memory[POKMSK] & ~SERIAL_IRQS);
  machine.poke(IRQEN, memory[POKMSK]);
  for (const register of VOLUME_REGISTERS) machine.poke(register, 0);
  machine.poke(STACKP, cpu.s);
  machine.poke(CRITIC, 0);
  machine.poke(STATUS, status);
  machine.poke(DCB.status, status);
  cpu.a = 0;
  cpu.y = status;
  cpu.p = (cpu.p & ~(NEGATIVE | ZERO | INTERRUPT)) | (status & NEGATIVE) | CARRY;
  return status;
}

/** A protection times its reads, and counts on the disk's turning between them. So they go over the cable. */
function needsRealTime({ memory }: Machine, { disks }: Peripherals): boolean {
  return disks[readRequest(memory).id - FIRST_DRIVE_ID]?.hasRecordedTiming ?? false;
}

function serveDevice(machine: Machine, peripherals: Peripherals): number {
  const request = readRequest(machine.memory);
  leavePortReceiving(machine);
  noteRequest(machine, request);
  const status = transfer(machine, request, peripherals.deviceAt(request.id));
  machine.poke(TIMFLG, status === TIMEOUT ? 0 : 1);
  return status;
}

/** Loaders that go on to drive the port themselves count on finding it so. */
function leavePortReceiving(machine: Machine): void {
  machine.poke(AUDF3, DIVISOR_FOR_19200);
  machine.poke(AUDF4, 0);
  machine.poke(AUDCTL, JOINED_FAST_CHANNELS);
  machine.poke(SSKCTL, (machine.memory[SSKCTL] & SKCTL_NOT_SERIAL) | RECEIVE_MODE);
  machine.poke(SKCTL, machine.memory[SSKCTL]);
  machine.poke(SKRES, 0);
  machine.poke(PBCTL, COMMAND_LINE_OFF);
}

function noteRequest(machine: Machine, { id, code, aux, buffer, length }: SioRequest): void {
  const pokeWord = (address: number, value: number): void => {
    machine.poke(address, value);
    machine.poke(address + 1, value >> 8);
  };
  pokeWord(CDEVIC, id | (code << 8));
  pokeWord(CDEVIC + 2, aux);
  pokeWord(BUFRLO, buffer + length);
  pokeWord(BFENLO, buffer + length);
  // SIO takes the first timer for its time-outs, which ends any count that a program had left in it.
  pokeWord(CDTMV1, 0);
  machine.poke(CASFLG, 0);
}
