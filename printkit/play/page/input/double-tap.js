// Keeps the second half of a double tap from making another move, which may even be the next player's.

import { make, pace } from "../dom.js";

const MILLISECONDS = 450;

/** @type {PointerEvent | undefined} */
let lifted;
let [presses, pressThatMoved, clicks] = [0, -1, 0];

addEventListener("pointerdown", () => ([presses, clicks] = [presses + 1, 0]), true);
addEventListener("mousedown", (event) => (clicks = event.detail), true);
addEventListener("pointerup", (event) => (lifted = event), true);
addEventListener("keydown", () => ([lifted, clicks] = [undefined, 0]), true);

/** Whether the press that has just ended repeats, as the system sees it, one that made a move. */
export function isDoubleClick() {
  return lifted?.pointerType === "mouse" && clicks > 1 && presses === pressThatMoved + 1;
}

/** Covers the place of the last tap for a moment, and settles when it is free again.
 * A script that has turned the pauses off may click as quickly as it likes.
 * @returns {Promise<unknown>} */
export function guardAgainstDoubleTap() {
  pressThatMoved = presses;
  const left = lifted ? lifted.timeStamp + MILLISECONDS - performance.now() : 0;
  if (!lifted || left <= 0 || (!pace && lifted.pointerType === "mouse")) return Promise.resolve();
  const shield = make("div", { className: "shield" });
  Object.assign(shield.style, { left: `${lifted.clientX}px`, top: `${lifted.clientY}px` });
  document.body.append(shield);
  return new Promise((done) => setTimeout(done, left)).then(() => shield.remove());
}
