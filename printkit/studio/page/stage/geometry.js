// Points, boxes and matrices, in mm.

/** @import {Box, Matrix, Point} from "../types.js" */

/** @param {Matrix} matrix @param {Point} point @returns {Point} */
export function placed([a, b, c, d, e, f], [x, y]) {
  return [a * x + c * y + e, b * x + d * y + f];
}

/** The distance that `matrix` turns into this one. @param {Matrix} matrix @param {Point} distance @returns {Point} */
export function unturned([a, b, c, d], [x, y]) {
  const scale = a * d - b * c;
  return [(d * x - c * y) / scale, (a * y - b * x) / scale];
}

/** The point that `matrix` places here. @param {Matrix} matrix @param {Point} point */
export function unplaced(matrix, [x, y]) {
  return unturned(matrix, [x - matrix[4], y - matrix[5]]);
}

/** @param {Matrix} matrix @param {Point} by @returns {Matrix} */
export function shifted([a, b, c, d, e, f], [x, y]) {
  return [a, b, c, d, e + x, f + y];
}

/** @param {Matrix} matrix */
export function magnification([a, b, c, d]) {
  return Math.sqrt(Math.abs(a * d - b * c));
}

/** @param {Matrix} matrix @param {Box} box */
export function corners(matrix, [x, y, width, height]) {
  /** @type {Point[]} */
  const own = [
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
  ];
  return own.map((point) => placed(matrix, point));
}

/** @param {Point[]} points @returns {Box} */
export function bounds(points) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return [left, top, Math.max(...xs) - left, Math.max(...ys) - top];
}

/** @param {Box} box @param {number} by @returns {Box} */
export function grown([x, y, width, height], by) {
  return [x - by, y - by, width + 2 * by, height + 2 * by];
}

/** @param {Box} box @param {Point} point */
export function holds([left, top, width, height], [x, y]) {
  return x >= left && x <= left + width && y >= top && y <= top + height;
}
