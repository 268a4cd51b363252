// Which element a click means.

import { lineage, selected, shown } from "../session.js";
import { grown, holds, magnification, placed, unplaced } from "./geometry.js";
import { pixel } from "./stage.js";

/** @import {Part, Point} from "../types.js" */

const REACH_PIXELS = 4;
// A text counts as this share of its box, so that it wins over the band or the badge that it lies on.
const TEXT_SHARE = 0.3;
// A click between their copies means the whole loop.
const LOOPS = ["repeat", "each"];

/** @param {Part} part @param {Point} point @param {number} reach in pixels */
function isOn({ frame, own }, point, reach) {
  return frame !== null && holds(grown(frame, (reach * pixel) / magnification(own)), unplaced(own, point));
}

/** @param {Part} part */
function area({ frame, own }) {
  return frame ? frame[2] * frame[3] * magnification(own) ** 2 : 0;
}

/** The innermost elements under a point, the top one first. @param {Point} point @returns {Part[]} */
export function partsAt(point, parts = shown.parts) {
  return parts.toReversed().flatMap((part) => {
    const isTarget = !part.parts.length || !part.proportional || LOOPS.includes(part.kind);
    const isThin = Math.min(part.frame?.[2] ?? 0, part.frame?.[3] ?? 0) < 2 || part.paint === "outline";
    // Only the first copy has a frame, so a point on a later one is moved to the same place on that.
    const spots = [point, ...part.copies.map((copy) => placed(part.outer, unplaced(copy, point)))];
    return spots.flatMap((spot) => [
      ...partsAt(spot, part.parts),
      ...(isTarget && isOn(part, spot, isThin ? REACH_PIXELS : 0) ? [part] : []),
    ]);
  });
}

/** The smallest that is not hidden. The inside of an outline counts only if nothing else is there.
 * @param {Point} point */
function likeliest(point) {
  const all = partsAt(point);
  const painted = all.filter((part) => part.paint !== "outline" || !isOn(part, point, -REACH_PIXELS));
  const lowest = painted.findIndex((part) => part.paint === "solid");
  const seen = lowest < 0 ? painted : painted.slice(0, lowest + 1);
  const weight = (/** @type {Part} */ part) => area(part) * (part.kind === "text" ? TEXT_SHARE : 1);
  return (seen.length ? seen : all).toSorted((one, other) => weight(one) - weight(other)).at(0);
}

/** What a press grabs, and what it selects if it turns out to be a click. A second click goes into a group.
 * @param {Point} point @returns {{grabbed?: Part, clicked?: Part}} */
export function hit(point) {
  const leaf = likeliest(point);
  const chain = lineage(leaf);
  const chosen = lineage(selected);
  const at = (/** @type {number} */ depth) => {
    const part = chain[Math.min(depth, chain.length - 1)];
    return part?.kind === "stack" ? (chain[depth + 1] ?? part) : part;
  };
  if (selected && chain.includes(selected)) return { grabbed: selected, clicked: at(chosen.length) };
  const clicked = at(chosen.filter((part) => chain.includes(part)).length);
  // One that was selected in the list of layers can be dragged from under a larger one.
  const isUnder = selected && isOn(selected, point, 0) && (!leaf || area(selected) < area(leaf));
  return { grabbed: isUnder ? selected : clicked, clicked };
}
