export const PHONES = [
  [390, 664],
  [390, 844],
  [844, 390],
];

/**
 * Runs in the page. Gives the boxes of what matches, and whether each is whole on the screen: neither cut off by a box
 * round it nor covered by anything.
 */
export function measure(selector: string) {
  return [...document.querySelectorAll(selector)].map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const edges = [
      [x + 2, y + height / 2],
      [x + width - 2, y + height / 2],
      [x + width / 2, y + 2],
      [x + width / 2, y + height - 2],
    ];
    const isWhole = width > 0 && edges.every(([left, top]) => element.contains(document.elementFromPoint(left, top)));
    return { x, y, width, height, isWhole, text: element.textContent };
  });
}
