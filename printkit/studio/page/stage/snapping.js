// Pulls what is dragged to the edges and middles of the face and of other elements, or else to a grid.

import { byId, drawMarks } from "../dom.js";
import { allParts, lineage, shown } from "../session.js";
import { bounds, corners } from "./geometry.js";
import { pixel } from "./stage.js";

/** @import {Part} from "../types.js" */

const REACH_PIXELS = 5;
const GRID_MM = 0.5;

/** The lines across and down to which an element can snap. @param {Part} part */
export function linesFor(part) {
  const holders = lineage(part);
  const near = allParts().filter((each) => !lineage(each).includes(part) && !holders.includes(each));
  const others = near.filter((each) => lineage(each).length <= Math.max(holders.length, 2));
  const boxes = others.flatMap((each) => (each.frame ? [bounds(corners(each.own, each.frame))] : []));
  return shown.size.map((side, axis) => [
    ...[0, shown.clearance, side / 2, side - shown.clearance, side],
    ...boxes.flatMap((box) => [0, 0.5, 1].map((share) => box[axis] + share * box[axis + 2])),
  ]);
}

/** How far to move these edges along one axis, and the line that they then meet, if any.
 * @param {number[]} edges @param {number[]} lines @param {MouseEvent} event @returns {{by: number, line?: number}} */
export function snap(edges, lines, event) {
  if (event.altKey || !byId("snap").checked) return { by: Math.round(edges[0] * 10) / 10 - edges[0] };
  const pulls = edges.flatMap((edge) => lines.map((line) => ({ by: line - edge, line })));
  const near = pulls.filter(({ by }) => Math.abs(by) < REACH_PIXELS * pixel);
  const nearest = near.toSorted((one, other) => Math.abs(one.by) - Math.abs(other.by)).at(0);
  return nearest ?? { by: Math.round(edges[0] / GRID_MM) * GRID_MM - edges[0] };
}

/** @param {(number | undefined)[]} lines one across and one down */
export function showSnapping([x, y] = []) {
  const far = 2 * Math.max(...shown.size);
  const data = [x === undefined ? "" : `M${x} ${-far}V${far}`, y === undefined ? "" : `M${-far} ${y}H${far}`].join("");
  drawMarks(byId("snap-lines"), data ? [["path", { d: data }]] : []);
}
