/** The chips' registers, those that a program cannot read back included, with what their bits mean. */

import { formatAddress, formatByte } from '../../input/numbers.js';
import { formatTable } from '../../input/table.js';
import type { ChipsState } from '../../machine/chips.js';
import type { Machine } from '../../machine/machine.js';

export const CHIPS = ['antic', 'gtia', 'pokey', 'pia'] as const;
export type ChipName = (typeof CHIPS)[number];

type Row = readonly [name: string, value: string, meaning?: string];

const HUES = 'grey gold orange red pink purple violet blue blue azure turquoise teal green lime olive amber'.split(' ');
const DISTORTIONS = [
  '5 and 17-bit noise',
  '5-bit buzz',
  '5 and 4-bit noise',
  '5-bit buzz',
  '17-bit noise',
  'pure tone',
  '4-bit buzz',
  'pure tone',
];
const WIDTHS = ['normal', 'double', 'normal', 'quadruple'];
const IRQS = 'timer 1,timer 2,timer 4,output done,output ready,input ready,key,BREAK';

/** `names` runs from bit 0 up. */
function bits(name: string, value: number, names: string, ...others: string[]): Row {
  const set = names.split(',').filter((text, bit) => text !== '' && (value >> bit) & 1);
  return [name, formatByte(value), [...others, ...set].filter(Boolean).join(', ')];
}

function anticRows({ antic }: ChipsState): Row[] {
  const { dmactl, chactl, hscrol, vscrol, pmbase, chbase, list, interrupts } = antic;
  return [
    bits(
      'DMACTL',
      dmactl,
      ',,missiles,players,one-line players,display list',
      `${['no', 'narrow', 'normal', 'wide'][dmactl & 3]} playfield`,
    ),
    bits('CHACTL', chactl, 'inverse blanked,inverse shown,upside down'),
    ['DLIST', formatAddress(list.counter), `instruction ${formatByte(list.instruction)}, row ${list.row}`],
    ['HSCROL', formatByte(hscrol)],
    ['VSCROL', formatByte(vscrol)],
    ['PMBASE', formatByte(pmbase)],
    ['CHBASE', formatByte(chbase)],
    bits('NMIEN', interrupts.enabled, ',,,,,,VBI,DLI'),
    bits('NMIST', interrupts.status, ',,,,,RESET,VBI,DLI'),
  ];
}

function gtiaRows({ gtia }: ChipsState, machine: Machine): Row[] {
  const { sprites, colours, prior, gractl, vdelay } = gtia;
  const colourNames = ['PM0', 'PM1', 'PM2', 'PM3', 'PF0', 'PF1', 'PF2', 'PF3', 'BK'];
  const touched = (address: number, kind: string): string[] =>
    [0, 1, 2, 3].flatMap((bit) => ((machine.peek(address) >> bit) & 1 ? [kind + bit] : []));
  const spriteRows = sprites.map(({ position, size, graphics }, index): Row => {
    const register = index < 4 ? 0xd004 + index : 0xd000 + index - 4;
    const hits = [...touched(register, 'PF'), ...touched(register + 8, 'P')];
    const meaning = `${WIDTHS[size & 3]} width, graphics ${formatByte(graphics)}${hits.length > 0 ? `, has hit ${hits.join(' ')}` : ''}`;
    return [`HPOS${index < 4 ? 'P' : 'M'}${index % 4}`, formatByte(position), meaning];
  });
  return [
    ...colourNames.map(
      (name, index): Row => [
        `COL${name}`,
        formatByte(colours[index]),
        `${HUES[colours[index] >> 4]} ${colours[index] & 0x0f}`,
      ],
    ),
    ...spriteRows,
    bits(
      'PRIOR',
      prior,
      ',,,,fifth player,mixed colours',
      `priority ${prior & 0x0f}`,
      ['', '16 shades', '9 colours', '16 hues'][prior >> 6],
    ),
    bits('GRACTL', gractl, 'missiles,players,latched triggers'),
    ['VDELAY', formatByte(vdelay)],
    bits(
      'CONSOL',
      machine.peek(0xd01f),
      '',
      ...['START', 'SELECT', 'OPTION'].filter((_, bit) => !((machine.peek(0xd01f) >> bit) & 1)),
    ),
  ];
}

function pokeyRows({ pokey: { controls, timers, status } }: ChipsState, machine: Machine): Row[] {
  const channels = controls.audc.flatMap((audc, channel): Row[] => [
    [`AUDF${channel + 1}`, formatByte(timers[channel >> 1][channel & 1 ? 'high' : 'low'].divisor)],
    [
      `AUDC${channel + 1}`,
      formatByte(audc),
      `volume ${audc & 0x0f}, ${audc & 0x10 ? 'volume only' : DISTORTIONS[audc >> 5]}`,
    ],
  ]);
  return [
    ...channels,
    bits(
      'AUDCTL',
      controls.audctl,
      '15 kHz,filter on 2,filter on 1,3 and 4 joined,1 and 2 joined,3 at 1.79 MHz,1 at 1.79 MHz,9-bit noise',
    ),
    bits('IRQEN', status.enabled, IRQS),
    ['IRQST', formatByte(machine.peek(0xd20e)), bits('', status.pending, IRQS)[2]],
    ['KBCODE', formatByte(machine.peek(0xd209)), machine.peek(0xd20f) & 4 ? '' : 'a key is down'],
    ['SKSTAT', formatByte(machine.peek(0xd20f))],
  ];
}

function piaRows({ pia: { ports } }: ChipsState, { chips, model }: Machine): Row[] {
  const { isMotorOn, isCommandAsserted } = chips.pia;
  const banks = `OS ${chips.map.isOsShown ? 'in' : 'out'}, BASIC ${chips.map.isBasicShown ? 'in' : 'out'}`;
  return ports.flatMap(({ output, direction, control }, index): Row[] => [
    [
      `PORT${'AB'[index]}`,
      formatByte(output),
      `outputs ${formatByte(direction)}${index === 1 && model.isXl ? `, ${banks}` : ''}`,
    ],
    [
      `P${'AB'[index]}CTL`,
      formatByte(control),
      [isMotorOn && 'motor on', isCommandAsserted && 'command line low'][index] || '',
    ],
  ]);
}

const ROWS = { antic: anticRows, gtia: gtiaRows, pokey: pokeyRows, pia: piaRows };

export function chipLines(machine: Machine, chip: ChipName): string[] {
  const rows = ROWS[chip](machine.chips.save(), machine).map(([name, value, meaning = '']) => [name, value, meaning]);
  return [chip.toUpperCase(), ...formatTable(rows).map((line) => `  ${line}`)];
}
