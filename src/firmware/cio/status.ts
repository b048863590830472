/** How input and output end: CIO's status numbers. */

export const SUCCESS: number = 1;
/** Success, and the next read will meet the end of the file. */
export const LAST_BYTE_READ: number = 3;
export const FIRST_ERROR: number = 128;
export const NO_SUCH_DEVICE: number = 130;
export const NOT_OPEN: number = 133;
export const BAD_CHANNEL: number = 134;
export const READ_ONLY: number = 135;
export const END_OF_FILE: number = 136;
export const TIMEOUT: number = 138;
export const BAD_CHECKSUM: number = 143;
export const NOT_SUPPORTED: number = 146;
export const DISK_FULL: number = 162;
export const WRONG_FILE_NUMBER: number = 164;
export const BAD_FILE_NAME: number = 165;
export const BAD_POINT_BYTE: number = 166;
export const FILE_LOCKED: number = 167;
export const BAD_DISK_COMMAND: number = 168;
export const DIRECTORY_FULL: number = 169;
export const FILE_NOT_FOUND: number = 170;
export const BAD_POINT: number = 171;
