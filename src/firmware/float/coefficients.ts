/** The constants of the floating-point ROM. A polynomial's coefficients start with the highest power's. */

/** Gives the square root of 10^x, for x from -0.5 to 1. */
export const EXP10_COEFFICIENTS: readonly number[] = [
  0.0000179419, 0.0000573305, 0.0005547662, 0.0032196227, 0.0168603036, 0.0732032741, 0.2543345675, 0.662737305,
  1.15129255, 0.9999999999,
];

export const LOG10_COEFFICIENTS: readonly number[] = [
  0.4915571108, -0.5170494708, 0.3920576195, -0.0439630355, 0.1009301264, 0.093908046, 0.1242584742, 0.1737120608,
  0.2895297117, 0.8685889644,
];

export const ARCTANGENT_COEFFICIENTS: readonly number[] = [
  0.0016054449, -0.0095683845, 0.0268799416, -0.049278908, 0.0703152, -0.0892291244, 0.1108400911, -0.1428315604,
  0.1999987744, -0.3333333113, 0.9999999999,
];

// biome-ignore lint/suspicious/noApproximativeNumericConstant: the ROM's ten digits, not the true value
export const LOG10_OF_E: number = 0.4342944819;
export const ROOT_OF_TEN: number = 3.16227766;
export const QUARTER_PI: number = 0.7853981634;
