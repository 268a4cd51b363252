// Pieces that lie on each other, in heaps and fans: how many they are, and what shows of each.

/** @import {Piece} from "../types.js" */
/** @import {Outline} from "./geometry.js" */
/** @import {Table} from "./table.js" */
import { grouped } from "../dom.js";
import { boxOf } from "./geometry.js";

// The pieces of a heap lie up to this many mm askew.
const ASKEW = 4.5;

/** The pieces that are in the same zone and on the same space, each group from the bottom up. @param {Table} table */
function groups(table) {
  const loose = [...table.pieces.values()].filter((piece) => !piece.on && !table.faces.isGround(piece));
  const heapOf = (/** @type {Piece} */ piece) => {
    // A supply has a heap for each kind of piece, and a board may have one anywhere.
    const isApart = piece.board || ["supply", "purse"].includes(table.zones.get(`z:${piece.zone}`)?.kind ?? "");
    return [piece.zone, ...(isApart ? [piece.component, piece.x, piece.y] : [])].join();
  };
  return [...grouped(loose, heapOf).values()];
}

/** @param {Table} table @param {Piece} piece */
function boxAround(table, piece) {
  return boxOf(/** @type {Outline} */ (table.outline(`p:${piece.id}`)));
}

/** Whether the upper piece covers some of the lower, in the same row or heap.
 * @param {Table} table @param {Piece} lower @param {Piece} upper */
function covers(table, lower, upper) {
  const [one, other] = [boxAround(table, lower), boxAround(table, upper)];
  return Math.abs(lower.y - upper.y) < ASKEW && other[0] < one[0] + one[2] - 1 && one[0] < other[0] + other[2] - 1;
}

/** Those that cannot be counted at a glance. @param {Table} table */
export function pilesToCount(table) {
  return groups(table).filter((pile) => pile.length > 1 && covers(table, pile[0], pile[1]));
}

/** For each piece of a fan, the x at which the next one begins to cover it. @param {Table} table */
export function fanEdges(table) {
  /** @type {Map<string, number>} */
  const edges = new Map();
  for (const pile of groups(table)) {
    for (const [index, upper] of pile.slice(1).entries()) {
      const lower = pile[index];
      const isFanned = lower.y === upper.y && lower.x < upper.x && covers(table, lower, upper);
      if (isFanned) edges.set(`p:${lower.id}`, boxAround(table, upper)[0]);
    }
  }
  return edges;
}

/** What shows of a rectangle to the left of an edge. @param {Outline} outline @param {number | undefined} edge */
export function uncovered(outline, edge) {
  if (edge === undefined || outline.shape !== "rect") return outline;
  const [left, , , height] = boxOf(outline);
  return { ...outline, x: (left + edge) / 2, width: edge - left, height, angle: 0 };
}
