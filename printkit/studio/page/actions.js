// What can be done to the selection, by a button or by a key.

import { edit, select, selected, show, shown, view } from "./session.js";

/** @import {Part} from "./types.js" */

/** A stack places its elements, so it is the stack that is moved and resized. @param {Part} part @returns {Part} */
export function placedPart(part) {
  return part.parent?.kind === "stack" ? placedPart(part.parent) : part;
}

export function copySelected() {
  if (selected) edit("copy_element", { element: selected.address });
}

export function deleteSelected() {
  const [board, space, end] = view.space ?? [];
  if (end) edit("unlink_spaces", { board, start: space, end });
  else if (space) edit("delete_from_board", { board, space });
  else if (selected) edit("delete_element", { element: selected.address });
  select(undefined);
}

/** @param {number} steps towards the top; as many as there are, if it is infinite */
export function raiseSelected(steps) {
  if (!selected) return;
  const to = Number(selected.address.split("/").at(-1)) + Math.max(-1e6, Math.min(steps, 1e6));
  edit("reorder_element", { element: selected.address, to });
}

/** @param {number} steps */
export function stepCard(steps) {
  show({ card: (view.card + steps + shown.cards.length) % shown.cards.length });
}
