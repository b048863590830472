/** What a terminal sends, as events: keys, in the usual codes or the kitty protocol's, pastes, and answers to questions. */

export interface KeyEvent {
  readonly kind: 'key';
  /** A character, with Ctrl as its control code, or a name such as 'up' or 'f2'. */
  readonly key: string;
  /** The same from a key's press to its release, whatever the modifiers do meanwhile. */
  readonly id: string;
  /** A 'tap' is from a terminal that reports no release. */
  readonly action: 'tap' | 'down' | 'repeat' | 'up';
}

export type TerminalEvent =
  | KeyEvent
  | { readonly kind: 'paste'; readonly text: string }
  | { readonly kind: 'attributes'; readonly hasSixel: boolean }
  | { readonly kind: 'cellSize' | 'windowSize' | 'sixelArea'; readonly width: number; readonly height: number }
  | { readonly kind: 'kittyGraphics' | 'kittyKeyboard' | 'focusLost' };

const ESC = '\x1b';
const [PASTE_START, PASTE_END] = [`${ESC}[200~`, `${ESC}[201~`];
/** What follows Esc. The Linux console's F1 to F5 have a second bracket. */
const SEQUENCE = /^(?:\[\[([A-E])|[[O]([0-?]*)[ -/]*([@-~]))/;
const UNFINISHED = /^(?:\[\[|[[O][0-?]*[ -/]*|_(?:G.*)?)?$/s;
const LONGEST_SEQUENCE = 256;

const BY_LETTER: Readonly<Record<string, string>> = {
  ...{ A: 'up', B: 'down', C: 'right', D: 'left', H: 'home', F: 'end' },
  ...{ P: 'f1', Q: 'f2', R: 'f3', S: 'f4' },
};
const BY_NUMBER: Readonly<Record<number, string>> = {
  ...{ 1: 'home', 2: 'insert', 3: 'delete', 4: 'end', 5: 'pageup', 6: 'pagedown', 7: 'home', 8: 'end' },
  ...Object.fromEntries([11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24].map((code, index) => [code, `f${index + 1}`])),
};
/** The kitty protocol numbers the keys that have no character from here. */
const PRIVATE_USE = 0xe000;
const LAST_PRIVATE_USE = 0xf8ff;
const BY_CODE: Readonly<Record<number, string>> = {
  ...{ 27: 'escape', 57362: 'end', 57414: '\r', 57441: 'shift', 57447: 'shift' },
  ...{ 57417: 'left', 57418: 'right', 57419: 'up', 57420: 'down' },
};
const ACTIONS = ['tap', 'down', 'repeat', 'up'] as const;
const [SHIFT, CONTROL] = [1, 4];
const SIXEL = '4';

function tap(key: string): KeyEvent {
  return { kind: 'key', key, id: key, action: 'tap' };
}

function characterOf(code: number | undefined): string | undefined {
  return code && (code < PRIVATE_USE || code > LAST_PRIVATE_USE) && code <= 0xffff
    ? String.fromCharCode(code)
    : undefined;
}

/** A key of the kitty protocol. */
function keyOfCode([code, shifted]: number[], modifiers: number, [text]: number[]): string | undefined {
  const character = characterOf(code);
  if (modifiers & CONTROL && character?.match(/[a-z]/)) return String.fromCharCode(code & 0x1f);
  return BY_CODE[code] ?? characterOf(text) ?? (modifiers & SHIFT ? characterOf(shifted) : undefined) ?? character;
}

export class InputReader {
  /** Whether the terminal has been told to report releases, and does. */
  hasReleases = false;
  #held = '';

  /** Whether it holds what may be the Esc key, or the start of a sequence. Only time tells, and then `flush`. */
  get isUndecided(): boolean {
    return this.#held !== '' && !this.#held.startsWith(PASTE_START);
  }

  read(text: string): TerminalEvent[] {
    const events: TerminalEvent[] = [];
    let rest = this.#held + text;
    while (rest !== '') {
      const [length, event] = this.#next(rest);
      if (length === 0) break;
      if (event) events.push(event);
      rest = rest.slice(length);
    }
    this.#held = rest;
    return events;
  }

  flush(): TerminalEvent[] {
    const rest = this.#held.slice(1);
    this.#held = '';
    return [tap('escape'), ...this.read(rest)];
  }

  /** A length of 0 means that more must come. */
  #next(text: string): [length: number, event?: TerminalEvent] {
    if (text[0] !== ESC) return [1, tap(text[0])];
    if (text.startsWith(PASTE_START)) {
      const end = text.indexOf(PASTE_END);
      return end < 0 ? [0] : [end + PASTE_END.length, { kind: 'paste', text: text.slice(PASTE_START.length, end) }];
    }
    const body = text.slice(1, LONGEST_SEQUENCE);
    const stringEnd = body.startsWith('_G') ? body.indexOf(`${ESC}\\`) : -1;
    if (stringEnd >= 0)
      return [stringEnd + 3, body.slice(0, stringEnd).endsWith(';OK') ? { kind: 'kittyGraphics' } : undefined];
    if (text.length < LONGEST_SEQUENCE && UNFINISHED.test(body)) return [0];
    const match = SEQUENCE.exec(body);
    if (!match) return [1, tap('escape')];
    const [whole, consoleKey, parameters, final] = match;
    const event = consoleKey ? tap(`f${'ABCDE'.indexOf(consoleKey) + 1}`) : this.#eventOf(parameters, final);
    return [1 + whole.length, event];
  }

  #eventOf(parameters: string, final: string): TerminalEvent | undefined {
    if (parameters.startsWith('?')) {
      const [width, height] = parameters.split(';').slice(2).map(Number);
      if (final === 'S') return width > 0 && height > 0 ? { kind: 'sixelArea', width, height } : undefined;
      if (final === 'c') return { kind: 'attributes', hasSixel: parameters.split(';').includes(SIXEL) };
      return final === 'u' ? { kind: 'kittyKeyboard' } : undefined;
    }
    if (final === 'O') return { kind: 'focusLost' };
    const [first, second = [], third = []] = parameters.split(';').map((field) => field.split(':').map(Number));
    if (final === 't') {
      const kind = first[0] === 6 ? 'cellSize' : 'windowSize';
      return second[0] > 0 && third[0] > 0 ? { kind, height: second[0], width: third[0] } : undefined;
    }
    const named = final === '~' ? BY_NUMBER[first[0]] : BY_LETTER[final];
    const key = final === 'u' ? keyOfCode(first, (second[0] || 1) - 1, third) : named;
    const id = final === 'u' ? `u${first[0]}` : named;
    const action = ACTIONS[second[1] ?? (this.hasReleases ? 1 : 0)] ?? 'tap';
    // A release may lack the text that gave its key a name.
    return key === undefined && action !== 'up' ? undefined : { kind: 'key', key: key ?? '', id, action };
  }
}
