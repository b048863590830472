/** GTIA's priority logic. It picks any number of the nine colour registers, whose bits are then merged. */

/** PRIOR's bits. */
export const FIFTH_PLAYER: number = 0x10;
const MULTICOLOUR = 0x20;
const LOGIC_BITS = 0x2f;

/** The registers in order: four players, four playfields, the background. */
export const FIRST_PLAYFIELD: number = 4;
export const BACKGROUND: number = 8;

const tables: Uint16Array[] = [];

/** By a bit for each player and, above those, each playfield that is present: a bit for each register that shows. */
export function priorityTable(prior: number): Uint16Array {
  tables[prior & LOGIC_BITS] ??= Uint16Array.from({ length: 0x100 }, (_, present) => winners(prior, present));
  return tables[prior & LOGIC_BITS];
}

function winners(prior: number, present: number): number {
  const has = (bits: number): boolean => (present & bits) !== 0;
  const isSet = (bits: number): boolean => (prior & bits) !== 0;
  const [frontPlayers, backPlayers, frontFields, backFields] = [has(0x03), has(0x0c), has(0x30), has(0xc0)];
  const frontPlayersShow = !(frontFields && isSet(0b1100)) && !(backFields && isSet(0b0100));
  const backPlayersShow = !frontPlayers && !(backFields && isSet(0b0110)) && !(frontFields && !isSet(0b0001));
  const backFieldsShow = !(backPlayers && isSet(0b1001)) && !(frontPlayers && !isSet(0b0100));
  // The fifth player is playfield 3, which therefore has to win over the other playfields.
  const lastFieldShows = has(0x80) && backFieldsShow;
  const frontFieldsShow = !(backPlayers && isSet(0b0001)) && !(frontPlayers && isSet(0b0011)) && !lastFieldShows;
  const shown = [
    frontPlayersShow,
    frontPlayersShow && (!has(0x01) || isSet(MULTICOLOUR)),
    backPlayersShow,
    backPlayersShow && (!has(0x04) || isSet(MULTICOLOUR)),
    frontFieldsShow,
    frontFieldsShow,
    backFieldsShow && !lastFieldShows,
    backFieldsShow,
  ];
  return present === 0
    ? 1 << BACKGROUND
    : shown.reduce((bits, shows, bit) => (shows ? bits | (1 << bit) : bits), 0) & present;
}
