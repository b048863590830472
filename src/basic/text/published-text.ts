/** Undoes what web pages and magazines put into a listing. */

const ENTITY = /&(?:#(\d{1,7})|#x([\da-f]{1,6})|([a-z]{2,6}));/gi;
const NAMED_CHARACTERS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    quot: '"',
    apos: "'",
    amp: '&',
    lt: '<',
    gt: '>',
    nbsp: ' ',
    ldquo: '“',
    rdquo: '”',
    lsquo: '‘',
    rsquo: '’',
    ndash: '–',
    mdash: '—',
    minus: '−',
    times: '×',
    hellip: '…',
  }),
);
const LAST_CODE_POINT = 0x10ffff;

/** TYPO II, the Automatic Proofreader and BASIC Editor II all print two characters before the line number. */
const CHECKSUM = /^\s*[[(<]?[A-Za-z\d]{2}[\])>]?\s+(?=\d+\s*[A-Za-z?.])/;

export function withoutEntities(text: string): string {
  return text.replace(ENTITY, (entity, decimal, hex, name) => {
    if (name) return NAMED_CHARACTERS.get(name.toLowerCase()) ?? entity;
    const code = decimal ? Number(decimal) : Number.parseInt(hex, 16);
    return code <= LAST_CODE_POINT ? String.fromCodePoint(code) : entity;
  });
}

export function hasEntity(text: string): boolean {
  return withoutEntities(text) !== text;
}

/** Only where most numbered lines have one, since the wrapped end of a line, such as `TO 9 STEP 2`, looks the same. */
export function withoutChecksums(lines: string[]): string[] {
  const checked = lines.filter((line) => CHECKSUM.test(line)).length;
  const bare = lines.filter((line) => /^\s*\d+\s*[A-Za-z?]/.test(line) && !CHECKSUM.test(line)).length;
  return checked > bare ? lines.map((line) => line.replace(CHECKSUM, '')) : lines;
}
