/** Numbers and text as they are written in a port. */

import { hexDigits } from '../../input/numbers.js';

const WIDTH = 120;

export function hexLiteral(value: number, width: number = value > 0xff ? 4 : 2): string {
  return value < 0 ? `${value}` : `0x${hexDigits(value, width).toLowerCase()}`;
}

/** Small counts read best in decimal, and bytes with the top bit set in hex. */
export function numberLiteral(value: number, isPattern = false): string {
  const isRound = value % 100 === 0;
  return (isPattern && value > 9) || (value >= 0x7f && !isRound) ? hexLiteral(value) : `${value}`;
}

export function stringLiteral(text: string): string {
  const escaped = (character: string): string => `\\u${hexDigits(character.charCodeAt(0), 4)}`;
  return `'${text.replace(/[^ -~]|['\\]/g, escaped)}'`;
}

/** Nothing in the text can end the comment, or start a new line. */
function commentText(text: string): string {
  return text.replace(/[^ -~]/g, '?').replaceAll('*/', '* /');
}

function wrapped(text: string): string[] {
  const indent = ' '.repeat(/^\w+ {2,}/.exec(text)?.[0].length ?? 0);
  const end = text.length > WIDTH - 3 ? text.lastIndexOf(' ', WIDTH - 3) : -1;
  return end > indent.length && text.slice(0, end).trim()
    ? [text.slice(0, end), ...wrapped(text.slice(end + 1)).map((line) => indent + line)]
    : [text];
}

export function docComment(paragraphs: readonly string[]): string[] {
  const lines = paragraphs.map(commentText).flatMap(wrapped);
  if (lines.length === 1 && lines[0].length <= WIDTH - 7) return [`/** ${lines[0]} */`];
  return ['/**', ...lines.map((line) => ` * ${line}`.trimEnd()), ' */'];
}
