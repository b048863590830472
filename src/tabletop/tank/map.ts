/** Our own stretch of country, with the pit at 3808 that the rules mention. */

export const TANK_MAP: string = `tanktics board 1
# . plain, B broken, F forest. A slope falls away from the hex that is named.
01  . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
02  . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
03  . . . . . . . . . . . . . . . . . F . . . . . . . . . . . . . . . . . . . . . .
04  . . . . . . . . . . . . . . . . F F F . . . . . . . B B B . . . . . F F F . . .
05  . . . . . F F F . . . . . . . . F F F . . . . . . . B . B . . . . . F F F . . .
06  . . . . F F F F F . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
07  . . . . . . F . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
08  . . . . . . . . . . . B . . . . . . . . . . . F . . . . . . . . . . . . . . . .
09  . . . . . . . . . B B B B . . . . . . . . . F F . . . . . . . . . . . . . . . .
10  . . . . . . . . . . B B B . . . . . . . . . F F . . . . . . . . . . . . . . . .
11  . . . . . . . . . . . . . . . . . . . . . . . . . . . F . F . . . . . . . . . .
12  . . . . . . . . . . . . . . . . . . . . . . . . . . . F F F F F . . . . . . . .
13  . . . . . . . . . . . . . . . . . . . . . . . . . . . F F F F . . . . . . . . .
14  . B B B . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
15  . B B B . . . . . . . F F F . . . . . . . . . . . B B B . . . . . . . . . . . .
16  . . B . . . . . . . F F F F . . . . . . . . . . . B B B . . . . . . . . . . . .
17  . . . . . . . . . . . . F . . . . . . . . . . . . . B . . . . . . . . B B B . .
18  . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . B B B . .
19  . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . B . . .
20  . . . . . . . . . . . . . . . . . . . . . F F F F . . . . . . . . . . . . . . .
21  . . . . . . . . . . . . . . . . . . . . F F F F F . . . . . . . . . . . . . . .
22  . . . . . . . . . . . . . . . . . . . . . . F . . . . . . . . . . . . . . . . .
23  . . . . . . . . . . . . . . . . B B B . . . . . . . . . . . . . . . . . . . . .
24  . . . . . F . . . . . . . . . . B . B . . . . . . . . . . . . . . . . F . . . .
25  . . . F F F F . . . . . . . . . . . . . . . . . . . . . . . . . . F F F . . . .
26  . . . . F F F . . . . . . . . . . . . . . . . . . . . . . . . . F F F F F . . .
27  . . . . . . . . . . . . . . . F . . . . . . . . . . . B . B . . . F F . . . . .
28  . . . . . . . . . . . . . . F F F . . . . . . . . . B B B B B . . . . . . . . .
29  . . . . . . . . . . . . . . F . F . . . . . . . . . . . . . . . . . . . . . . .
30  . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
berm 1808 SE S SW
berm 1908 S
berm 2008 SE S SW
berm 2108 S
berm 2208 SE S SW
berm 0820 SE S SW
berm 0920 S
berm 1020 SE S SW
berm 1120 S
berm 1220 SE S SW
berm 1508 NE SE
berm 1509 NE SE
berm 1510 NE SE
berm 2624 SW NW
berm 2625 SW NW
berm 2626 SW NW
berm 3007 SE S SW
berm 3107 S
berm 3207 SE S SW
berm 3307 S
slope 1813 N SW NW
slope 1814 SW NW
slope 1815 S SW NW
slope 1913 N NE NW
slope 1916 SE S SW
slope 2013 N
slope 2015 S
slope 2113 N NE NW
slope 2116 SE S SW
slope 2213 N NE SE
slope 2214 NE SE
slope 2215 NE SE S
slope 3121 N SW NW
slope 3122 S SW NW
slope 3220 N NE NW
slope 3222 SE S SW
slope 3321 N NE SE
slope 3322 NE SE S
slope 3708 SE
slope 3709 NE
slope 3807 S
slope 3809 N
slope 3908 SW
slope 3909 NW
`;
