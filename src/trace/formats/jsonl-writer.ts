/** Our machine-readable trace: a header line, then one JSON object for each event. */

import { type Step, type TraceEvent, versionFor } from '../events.js';
import type { Formatter } from './spelling.js';

function accessList(key: string, accesses: readonly (readonly number[])[] | undefined): string {
  if (!accesses) return '';
  let list = '';
  for (const access of accesses) list += `${list && ','}${numberList(access)}`;
  return `,"${key}":[${list}]`;
}

function numberList(numbers: readonly number[]): string {
  let list = `[${numbers[0]}`;
  for (let index = 1; index < numbers.length; index++) list += `,${numbers[index]}`;
  return `${list}]`;
}

/** Spelt out, because nearly every line is a step and this is quicker than `JSON.stringify`. */
function stepJson({ cycle, cycles, pc, a, x, y, s, p, bytes, reads, writes }: Step): string {
  const registers = `"pc":${pc},"a":${a},"x":${x},"y":${y},"s":${s},"p":${p}`;
  const accesses = accessList('reads', reads) + accessList('writes', writes);
  return `{"type":"step","cycle":${cycle},"cycles":${cycles},${registers},"bytes":${numberList(bytes)}${accesses}}`;
}

function eventJson(event: TraceEvent): string {
  if (event.type === 'step') return stepJson(event);
  const record =
    event.type === 'header'
      ? {
          format: 'tanktics-trace',
          version: versionFor(event),
          imported: event.imported,
          unknown: event.unknown,
          television: event.television,
          symbols: event.symbols.symbols,
        }
      : event;
  return terminalSafeJson(record);
}

/** `JSON.stringify` leaves some characters that steer a terminal as they are. */
export function terminalSafeJson(value: unknown): string {
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(/[\p{Cc}\p{Cf}\u2028\u2029]/gu, (found) =>
    found.split('').map(escaped).join(''),
  );
}

export function jsonlFormatter(): Formatter {
  return (event) => `${eventJson(event)}\n`;
}

/** The same as one document: the header's keys, and `events`. */
export function jsonDocumentFormatter(): Formatter {
  return (event) => {
    if (event.type === 'header') return `${eventJson(event).slice(0, -1)},"events":[\n`;
    return `${eventJson(event)}${event.type === 'end' ? '\n]}' : ','}\n`;
  };
}
