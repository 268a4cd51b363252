// Keys, for when no field has the focus.

import { copySelected, deleteSelected, placedPart, raiseSelected, stepCard } from "./actions.js";
import { edit, select, selected, state, view } from "./session.js";
import { nudgeSpace } from "./stage/board-tools.js";
import { move } from "./stage/placing.js";

/** @type {Record<string, import("./types.js").Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {KeyboardEvent} event @returns {(() => unknown) | undefined} */
function actionOf(event) {
  if (event.ctrlKey || event.metaKey) {
    return {
      z: () => edit(event.shiftKey ? "redo" : "undo"),
      y: () => edit("redo"),
      d: copySelected,
      "]": () => raiseSelected(1),
      "[": () => raiseSelected(-1),
    }[event.key.toLowerCase()];
  }
  if (event.key in ARROWS) {
    const step = event.shiftKey ? 5 : event.altKey ? 0.1 : 0.5;
    const [x, y] = ARROWS[event.key];
    if (view.space) return () => nudgeSpace([x * step, y * step]);
    const part = selected && placedPart(selected);
    if (part?.pinned) return;
    return part ? () => move(part, [x * step, y * step], true) : x ? () => stepCard(x) : undefined;
  }
  return {
    Delete: deleteSelected,
    Backspace: deleteSelected,
    Escape: () => select(selected?.parent),
    PageUp: () => stepCard(-1),
    PageDown: () => stepCard(1),
  }[event.key];
}

export function acceptKeys() {
  addEventListener("keydown", (event) => {
    const isTyping = /** @type {Element} */ (event.target).closest("input:not([type=checkbox]), textarea, select");
    const isCovered = document.querySelector("dialog[open], #picker:popover-open");
    const act = state?.shown && !isTyping && !isCovered && actionOf(event);
    if (!act) return;
    event.preventDefault();
    act();
  });
}
