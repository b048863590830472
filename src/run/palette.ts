/**
 * The 256 colours as a television shows them. A colour byte's low half is its brightness, and its high half delays
 * the colour signal, which a television reads as an angle in the U-V plane. No two sets agreed, so this is one fair one.
 */

const COLOURS = 256;
const BRIGHTEST = 15;
/** The signal is as strong at every brightness. */
const SATURATION = 0.17;

/** Hue 1 has the phase of the colour burst, at 180 degrees; a set's tint is commonly turned until that is gold. */
const NTSC_FIRST_ANGLE = 160;
/** The adjustment at which hue 15 comes round to hue 1, as the service manual sets it. */
const NTSC_STEP = 360 / 14;
/** Hues 1 to 15 in steps of 22.5 degrees, which GTIA's wiring spaces unevenly. */
const PAL_STEPS = [6, 5, 4, 3, 2, 1, 15, 14, 13, 12, 10, 9, 8, 7, 6];
const PAL_STEP = 22.5;

function degreesOf(hue: number, isPal: boolean): number {
  return isPal ? PAL_STEPS[hue - 1] * PAL_STEP : NTSC_FIRST_ANGLE - (hue - 1) * NTSC_STEP;
}

/** Red, green and blue for each colour byte in turn. */
export function paletteOf(isPal: boolean): Uint8Array {
  const palette = new Uint8ClampedArray(3 * COLOURS);
  for (let colour = 0; colour < COLOURS; colour++) {
    const hue = colour >> 4;
    const y = (colour & BRIGHTEST) / BRIGHTEST;
    const angle = hue === 0 ? 0 : (degreesOf(hue, isPal) * Math.PI) / 180;
    const strength = hue === 0 ? 0 : SATURATION;
    const [u, v] = [strength * Math.cos(angle), strength * Math.sin(angle)];
    const rgb = [y + 1.14 * v, y - 0.395 * u - 0.581 * v, y + 2.032 * u];
    palette.set(
      rgb.map((level) => 255 * level),
      3 * colour,
    );
  }
  return new Uint8Array(palette.buffer);
}
