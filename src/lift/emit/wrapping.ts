/** Breaks a line of code that is too long, at its outermost operator or comma. */

const BREAKS = [' || ', ' && ', ' ? ', ' : ', ', ', ' | ', ' ^ ', ' + ', ' - ', ' & '];

export function wrapLine(line: string, width: number): string[] {
  if (line.length <= width || line.includes("'")) return [line];
  const indent = line.length - line.trimStart().length;
  let best: { end: number; cost: number } | undefined;
  let depth = 0;
  for (let index = indent; index < width - 3; index++) {
    depth += Number('({'.includes(line[index])) - Number(')}'.includes(line[index]));
    const rank = BREAKS.findIndex((text) => line.startsWith(text, index));
    const cost = depth * BREAKS.length + rank;
    if (rank >= 0 && index > indent + 12 && cost <= (best?.cost ?? cost))
      best = { end: index + BREAKS[rank].length, cost };
  }
  if (!best) return [line];
  const margin = ' '.repeat(indent + 4);
  return [
    line.slice(0, best.end - 1),
    ...wrapLine(line.slice(best.end), width - margin.length).map(
      (rest, index) => margin + (index > 0 ? rest.trimStart() : rest),
    ),
  ];
}
