import { startRun } from '../../src/run/start-run.js';

export function textFile(name, lines) {
  return { name, bytes: Uint8Array.from(Buffer.from(lines.map((line) => `${line}\x9b`).join(''), 'latin1')) };
}

export function volumeOf(kind, ...files) {
  return { kind, description: `a test ${kind}`, files };
}

export function runOf(...lines) {
  return startRun(volumeOf('file', textFile('TEST.LST', lines)));
}

/** Asks for two names with two files open, and calls machine code that counts down and doubles its argument. */
export const BUSY_PROGRAM = [
  '10 DIM N$(20),W$(20):FOR I=0 TO 19:READ B:POKE 1536+I,B:NEXT I',
  '20 OPEN #1,8,0,"D:OUT.TXT":OPEN #2,4,0,"D:WORDS.TXT":LPRINT "BEGUN"',
  '30 FOR R=1 TO 2:? "NAME";:INPUT N$:INPUT #2;W$:GOSUB 100:NEXT R',
  '40 CLOSE #1:T=RND(0)+PEEK(20):? "DONE":END',
  '100 X=USR(1536,R*50):? #1;N$;W$;X:? N$;" ";W$;" ";X:RETURN',
  '200 DATA 104,104,104,170,10,133,212,160,0,132,213,136,234,234,208,251,202,208,248,96',
];
