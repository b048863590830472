/** What CIO's error numbers mean, for when the device that failed has no words of its own. */

const CAUSES: Readonly<Record<number, string>> = {
  128: 'BREAK was pressed',
  129: 'the channel is already open',
  130: 'there is no such device',
  131: 'the channel is not open for reading',
  132: 'that is not an I/O command',
  133: 'the channel is not open',
  134: 'there is no such channel',
  135: 'the channel is not open for writing',
  136: 'the file has ended',
  137: 'the record is longer than its buffer',
  138: 'the device does not answer',
  139: 'the device refuses the command',
  140: 'the data from the device is garbled',
  141: 'the cursor is out of range',
  143: 'a record or sector has a wrong checksum',
  144: 'the disk cannot be read or written there',
  145: 'there is no such graphics mode',
  146: 'the device cannot do that',
  147: 'there is no memory for the screen',
  160: 'there is no such drive',
  161: 'too many files are open',
  162: 'the disk is full',
  164: 'the file is damaged, or POINT has left it',
  165: 'the file name is not valid',
  166: 'POINT is past the end of the sector',
  167: 'the file is locked',
  168: 'the disk has no such command',
  169: 'the directory is full',
  170: 'there is no such file on the disk',
  171: 'POINT is outside the file',
};

export function ioCauseOf(code: number): string | undefined {
  return CAUSES[code];
}
