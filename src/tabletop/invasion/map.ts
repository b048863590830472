/** Our own map, with a town behind each sector and a river down the middle. */

export const INVASION_MAP: string = `tanktics board 1
# . field, F forest, H hill, T town, = road. A "road" line adds roads to other ground.
01  . . . . . = . . . . . . . . . . . . = . . . . .
02  . . . . . = . . . . . . . . . . . . = . . . . .
03  . . . . . = . . . . . F . . . . . . = T . . . .
04  . F . . T T . . . . F F F F . . . . T T . H . H
05  F F F . T . = = . . F F F . . . . . = . . . H .
06  F F F . . . . . = = . . . . . . H H = . . . H .
07  . . . . . . . . . . = = . . . . H H = . . . . .
08  . . . . . . . F F F . . = . . . H . = . . . . .
09  . . . . . . . F F F . . = . . . . . = . . . . .
10  . = . T . = . = F = . T T = = = = = = = T T = =
11  = . T T = = = . = . = = . . . . . . . . T . . .
12  . . . . . = . . . . . = . . . F . . . . . . . .
13  . . . . . = . H H . . = . . F F F . . . . . . .
14  . . . . . = H H H . . . = = F F F . . . . F F F
15  . H . . . = H . H . . . . . = = . . . . . . F F
16  H H H . T T . . . . . . . . . . = = . T . . F .
17  . H H . T = . . . . . F F F . . . . T T . . . .
18  . . . . . = . . . . . F F F . . . . = . . . . .
19  . . . . . = . . . . . . F . . . . . = . . . . .
20  . . . . . = . . . . . . . . . . . . = . . . . .
road 0311 0410 0604 0616 1210 1310 1904 1917 2110 2210
river 0914 SE
river 0915 NE SE
river 0916 NE SE
river 0917 NE SE
river 0918 NE
river 1012 SE
river 1013 NE SE S
river 1018 N NE SE
river 1019 NE
river 1112 SE S
river 1120 N NE SE
river 1211 S
river 1301 SE
river 1302 NE
river 1312 SE S SW
river 1402 N NE
river 1407 SE
river 1408 NE
river 1410 SE
river 1411 NE SE S
river 1503 N NE SE
river 1504 NE SE
river 1505 NE SE
river 1506 NE SE
river 1507 NE SE S
river 1509 N NE
river 1510 SE S
river 1609 N NE SE S
`;
