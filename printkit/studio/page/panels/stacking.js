// The buttons that move an element into the stack beside it, or out of its own.

import { button } from "../dom.js";
import { edit, selected, shown } from "../session.js";
import { bounds, corners } from "../stage/geometry.js";
import { partName } from "./names.js";

/** @import {Part} from "../types.js" */

const FLOWING = ["text", "icon", "image"];
const LEAST_HEIGHT_MM = 8;

/** @param {Part} part */
function listOf({ address }) {
  return address.replace(/\/\d+$/, "");
}

/** The tallest stack in the same list, or else the tallest text, if that is taller than this.
 * @param {Part} part @returns {Part | undefined} */
export function stackFor(part) {
  if (!FLOWING.includes(part.kind) || part.parent?.kind === "stack") return;
  const height = (/** @type {Part} */ { frame, own }) => (frame ? bounds(corners(own, frame))[3] : 0);
  const others = (part.parent?.parts ?? shown.parts).filter((each) => each !== part && listOf(each) === listOf(part));
  const tallest = (/** @type {string} */ kind) =>
    others.filter((each) => each.kind === kind).toSorted((one, other) => height(other) - height(one))[0];
  const text = tallest("text");
  return tallest("stack") ?? (text && height(text) > Math.max(height(part), 2 * LEAST_HEIGHT_MM) ? text : undefined);
}

/** @param {Part} part */
export function stackingButtons(part) {
  const element = part.address;
  if (part.parent?.kind === "stack" && FLOWING.includes(part.kind)) return [button("Take out of the stack", unstack)];
  const stack = stackFor(part);
  const text = stack?.kind === "text" ? `Stack below ${partName(stack).slice(0, 24)}` : "Put in the stack";
  return stack ? [button(text, () => edit("stack_element", { element, stack: stack.address }))] : [];
}

function unstack() {
  const room = selected?.parent?.frame;
  if (!selected || !room) return;
  const [, top, , height] = selected.frame ?? room;
  const box = [room[0], top, room[2], Math.max(height, LEAST_HEIGHT_MM)];
  edit("unstack_element", { element: selected.address, box });
}
