import { describe, expect, it } from 'vitest';
import { Atari } from '../../src/firmware/atari.js';
import { atariKey } from '../../src/firmware/keyboard/keyboard.js';

describe('atariKey', () => {
  it('types as an Atari with caps lock on', () => {
    expect([...'aZ5 |\n\r\b\x7f\t'].map(atariKey)).toEqual([65, 90, 53, 32, 124, 155, 155, 126, 126, 127]);
  });

  it.each(['', 'ab', '{', '}', '~', '`', 'é', 'ß', 'ı', '♥', '😀', '\x00', '\x9b'])(
    'has no key for %j',
    (character) => {
      expect(atariKey(character)).toBeUndefined();
    },
  );
});

describe('Keyboard', () => {
  it('gives back every byte in order, through CH or not', () => {
    const { keyboard } = new Atari();
    const bytes = Array.from({ length: 256 }, (_, byte) => byte);
    for (const byte of [...bytes, ...bytes]) keyboard.type(byte);
    expect(bytes.map(() => keyboard.read())).toEqual(bytes);
    expect(bytes.map(() => keyboard.press() && keyboard.read())).toEqual(bytes);
    expect([keyboard.pending, keyboard.press(), keyboard.read()]).toEqual([0, false, undefined]);
  });

  it('holds a key in CH until the program clears it', () => {
    const atari = new Atari();
    atari.keyboard.type(65);
    atari.keyboard.type(155);
    expect([atari.keyboard.press(), atari.keyboard.press(), atari.peek(764)]).toEqual([true, false, 63]);
    atari.poke(764, 255);
    expect([atari.keyboard.read(), atari.peek(764)]).toEqual([155, 255]);
  });
});
