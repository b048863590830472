/** Atari's own names for the 800's OS variables, hardware registers and entry points, for listings. */

import type { ListingSymbol } from '../cpu/listing/program.js';

/** Each row is an address and the names from there on. `NAME:2` takes two bytes; `-` is a byte left unnamed. */
type Rows = readonly (readonly [number, string])[];

const MEMORY: Rows = [
  [0x02, 'CASINI:2 RAMLO:2 TRAMSZ TSTDAT WARMST BOOT DOSVEC:2 DOSINI:2 APPMHI:2 POKMSK BRKKEY RTCLOK:3'],
  [0x41, 'SOUNDR CRITIC'],
  [0x4d, 'ATRACT DRKMSK COLRSH'],
  [0x52, 'LMARGN RMARGN ROWCRS COLCRS:2 DINDEX SAVMSC:2 OLDROW OLDCOL:2 OLDCHR OLDADR:2 NEWROW NEWCOL:2 LOGCOL'],
  [0x6a, 'RAMTOP BUFCNT BUFSTR:2'],
  [0xd4, 'FR0:6 FRE:6 FR1:6 FR2:6'],
  [0xf2, 'CIX INBUFF:2'],
  [0xfb, 'RADFLG FLPTR:2'],
  [0x200, 'VDSLST:2 VPRCED:2 VINTER:2 VBREAK:2 VKEYBD:2 VSERIN:2 VSEROR:2 VSEROC:2 VTIMR1:2 VTIMR2:2 VTIMR4:2'],
  [0x216, 'VIMIRQ:2 CDTMV1:2 CDTMV2:2 CDTMV3:2 CDTMV4:2 CDTMV5:2 VVBLKI:2 VVBLKD:2 CDTMA1:2 CDTMA2:2'],
  [0x22f, 'SDMCTL SDLSTL SDLSTH SSKCTL - LPENH LPENV'],
  [0x244, 'COLDST'],
  [0x26f, 'GPRIOR PADDL0:8 STICK0 STICK1 STICK2 STICK3 PTRIG0:8 STRIG0 STRIG1 STRIG2 STRIG3'],
  [0x290, 'TXTROW TXTCOL:2 TINDEX TXTMSC:2'],
  [0x2a2, 'ESCFLG TABMAP:15 LOGMAP:4 INVFLG'],
  [0x2be, 'SHFLOK BOTSCR PCOLR0 PCOLR1 PCOLR2 PCOLR3 COLOR0 COLOR1 COLOR2 COLOR3 COLOR4'],
  [0x2e0, 'RUNAD:2 INITAD:2 RAMSIZ MEMTOP:2 MEMLO:2 - DVSTAT:4'],
  [0x2f0, 'CRSINH KEYDEL CH1 CHACT CHBAS'],
  [0x2fb, 'ATACHR CH FILDAT DSPFLG SSFLAG'],
  [0x300, 'DDEVIC DUNIT DCOMND DSTATS DBUFLO DBUFHI DTIMLO - DBYTLO DBYTHI DAUX1 DAUX2'],
  [0x31a, 'HATABS:38 ICHID ICDNO ICCOM ICSTA ICBAL ICBAH ICPTL ICPTH ICBLL ICBLH ICAX1 ICAX2'],
  [0x580, 'LBUFF'],
  [0xd01f, 'CONSOL'],
  [0xd300, 'PORTA PORTB PACTL PBCTL'],
  [0xd400, 'DMACTL CHACTL DLISTL DLISTH HSCROL VSCROL - PMBASE - CHBASE WSYNC VCOUNT PENH PENV NMIEN'],
  [0xd800, 'AFP'],
  [0xd8e6, 'FASC'],
  [0xd9aa, 'IFP'],
  [0xd9d2, 'FPI'],
  [0xda44, 'ZFR0'],
  [0xda60, 'FSUB'],
  [0xda66, 'FADD'],
  [0xdadb, 'FMUL'],
  [0xdb28, 'FDIV'],
  [0xe400, 'EDITRV:16 SCRENV:16 KEYBDV:16 PRINTV:16 CASETV:16 DISKIV:3 DSKINV:3 CIOV:3 SIOV:3 SETVBV:3 SYSVBV:3'],
  [0xe462, 'XITVBV:3 SIOINV:3 SENDEV:3 INTINV:3 CIOINV:3 BLKBDV:3 WARMSV:3 COLDSV:3'],
];

/** These registers are one thing when read, and another when written. */
const READ: Rows = [
  [0xd000, 'M0PF M1PF M2PF M3PF P0PF P1PF P2PF P3PF M0PL M1PL M2PL M3PL P0PL P1PL P2PL P3PL'],
  [0xd010, 'TRIG0 TRIG1 TRIG2 TRIG3 PAL'],
  [0xd200, 'POT0 POT1 POT2 POT3 POT4 POT5 POT6 POT7 ALLPOT KBCODE RANDOM - - SERIN IRQST SKSTAT'],
  [0xd40f, 'NMIST'],
];
const WRITTEN: Rows = [
  [0xd000, 'HPOSP0 HPOSP1 HPOSP2 HPOSP3 HPOSM0 HPOSM1 HPOSM2 HPOSM3 SIZEP0 SIZEP1 SIZEP2 SIZEP3 SIZEM'],
  [0xd00d, 'GRAFP0 GRAFP1 GRAFP2 GRAFP3 GRAFM COLPM0 COLPM1 COLPM2 COLPM3 COLPF0 COLPF1 COLPF2 COLPF3 COLBK'],
  [0xd01b, 'PRIOR VDELAY GRACTL HITCLR'],
  [0xd200, 'AUDF1 AUDC1 AUDF2 AUDC2 AUDF3 AUDC3 AUDF4 AUDC4 AUDCTL STIMER SKRES POTGO - SEROUT IRQEN SKCTL'],
  [0xd40f, 'NMIRES'],
];

function expand(rows: Rows, suits?: ListingSymbol['suits']): ListingSymbol[] {
  return rows.flatMap(([start, words]) => {
    let next = start;
    return words.split(' ').flatMap((word) => {
      const [name, size = '1'] = word.split(':');
      const symbol = { name, address: next, bytes: Number(size), suits };
      next += symbol.bytes;
      return name === '-' ? [] : [symbol];
    });
  });
}

export const OS_NAMES: readonly ListingSymbol[] = [
  ...expand(MEMORY),
  ...expand(READ, ({ opcode }) => opcode.access === 'read'),
  ...expand(WRITTEN, ({ opcode }) => opcode.access !== 'read'),
];

/** As a read, or a write, would have them. */
export function osNamesFor(access: 'read' | 'write'): ListingSymbol[] {
  return [...expand(MEMORY), ...expand(access === 'read' ? READ : WRITTEN)];
}

/** Those that a program leaves in place: where it lies itself, they would mislead. */
export function osNamesAround(address: number, bytes: number): ListingSymbol[] {
  return OS_NAMES.filter((name) => name.address + name.bytes <= address || name.address >= address + bytes);
}
