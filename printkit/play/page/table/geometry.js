// Boxes and outlines on the table, in mm.

/** @import {Box, Point} from "../types.js" */
/** @typedef {Point & {width: number, height: number, shape: string, angle?: number}} Outline */

/** @param {Outline} outline @returns {Box} */
export function boxOf({ x, y, width, height, angle = 0, shape }) {
  const turn = shape === "circle" ? 0 : (angle * Math.PI) / 180;
  const [cos, sin] = [Math.abs(Math.cos(turn)), Math.abs(Math.sin(turn))];
  const [across, down] = [width * cos + height * sin, width * sin + height * cos];
  return [x - across / 2, y - down / 2, across, down];
}

/** @param {Box[]} boxes @param {number} [margin] @returns {Box} */
export function around(boxes, margin = 0) {
  const left = Math.min(...boxes.map((box) => box[0])) - margin;
  const top = Math.min(...boxes.map((box) => box[1])) - margin;
  const right = Math.max(...boxes.map((box) => box[0] + box[2])) + margin;
  const bottom = Math.max(...boxes.map((box) => box[1] + box[3])) + margin;
  return [left, top, right - left, bottom - top];
}

/** @param {Box} outer @param {Box} inner */
export function holds(outer, inner) {
  return [0, 1].every((n) => inner[n] >= outer[n] - 1 && inner[n] + inner[n + 2] <= outer[n] + outer[n + 2] + 1);
}

/** @param {Point} one @param {Point} other */
export function distance(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/** @param {Outline} outline @param {Point} point */
export function contains({ x, y, width, height, shape, angle = 0 }, point) {
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  const across = Math.abs((point.x - x) * cos + (point.y - y) * sin) / (width / 2);
  const down = Math.abs((point.y - y) * cos - (point.x - x) * sin) / (height / 2);
  if (shape === "circle") return Math.hypot(across, down) <= 1;
  if (!shape.endsWith("hex")) return across <= 1 && down <= 1;
  return width < height ? across <= 1 && down <= 1 - across / 2 : down <= 1 && across <= 1 - down / 2;
}

/** SVG path data. @param {Outline} outline */
export function pathOf({ x, y, width, height, shape }) {
  const [w, h] = [width / 2, height / 2];
  if (shape === "circle") return `M${x - w} ${y}a${w} ${h} 0 1 0 ${width} 0a${w} ${h} 0 1 0 ${-width} 0z`;
  if (!shape.endsWith("hex")) return `M${x - w} ${y - h}h${width}v${height}h${-width}z`;
  if (width < height) return `M${x} ${y - h}l${w} ${h / 2}v${h}l${-w} ${h / 2}l${-w} ${-h / 2}v${-h}z`;
  return `M${x - w} ${y}l${w / 2} ${-h}h${w}l${w / 2} ${h}l${-w / 2} ${h}h${-w}z`;
}
