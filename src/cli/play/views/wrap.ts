/** Breaks text into lines. */

/** After punctuation, and before a whereabouts such as `AT N12 FACING 3`. */
const BETWEEN_PHRASES = /(?<=[:!,]) | (?=AT \w+ FACING)/;

/** Fills each line with as many whole pieces as fit. */
function fill(pieces: readonly string[], width: number, indent: string): string[] {
  const lines: string[] = [];
  for (const piece of pieces) {
    const last = lines.at(-1);
    if (last === undefined) lines.push(piece);
    else if (last.length + 1 + piece.length <= width) lines[lines.length - 1] = `${last} ${piece}`;
    else lines.push(indent + piece);
  }
  return lines;
}

export function wrapWords(text: string, width: number): string[] {
  return fill(text.split(' '), width, '');
}

/** Later lines are indented. Only a phrase that is too long for a line of its own is broken between words. */
export function wrapPhrases(text: string, width: number): string[] {
  const indent = '  ';
  const pieces = text
    .split(BETWEEN_PHRASES)
    .flatMap((phrase, index) => wrapWords(phrase, index === 0 ? width : width - indent.length));
  return fill(pieces, width, indent);
}
