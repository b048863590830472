/** A subject is one 6502 routine and its contract, as plain data: all that the checker knows of it. */

import { writeWord } from '../cpu/words.js';
import type { Register } from './machine-state.js';
import type { NamedSpan } from './names.js';
import type { Span } from './spans.js';
import { addressesIn, contains } from './spans.js';

export type Convention = 'jsr' | 'usr';

export interface MemoryBlock {
  readonly address: number;
  readonly bytes: Uint8Array;
}

export interface MemoryImage {
  /** The code, where it usually lies. A case may load it elsewhere. */
  readonly block: MemoryBlock;
  /** Tables, vectors and the like, which never move. */
  readonly fixed?: readonly MemoryBlock[];
  /** Words that hold the address of an offset in the block, and so follow it when it moves. */
  readonly pointers?: readonly { readonly address: number; readonly offset: number }[];
}

/** Where some bytes of an input or output are. `argument` is USR's, from 0: two bytes, the low one first. */
export type Place =
  | Span
  | { readonly register: Register }
  | { readonly pointer: number; readonly bytes: number }
  | { readonly argument: number };

export interface Parameter {
  readonly name: string;
  readonly places: readonly Place[];
}

export interface SubjectInput extends Parameter {
  /** The values that each of its bytes may take. All 256 unless given. */
  readonly domain?: { readonly least: number; readonly most: number };
}

export interface Subject<Name extends string = string> {
  readonly name: Name;
  /** As messages call it, if not by its name. */
  readonly title?: string;
  readonly image: MemoryImage;
  readonly entry: number;
  readonly convention: Convention;
  /** It may read these. They are put in memory in this order, so a pointer comes before what it points at. */
  readonly inputs: readonly SubjectInput[];
  /** It may read and write these. Of the registers, only those named here are compared. */
  readonly outputs: readonly Parameter[];
  /** It may read and write these, and leave any value there. */
  readonly scratch?: readonly Span[];
  /** Parts of the image that it may read. */
  readonly constants?: readonly Span[];
  /** A call that takes longer has failed. */
  readonly cycleLimit: number;
  /** The part of the block that coverage and mutation count as this routine's. All of it unless given. */
  readonly code?: { readonly offset: number; readonly bytes: number };
  /** Offsets in the block of branches that stand for jumps, and so must never fall through. */
  readonly jumps?: readonly number[];
  /** Code outside the block that it may run, such as a table of jumps. */
  readonly outsideCode?: readonly Span[];
  /** For reports. A name in the block moves with it. Those of the routine and its parameters unless given. */
  readonly names?: readonly NamedSpan[];
}

export function loadImage(memory: Uint8Array, { block, fixed = [], pointers = [] }: MemoryImage, at: number): void {
  memory.set(block.bytes, at);
  for (const { address, bytes } of fixed) memory.set(bytes, address);
  for (const { address, offset } of pointers) writeWord(memory, address, at + offset);
}

export function sizeOf(place: Place): number {
  if ('register' in place) return 1;
  return 'argument' in place ? 2 : place.bytes;
}

/** Registers, arguments and what lies behind a pointer are left out. */
function fixedAddresses(parameters: readonly Parameter[]): number[] {
  return parameters.flatMap(({ places }) => places.flatMap((place) => ('address' in place ? addressesIn(place) : [])));
}

export function scratchOf({ scratch = [] }: Subject): number[] {
  return scratch.flatMap(addressesIn);
}

/** The bytes of outputs that are not inputs too, and so may hold anything when a call begins. */
export function outputOnlyAddresses({ inputs, outputs }: Subject): number[] {
  const given = new Set(fixedAddresses(inputs));
  return fixedAddresses(outputs).filter((address) => !given.has(address));
}

function usualNames({ name, image: { block }, inputs, outputs }: Subject): NamedSpan[] {
  const parameters = [...inputs, ...outputs].flatMap(({ name, places }) =>
    places.flatMap((place) => ('address' in place ? [{ name, ...place }] : [])),
  );
  return [...parameters, { name, address: block.address, bytes: block.bytes.length }];
}

/** The subject's names, with its block at `loadAddress`. */
export function namesAt(subject: Subject, loadAddress: number = subject.image.block.address): NamedSpan[] {
  const { address, bytes } = subject.image.block;
  return (subject.names ?? usualNames(subject)).map((named) =>
    contains({ address, bytes: bytes.length }, named.address)
      ? { ...named, address: named.address - address + loadAddress }
      : named,
  );
}
