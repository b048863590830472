import { withoutBlankEnd } from './peer-programs.js';
import { started } from './support.js';

/** The rows that a listing leaves on the screen. */
export function lastScreen(listing: string | Uint8Array, keys: string = ''): string[] {
  const run = started(listing, keys);
  run.runToRest(600);
  return withoutBlankEnd(run.screen);
}

const ROWS_AT_ONCE = 20;

/** What PRINT shows for each expression, or "error N". One may start with other statements: `DEG :SIN(90)`. */
export function printed(expressions: readonly string[]): string[] {
  const results: string[] = [];
  for (let first = 0; first < expressions.length; first += ROWS_AT_ONCE) {
    const batch = expressions.slice(first, first + ROWS_AT_ONCE);
    const lines = batch.flatMap((expression, index) => {
      const line = 10 * (index + 1);
      return [
        `${line} RAD :TRAP ${line + 1}:${expression.replace(/[^:]*$/, '? $&')}:GOTO ${line + 10}`,
        `${line + 1} ? "error ";PEEK(195)`,
      ];
    });
    const rows = lastScreen(['1 ? CHR$(125);', ...lines, `${10 * (batch.length + 1)} REM`, ''].join('\n'));
    results.push(...batch.map((_, index) => rows[index]?.trim()));
  }
  return results;
}
