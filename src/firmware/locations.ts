/** The memory map of a 48 KiB Atari 800 with BASIC in its slot, under the names that Atari's manuals use. */

/** The end of the memory that BASIC is using, which the screen may not pass. */
export const APPMHI: number = 14;
/** 0 once BREAK has been pressed. */
export const BRKKEY: number = 17;
/** Frames since power-up: three bytes, high byte first. */
export const RTCLOK: number = 18;
export const RTCLOK_BYTES: number = 3;
/** The first and last columns that the editor uses. */
export const LMARGN: number = 82;
export const RMARGN: number = 83;
/** The cursor. The column is a word. */
export const ROWCRS: number = 84;
export const COLCRS: number = 85;
/** The graphics mode. */
export const DINDEX: number = 87;
/** The address of screen memory. */
export const SAVMSC: number = 88;
/** Where the last point was plotted. The column is a word. */
export const OLDROW: number = 90;
export const OLDCOL: number = 91;
/** The screen code under the cursor, and the address at which the cursor is drawn. */
export const OLDCHR: number = 93;
export const OLDADR: number = 94;
/** The cursor's column within its logical line, 0 to 119. */
export const LOGCOL: number = 99;
/** The first page above the memory that the screen may use. */
export const RAMTOP: number = 106;
/** How many bytes of the line that was entered are still to be read, its EOL included. */
export const BUFCNT: number = 107;
/** The row, then the column, at which the input being typed began. */
export const BUFSTR: number = 108;
/** Floating-point register 0, whose first word carries the result of USR. */
export const FR0: number = 212;

export const SDMCTL: number = 559;
/** The address of the display list. */
export const SDLSTL: number = 560;
/** Its top two bits choose among GRAPHICS 9, 10 and 11. */
export const GPRIOR: number = 623;
/** The first of eight paddles, four joysticks, and their twelve triggers. */
export const PADDL0: number = 624;
export const STICK0: number = 632;
export const PTRIG0: number = 636;
export const STRIG0: number = 644;
/** The first of the text window's copies of the twelve bytes from ROWCRS. */
export const TXTROW: number = 656;
/** The graphics mode of the text window, which is 0. */
export const TINDEX: number = 659;
/** The address of the text window. */
export const TXTMSC: number = 660;
/** Non-zero when the next character is to be shown instead of obeyed. */
export const ESCFLG: number = 674;
/** A bit for each logical column that is a tab stop. */
export const TABMAP: number = 675;
/** A bit for each row that starts a logical line. */
export const LOGMAP: number = 690;
/** 0 for lower case, $40 for caps lock, $80 for control lock. */
export const SHFLOK: number = 702;
/** The number of text rows. */
export const BOTSCR: number = 703;
/** The first of five playfield colours. */
export const COLOR0: number = 708;
/** The number of pages of RAM. */
export const RAMSIZ: number = 740;
/** The last and first free bytes. */
export const MEMTOP: number = 741;
export const MEMLO: number = 743;
/** Non-zero hides the cursor. */
export const CRSINH: number = 752;
export const CHACT: number = 755;
export const CHBAS: number = 756;
/** The last byte to or from the screen, which is also the colour of a line. */
export const ATACHR: number = 763;
/** The keyboard code of the last key pressed, or 255. */
export const CH: number = 764;
/** The colour of a fill. */
export const FILDAT: number = 765;
/** Non-zero shows control characters instead of obeying them. */
export const DSPFLG: number = 766;
/** Non-zero while CTRL-1 holds up output. */
export const SSFLAG: number = 767;

/** The cartridge starts here, and nothing above it can be written. */
export const RAM_END: number = 0xa000;
