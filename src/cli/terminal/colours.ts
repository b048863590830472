/** Colour for a terminal that wants it. `NO_COLOR` and pipes get plain text. */

import { Chalk, type ChalkInstance, supportsColor } from 'chalk';

const isWanted: boolean = process.stdout.isTTY === true && !process.env.NO_COLOR;

export const colours: ChalkInstance = new Chalk({ level: isWanted && supportsColor ? supportsColor.level : 0 });
