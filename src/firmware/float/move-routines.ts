/** The floating-point ROM's routines that clear, load, store and move six bytes. */

import { readWord, writeWord } from '../../cpu/words.js';
import { FR0 } from '../locations.js';
import { addressInXy, endCount, FLPTR, type FloatHost, type FloatRoutine, FR1 } from './host.js';
import { FLOAT_BYTES } from './storage.js';

export function clear(host: FloatHost, start: number, count: number): void {
  for (let index = 0; index < count; index++) host.memory[(start + index) & 0xff] = 0;
  host.cpu.a = 0;
  host.cpu.x = (start + count) & 0xff;
  endCount(host, 'y', 0);
}

/** Goes backwards, so the first byte is left in A. */
function copy(host: FloatHost, from: number, to: number, counter: 'x' | 'y'): void {
  const { memory, cpu } = host;
  for (let index = FLOAT_BYTES - 1; index >= 0; index--) {
    cpu.a = memory[(from + index) & 0xffff];
    if (host.poke) host.poke((to + index) & 0xffff, cpu.a);
    else memory[(to + index) & 0xffff] = cpu.a;
  }
  endCount(host, counter, 0xff);
}

export function load(register: number): FloatRoutine {
  return (host) => copy(host, readWord(host.memory, FLPTR), register, 'y');
}

export function store(host: FloatHost): void {
  copy(host, FR0, readWord(host.memory, FLPTR), 'y');
}

export function copyToFr1(host: FloatHost): void {
  copy(host, FR0, FR1, 'x');
}

export function throughXy(routine: FloatRoutine): FloatRoutine {
  return (host) => {
    writeWord(host.memory, FLPTR, addressInXy(host));
    routine(host);
  };
}
