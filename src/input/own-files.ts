/** Says what one of our own JSON files is, when it has been given to the wrong command. */

const OPENED_BY: ReadonlyMap<string, string> = new Map([
  ['save', 'a saved game: open it with tanktics play --load'],
  ['tabletop', 'a saved tabletop game: open it with tanktics tabletop play --load'],
  ['trace', 'a trace: open it with tanktics trace-show'],
  ['calls', 'a recording of calls: open it with tanktics verify --calls'],
  ['run', 'a suspended run: open it with tanktics run --resume'],
  ['names', 'a names file: give it to --names'],
  ['layout', "a ROM set's layout: give its folder to --rom"],
]);

/** The name after `tanktics-` in the first key, where every file that we write has it. */
export function ownFormatOf(opening: string): string | undefined {
  return /^\s*\{\s*"format"\s*:\s*"tanktics-(\w+)"/.exec(opening)?.[1];
}

export function describeOwnFile(format: string | undefined): string | undefined {
  const description = OPENED_BY.get(format ?? '');
  return description && `this is ${description}`;
}
