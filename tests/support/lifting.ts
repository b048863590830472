import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformWithOxc } from 'vite';
import { expect } from 'vitest';
import { liftProgram } from '../../src/lift/lift.js';
import { inferProgram } from '../../src/parity/routine/infer.js';
import { formatRecordingReport } from '../../src/parity/search/report-text.js';
import { verifyRecording } from '../../src/parity/search/verify-recording.js';
import { ROOT, scratchFolder } from './cli.js';
import { runNode } from './user-project.js';

/** The exports of a port's text. */
export async function loadPortText(text) {
  const { code } = await transformWithOxc(text, 'port.ts');
  const names = [...code.matchAll(/^export function (\w+)/gm)].map(([, name]) => name);
  return new Function(`'use strict';${code.replace(/^export /gm, '')}; return { ${names} };`)();
}

/** Lifts recorded calls, and expects the port to agree on them and on generated cases. */
export async function liftAndExpectParity(calls, { cases = 300, source = '', ...naming } = {}) {
  const program = inferProgram(calls, naming);
  const port = liftProgram(program);
  const exports = await loadPortText(port.text);
  const verdicts = verifyRecording(calls, exports, { program, cases });
  const code = port.functions.map(({ text }) => text).join('\n\n');
  const report = `${source}\n${code}\n${formatRecordingReport(verdicts)}`;
  expect(verdicts.length, report).toBeGreaterThan(0);
  expect(new Set(verdicts.map(({ status }) => status)), report).toEqual(new Set(['sampled']));
  return { ...port, code, exports, verdicts, program };
}

/** In one run of the compiler, with nothing left unused or out of reach. */
export function expectStrictTypeScript(texts) {
  const folder = scratchFolder();
  const files = texts.map((text, index) => {
    writeFileSync(join(folder, `port${index}.ts`), text);
    return `port${index}.ts`;
  });
  const options = '--noEmit --strict --noUnusedLocals --noImplicitReturns --allowUnreachableCode false --target es2020';
  runNode(folder, join(ROOT, 'node_modules/typescript/bin/tsc'), ...options.split(' '), ...files);
}
