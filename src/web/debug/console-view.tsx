/** The same prompt as the terminal has, with its history and completion. */

import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { PageDebugger } from './page-debugger.js';

function commonStart(words: readonly string[]): string {
  let start = words[0];
  while (!words.every((word) => word.startsWith(start))) start = start.slice(0, -1);
  return start;
}

export function ConsoleView({ debug, onQuit }: { debug: PageDebugger; onQuit(): void }): JSX.Element {
  const { log, typed, interpreter } = debug;
  const box = useRef<HTMLDivElement>(null);
  const [text, setText] = useState('');
  const recalled = useRef(typed.length);
  useLayoutEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), [log]);

  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (debug.isBusy || text.trim() === '') return;
    recalled.current = typed.push(text);
    setText('');
    await debug.obey(text);
    if (interpreter.state.hasQuit) onQuit();
    interpreter.state.hasQuit = false;
  };
  const press = (event: KeyboardEvent): void => {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const choices = event.key === 'Tab' && !event.shiftKey && text !== '' ? interpreter.completions(text) : [];
    if (step) {
      recalled.current = Math.max(0, Math.min(typed.length, recalled.current + step));
      setText(typed[recalled.current] ?? '');
    } else if (choices.length > 0)
      setText(text.replace(/[^\s;]*$/, () => commonStart(choices) + (choices.length === 1 ? ' ' : '')));
    else return;
    event.preventDefault();
  };

  return (
    <section class="panel debug-console" aria-label="Console">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls. */}
      <div class="debug-text" role="log" ref={box} tabIndex={0}>
        {log.length === 0 && (
          <div class="faint">Type help, or a command such as: watch $0600, search changed, reverse-continue</div>
        )}
        {log.map(({ kind, text }, index) => (
          <div key={index} class={`debug-${kind}`}>
            {text}
          </div>
        ))}
      </div>
      <form onSubmit={submit}>
        <input
          aria-label="Command"
          placeholder="Command"
          value={text}
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          onInput={(event) => setText(event.currentTarget.value)}
          onKeyDown={press}
        />
      </form>
    </section>
  );
}
