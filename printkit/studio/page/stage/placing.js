// Moves and resizes an element. The screen follows at once, and printkit's own drawing replaces that when it is saved.

import { allParts, edit, era } from "../session.js";
import { bounds, corners, placed, shifted, unplaced, unturned } from "./geometry.js";
import { linesFor, showSnapping, snap } from "./snapping.js";
import { drawOverlay, groupsOf, pixel } from "./stage.js";

/** @import {Box, Part, Point} from "../types.js" */
/** `follow` is given where the pointer is now. @typedef {{follow: (point: Point, event: MouseEvent) => void, finish: () => void}} Drag */

const STILL_PIXELS = 3;
const SMALLEST_MM = 1;
// These are set or cropped anew in their box, so stretching them would mislead.
const REFLOWING = ["text", "stack", "image", "icon"];

/** @param {Part} part @param {Point} by on the face */
function slide(part, by) {
  const [x, y] = unturned(part.outer, by);
  for (const group of groupsOf(part)) {
    group.setAttribute("transform", `translate(${x} ${y}) ${group.getAttribute("transform") ?? ""}`);
    group.transform.baseVal.consolidate();
  }
  for (const each of allParts([part])) each.own = shifted(each.own, by);
  drawOverlay();
}

/** @param {Part} part @param {Point} by on the face @param {boolean} isNudge @param {number} [since] */
export function move(part, by, isNudge, since) {
  const [x, y] = unturned(part.outer, by);
  const element = part.address;
  const merge = (/** @type {{by: Point}} */ earlier) => ({ element, by: [earlier.by[0] + x, earlier.by[1] + y] });
  if (isNudge) slide(part, by);
  edit("move_element", { element, by: [x, y] }, { key: isNudge ? `nudge ${element}` : "", merge, since });
}

/** @param {Part} part @param {Box} frame @param {Point} start @returns {Drag} */
export function moving(part, frame, start) {
  const box = bounds(corners(part.own, frame));
  const lines = linesFor(part);
  const since = era;
  /** @type {Point} */
  let moved = [0, 0];
  return {
    follow(point, event) {
      const wanted = [point[0] - start[0], point[1] - start[1]];
      const [across, down] = wanted.map((by, axis) => {
        const isHeldStill = event.shiftKey && Math.abs(by) < Math.abs(wanted[1 - axis]);
        if (isHeldStill || Math.abs(by) < STILL_PIXELS * pixel) return { by: 0 };
        const edges = [0, 0.5, 1].map((share) => box[axis] + share * box[axis + 2] + by);
        const pull = snap(edges, lines[axis], event);
        return { ...pull, by: by + pull.by };
      });
      slide(part, [across.by - moved[0], down.by - moved[1]]);
      moved = [across.by, down.by];
      showSnapping([across.line, down.line]);
    },
    finish: () => moved.some(Boolean) && move(part, moved, false, since),
  };
}

/** @param {Part} part @param {Box} before @param {number[]} handle @returns {Drag} */
export function resizing(part, before, handle) {
  const lines = linesFor(part);
  const since = era;
  const isCorner = !handle.includes(0.5);
  const groups = REFLOWING.includes(part.kind) || String(part.own) !== String(part.outer) ? [] : groupsOf(part);
  let after = before;
  return {
    follow(point, event) {
      const pulls = point.map((at, axis) => (handle[axis] === 0.5 ? { by: 0 } : snap([at], lines[axis], event)));
      const to = unplaced(part.own, [point[0] + pulls[0].by, point[1] + pulls[1].by]);
      const fixed = [0, 1].map((axis) => before[axis] + (handle[axis] ? 0 : before[axis + 2]));
      let size = [0, 1].map((axis) => {
        const reach = (to[axis] - fixed[axis]) * (handle[axis] ? 1 : -1);
        return handle[axis] === 0.5 ? before[axis + 2] : Math.max(reach, SMALLEST_MM);
      });
      const keepsShape = part.proportional || (isCorner && event.shiftKey !== ["circle", "icon"].includes(part.kind));
      const factor = (size[0] + size[1]) / (before[2] + before[3]);
      if (keepsShape) size = [before[2] * factor, before[3] * factor];
      const [left, top] = [0, 1].map((axis) => fixed[axis] - (handle[axis] ? 0 : size[axis]));
      part.frame = after = [left, top, size[0], size[1]];
      const [wider, higher] = [0, 1].map((axis) => (before[axis + 2] ? size[axis] / before[axis + 2] : 1));
      const [x, y] = placed([wider, 0, 0, higher, left, top], [-before[0], -before[1]]);
      for (const group of groups) group.setAttribute("transform", `matrix(${wider} 0 0 ${higher} ${x} ${y})`);
      drawOverlay();
      showSnapping(keepsShape ? [] : pulls.map((pull) => pull.line));
    },
    finish: () => edit("resize_element", { element: part.address, before, after }, { since }),
  };
}
