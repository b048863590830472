/** Our own plateau: craters and rubble in the northern 16 rows, and the river to the south. */

export const OGRE_MAP: string = `tanktics board 1
# . plain, C crater. Rubble lies on the named sides of a hex.
01  . . . . . . . . . . . . . . .
02  . . . . . . . . . . C . . . .
03  . . . C . . . . . . . . . . .
04  . . . . . . . . . . . . C . .
05  . . C . . . C . . . . . . . .
06  . . . . . . . . . . . . . . .
07  C . . . . . . . . C . . . . C
08  . . . . . . . . . . . . . . .
09  . . . . C . . . . . . . . . .
10  . . . . . . . . . . . C . . .
11  . . . . . . . C . . . . . . .
12  . . C . . . . . . . . . . . .
13  . . . . . . . . . . . . . C .
14  . . . . . . . . . C . . . . .
15  . . . . . C . . . . . . . . .
16  . C . . . . . . . . . C . . .
17  . . . . . . . . . . . . . . .
18  . . . . . . . . . . . . . . .
19  . . . . . . . . . . . . . . .
20  . . . . . . . . . . . . . . .
21  . . . . . . . . . . . . . . .
22  . . . . . . . . . . . . . . .
rubble 0203 SE S
rubble 0210 SE S
rubble 0414 S SW
rubble 0507 SE S
rubble 0602 S SW
rubble 0612 SE S
rubble 0808 S SW
rubble 0814 S SW
rubble 0904 SE S SW
rubble 1010 S SW
rubble 1206 S SW
rubble 1213 S SW
rubble 1302 S
rubble 1409 S SW
rubble 1415 S SW
`;
