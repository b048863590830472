/** How far a count of games can be trusted. */

/** Wilson's 95% interval for the share of wins, which stays sound near 0 and 1. */
export function confidenceInterval({ wins, games }: { wins: number; games: number }): [number, number] {
  const z = 1.96;
  const centre = wins + z ** 2 / 2;
  const margin = z * Math.sqrt((wins * (games - wins)) / games + z ** 2 / 4);
  return [Math.max(0, (centre - margin) / (games + z ** 2)), Math.min(1, (centre + margin) / (games + z ** 2))];
}
