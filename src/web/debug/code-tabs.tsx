/** The disassembly or the BASIC listing, where a click sets or clears a breakpoint; or the routine as TypeScript. */

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { listingIn } from '../../debug/basic/program-memory.js';
import type { Trigger } from '../../debug/breakpoints.js';
import { codeRowsAround } from '../../debug/views/disassembly.js';
import { formatAddress, hexDigits } from '../../input/numbers.js';
import { printable } from '../../input/text.js';
import { FileButton } from '../file-button.js';
import { readFileText } from '../files.js';
import { type CodeLine, CodePane } from '../panes/code-pane.js';
import type { PageDebugger } from './page-debugger.js';
import { Tabs } from './tabs.js';

type Language = '6502' | 'BASIC' | 'TypeScript';

const ROWS_AROUND = { before: 40, after: 80 };
const INSTRUCTION_WIDTH = 22;

function breakable(
  debug: PageDebugger,
  place: string,
  isHere: (trigger: Trigger) => boolean,
): Pick<CodeLine, 'hasBreakpoint' | 'onClick'> {
  const breakpoint = debug.session.breakpoints.find(({ trigger }) => isHere(trigger));
  return {
    hasBreakpoint: breakpoint !== undefined,
    onClick: () => debug.obey(breakpoint ? `delete ${breakpoint.number}` : `break ${place}`, true),
  };
}

function machineLines(debug: PageDebugger): CodeLine[] {
  const { run, symbols, stop } = debug.session;
  return codeRowsAround(run.memory, stop.pc, ROWS_AROUND.before, ROWS_AROUND.after, symbols).flatMap(
    ({ address, bytes, label, text }) => [
      ...(label ? [{ margin: '', code: `${printable(label)}:` }] : []),
      {
        margin: hexDigits(address, 4),
        code: ` ${printable(text)} `.padEnd(INSTRUCTION_WIDTH),
        comment: address === stop.by ? 'made the access' : bytes.map((byte) => hexDigits(byte, 2)).join(' '),
        isCurrent: address === stop.pc,
        ...breakable(
          debug,
          formatAddress(address),
          (trigger) => trigger.kind === 'address' && trigger.address === address,
        ),
      },
    ],
  );
}

function basicLines(debug: PageDebugger): CodeLine[] {
  const { run, stop } = debug.session;
  return listingIn(run.memory).map(({ line, text }) => ({
    margin: `${line}`,
    code: text.replace(/^\d+ /, ''),
    isCurrent: line === stop.line,
    ...breakable(debug, `line ${line}`, (trigger) => trigger.kind === 'line' && trigger.line === line),
  }));
}

export function CodeTabs({ debug, onError }: { debug: PageDebugger; onError(error: unknown): void }): JSX.Element {
  const { session } = debug;
  const usual = session.isInBasic && session.stop.line !== undefined ? 'BASIC' : '6502';
  const [language, setLanguage] = useState<Language>(usual);
  const [lifted, setLifted] = useState<readonly string[]>([]);
  useEffect(() => setLanguage(usual), [session.stop]);

  const choose = async (chosen: Language): Promise<void> => {
    const lines = chosen === 'TypeScript' ? await debug.obey('lift', true) : [];
    if (!lines) return;
    setLifted(lines);
    setLanguage(chosen);
  };
  const loadLabels = async (file: File): Promise<void> => {
    const name = file.name.replace(/[^\w.-]/g, '_');
    debug.picked.set(name, await readFileText(file, (text) => text));
    await debug.obey(`labels ${name}`);
  };
  const lines = {
    '6502': machineLines,
    BASIC: basicLines,
    TypeScript: () => lifted.map((code, index) => ({ margin: `${index + 1}`, code })),
  };

  return (
    <section class={`panel debug-code in-${language.toLowerCase()}`} aria-label="Code">
      <div class="debug-heading">
        <Tabs
          names={session.statements.hasBasic ? ['6502', 'BASIC', 'TypeScript'] : ['6502', 'TypeScript']}
          chosen={language}
          onChoose={choose}
        />
        <FileButton onFile={(file) => loadLabels(file).catch(onError)}>Labels…</FileButton>
      </div>
      <CodePane title={`${language} code`} lines={lines[language](debug)} />
      <p class="faint">
        {language === 'TypeScript'
          ? 'Lifted from the calls near here, and not yet verified: see help record.'
          : 'Click a line to set or clear a breakpoint.'}
      </p>
    </section>
  );
}
