/** Checks a port against a subject, on cases made from the subject's own domains. */

import { Atari } from '../firmware/atari.js';
import { FR0 } from '../firmware/locations.js';
import { quoted } from '../input/text.js';
import type { AuditedAccess, PortBinding } from './audit/port-auditor.js';
import { checkedAddress } from './audit/port-auditor.js';
import { CaseSetup } from './cases/case-setup.js';
import { domainCases } from './cases/domain-cases.js';
import { MachineState, registerLocation } from './machine-state.js';
import type { Subject } from './subject.js';
import { sizeOf } from './subject.js';
import { Trial } from './trial.js';
import { runBatch } from './verify/batch.js';
import type { CasePlan, SubjectVerdict } from './verify/verdict.js';
import { Ledger, planBatches, settlePlan } from './verify/verdict.js';

/** What a port sees of the machine. It is held to the subject's rights, as the 6502 is. */
export interface SubjectMemory {
  /** USR's arguments after the address. */
  readonly args: readonly number[];
  /** One byte of an input or output. `index` picks the byte, from 0. */
  get(name: string, index?: number): number;
  /** Stores the low eight bits. */
  set(name: string, value: number, index?: number): void;
  peek(address: number): number;
  poke(address: number, value: number): void;
}

/** Under USR, a number that it returns is the result, and goes to $D4-$D5. */
export type SubjectPort = (memory: SubjectMemory) => unknown;

function locate({ inputs, outputs }: Subject, access: AuditedAccess, name: string, index: number = 0): number {
  const parameter = inputs.find((input) => input.name === name) ?? outputs.find((output) => output.name === name);
  if (!parameter) throw new RangeError(`there is no input or output ${quoted(String(name))}`);
  let offset = index;
  for (const place of parameter.places) {
    if (offset >>> 0 === offset && offset < sizeOf(place)) {
      if ('argument' in place) throw new RangeError(`${name} is an argument: read args[${place.argument}]`);
      if ('register' in place) return registerLocation(place.register);
      if ('address' in place) return place.address + offset;
      return checkedAddress((access.read(place.pointer) | (access.read(place.pointer + 1) << 8)) + offset);
    }
    offset -= sizeOf(place);
  }
  throw new RangeError(`${name} has no byte ${index}`);
}

function bindPort(subject: Subject, port: SubjectPort): PortBinding {
  return (access) => (args) => {
    const returned = port({
      args: [...args],
      get: (name, index) => access.read(locate(subject, access, name, index)),
      set: (name, value, index) => access.write(locate(subject, access, name, index), value),
      peek: (address) => access.read(checkedAddress(address)),
      poke: (address, value) => access.write(checkedAddress(address), value),
    });
    if (subject.convention === 'usr' && typeof returned === 'number') {
      access.write(FR0, returned);
      access.write(FR0 + 1, returned >> 8);
    }
    return returned;
  };
}

export function checkSubject(subject: Subject, port: SubjectPort, options: Partial<CasePlan> = {}): SubjectVerdict {
  const plan = settlePlan(options);
  const cases = domainCases(subject);
  const newTrial = (): Trial => {
    const atari = new Atari();
    const setup = new CaseSetup({ atari, state: new MachineState(atari.cpu) }, subject.image);
    return new Trial(subject, setup, bindPort(subject, port));
  };
  const ledger = new Ledger(subject, cases);
  for (const batch of planBatches(plan, cases.space)) {
    ledger.add(runBatch(batch, { subject, cases, newTrial }));
    if (ledger.hasFailed) break;
  }
  return ledger.verdict;
}
