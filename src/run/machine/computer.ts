/** A machine with all that is plugged into it, put together as a `BootPlan` says. */

import type { BuiltInDevices } from '../../basic/cartridge/calls.js';
import { pushWord } from '../../cpu/subroutines.js';
import { readWord } from '../../cpu/words.js';
import type { AtariError } from '../../firmware/errors.js';
import { OsServices } from '../../firmware/rom/services.js';
import { InputError } from '../../input/errors.js';
import { printable } from '../../input/text.js';
import { cartridgeOf } from '../../machine/cartridge.js';
import { Machine, type MachineSnapshot } from '../../machine/machine.js';
import { TELEVISIONS } from '../../machine/models.js';
import { Peripherals, type PeripheralsState } from '../../machine/serial/peripherals.js';
import { TapeDeck } from '../../machine/serial/tape-deck.js';
import type { DiskMedium, Medium } from '../../media/medium.js';
import type { MediaFile } from '../../media/volume.js';
import { atrOf } from '../../media/write-sectors.js';
import { installFastIo } from '../fast-io.js';
import { XexLoader, type XexLoaderState } from '../xex-loader.js';
import { BinaryLoader } from './binary-loader.js';
import type { BootOptions, BootPlan } from './boot-plan.js';
import { FileDrive, type FileDriveState } from './file-drive.js';
import { OsHooks } from './hooks.js';
import { filesOnTape, filesWritten } from './written-files.js';

export interface ComputerState {
  readonly machine: MachineSnapshot;
  readonly peripherals: PeripheralsState;
  readonly loader: XexLoaderState | null;
  readonly drive: FileDriveState | null;
  readonly owesAutorun?: boolean;
}

const CARTRIDGE_START_VECTOR = 0xbffa;
/** One sector at $0700, which reports success and has a bare RTS for its initialisation. */
const EMPTY_BOOT = [0, 1, 0x00, 0x07, 0x07, 0x07, 0x18, 0x60];

function asDisk(medium: Medium): DiskMedium {
  if (medium.kind === 'disk') return medium;
  throw new InputError(`${printable(medium.name)} is not a disk image, so it cannot go in a drive`);
}

/** Keeps the disk's own boot sector from the operating system, but not from a program that reads sectors later. */
function unbootable(disk: DiskMedium, isBooting: () => boolean): DiskMedium {
  const { kind, description, sectorBytes, sectorCount } = disk;
  const boot = Uint8Array.from({ length: 128 }, (_, index) => EMPTY_BOOT[index] ?? 0);
  const sector = (number: number): Uint8Array | undefined => (number === 1 && isBooting() ? boot : disk.sector(number));
  return { kind, description, sectorBytes, sectorCount, sector };
}

export class Computer implements BuiltInDevices {
  readonly machine: Machine;
  readonly peripherals: Peripherals;
  readonly hooks: OsHooks;
  readonly drive: FileDrive | undefined;
  onBasicStart: (() => void) | undefined;
  readonly #services: OsServices | undefined;
  readonly #binaryLoader: BinaryLoader;
  readonly #autorun: MediaFile | undefined;
  #owesAutorun = true;
  readonly #loader: XexLoader | undefined;
  /** None for the disk that loads an XEX. */
  readonly #diskNames: readonly (string | undefined)[];
  readonly #disks: readonly (DiskMedium | undefined)[];

  constructor(medium: Medium | undefined, plan: BootPlan, { pal, slowIo, disks = [] }: BootOptions) {
    const { cyclesPerSecond } = TELEVISIONS[pal ? 'pal' : 'ntsc'];
    const { disk, served, source, hasOwnDrive } = plan;
    this.#loader = medium?.kind === 'executable' ? new XexLoader(medium) : undefined;
    const inDrives = [this.#loader?.disk ?? disk, ...disks.map(asDisk)].filter((each) => each !== undefined);
    const isBooting = (): boolean => !this.drive?.isInstalled;
    this.#disks = inDrives.map((each, index) => (index === 0 && hasOwnDrive ? unbootable(each, isBooting) : each));
    const first = this.#disks.length > disks.length ? [disk && medium?.name] : [];
    this.#diskNames = [...first, ...disks.map(({ name }) => name)];
    const tape = new TapeDeck(plan.tape, cyclesPerSecond);
    this.peripherals = new Peripherals({ disks: this.#disks, tape, cyclesPerSecond });
    const cartridge = medium?.kind === 'cartridge' ? cartridgeOf(medium) : undefined;
    const roms = { os: plan.os.bytes, basic: plan.basic?.bytes, cartridge };
    const machine = new Machine({ model: plan.model, pal, serial: this.peripherals, ...roms });
    this.machine = machine;
    this.hooks = new OsHooks(machine);
    if (plan.os.isBuiltIn) this.#services = new OsServices(machine, (address, hook) => this.hooks.add(address, hook));
    this.#loader?.attach(machine);
    if (!slowIo) installFastIo(machine, this.peripherals);
    this.#binaryLoader = new BinaryLoader(machine);
    this.#autorun = plan.autorun;
    this.drive = hasOwnDrive ? new FileDrive(machine, source.disk, served) : undefined;
    if (plan.basic) this.#hookBasicStart(plan.basic.bytes);
  }

  get changedFiles(): MediaFile[] {
    const onDisks = this.peripherals.disks.flatMap((now, index) => {
      const before = this.#disks[index];
      const files = before && now?.isChanged ? filesWritten(before, now) : [];
      return index === 0 ? files : files.map((file) => ({ ...file, name: `D${index + 1}/${file.name}` }));
    });
    return [...(this.drive?.changedFiles ?? []), ...onDisks, ...filesOnTape(this.peripherals.tape.recorded)];
  }

  get changedDisks(): MediaFile[] {
    return this.peripherals.disks.flatMap((disk, index) => {
      const stem = this.#diskNames[index]?.replace(/^.*[/\\]|\.[^./\\]*$/g, '');
      if (!disk?.isChanged || stem === undefined) return [];
      return { name: `${index === 0 ? '' : `D${index + 1}/`}${stem}-changed.atr`, bytes: atrOf(disk) };
    });
  }

  put(address: number, channel: number, byte: number): number | undefined {
    return this.#services?.put(address, channel, byte) ?? this.drive?.put(address, channel, byte);
  }

  takeError(): AtariError | undefined {
    const error = this.#services?.lastError ?? this.drive?.lastError;
    for (const device of [this.#services, this.drive]) if (device) device.lastError = undefined;
    return error;
  }

  save(): ComputerState {
    const { machine, peripherals, drive } = this;
    const parts = { loader: this.#loader?.save() ?? null, drive: drive?.save() ?? null };
    const owesAutorun = this.#owesAutorun && this.#autorun !== undefined;
    return { machine: machine.save(), peripherals: peripherals.save(), ...parts, owesAutorun };
  }

  restore({ machine, peripherals, loader, drive, owesAutorun }: ComputerState): void {
    this.#owesAutorun = owesAutorun === true;
    this.peripherals.restore(peripherals);
    this.machine.restore(machine);
    if (loader) this.#loader?.restore(loader);
    if (drive) this.drive?.restore(drive);
  }

  #hookBasicStart(basic: Uint8Array): void {
    this.machine.hook(readWord(basic, CARTRIDGE_START_VECTOR % basic.length), () => {
      if (!this.machine.chips.map.isBasicShown) return 'run';
      this.drive?.install();
      const autorun = this.#owesAutorun ? this.#autorun : undefined;
      this.#owesAutorun = false;
      if (!autorun) {
        this.onBasicStart?.();
        return 'run';
      }
      pushWord(this.machine.cpu, this.machine.cpu.pc - 1);
      this.#binaryLoader.load(autorun.name);
      return 'moved';
    });
  }
}
