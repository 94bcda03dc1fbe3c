// Measures the boxes and frames of a drawing.

/**
 * @typedef {{x: number, y: number, width: number, height: number, dx: number, dy: number}} Area
 * A rectangle as it was drawn, and how far it has been moved since.
 *
 * @typedef {{left: number, right: number, bottom: number}} Extent
 */

/** @param {string | null | undefined} text */
export const numbersIn = (text) => (text?.match(/-?[\d.]+/g) ?? []).map(Number);

/** @type {(x: number, y: number) => string} */
export const translation = (x, y) => `translate(${x} ${y})`;

/** @param {Area} area */
export function centreOf(area) {
  return area.x + area.dx + area.width / 2;
}

/** @param {Area} area */
export function rightOf(area) {
  return area.x + area.dx + area.width;
}

/**
 * @param {Iterable<Area>} boxes
 * @returns {Extent}
 */
export function extentOf(boxes) {
  let left = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (const box of boxes) {
    left = Math.min(left, box.x + box.dx);
    right = Math.max(right, box.x + box.dx + box.width);
    bottom = Math.max(bottom, box.y + box.dy + box.height);
  }
  return { left, right, bottom };
}
