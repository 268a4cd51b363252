// Turns fingers and the mouse into taps, holds, drags, pans and pinches. Points are on the screen.

/** @import {Point} from "../types.js" */
import { distance } from "../table/geometry.js";

/** `lift` says whether a drag that starts here carries a piece; if not, it pans.
 * @typedef {{tap(at: Point): void, hold(at: Point): boolean, lift(at: Point): boolean, carry(at: Point): void,
 *   drop(at: Point | null): void, pan(from: Point, to: Point, factor?: number): void}} Hands */

const SLOP = 8;
const HOLD_MILLISECONDS = 450;

/** @param {MouseEvent} event */
const pointOf = (event) => ({ x: event.clientX, y: event.clientY });
/** @param {Point} one @param {Point} other */
const between = (one, other) => ({ x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 });

/** @param {HTMLElement} stage @param {Hands} hands */
export function followGestures(stage, hands) {
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  /** @type {"pressing" | "carrying" | "panning" | "done"} */
  let doing = "done";
  let timer = 0;

  stage.onpointerdown = (event) => {
    if (event.button) return;
    stage.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, pointOf(event));
    clearTimeout(timer);
    if (doing === "carrying") hands.drop(null);
    doing = fingers.size === 1 ? "pressing" : "panning";
    timer = setTimeout(() => {
      if (doing === "pressing" && hands.hold(pointOf(event))) doing = "done";
    }, HOLD_MILLISECONDS);
  };

  stage.onpointermove = (event) => {
    const [from, to] = [fingers.get(event.pointerId), pointOf(event)];
    if (!from || (doing === "pressing" && distance(from, to) < SLOP)) return;
    if (doing === "pressing") doing = hands.lift(from) ? "carrying" : "panning";
    fingers.set(event.pointerId, to);
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    if (doing === "carrying") hands.carry(to);
    if (doing !== "panning") return;
    if (other) hands.pan(between(from, other), between(to, other), distance(to, other) / (distance(from, other) || 1));
    else hands.pan(from, to);
  };

  stage.onpointerup = stage.onpointercancel = (event) => {
    if (!fingers.delete(event.pointerId)) return;
    const lifted = event.type === "pointerup";
    if (doing === "carrying") hands.drop(lifted ? pointOf(event) : null);
    if (doing === "pressing" && lifted) hands.tap(pointOf(event));
    if (!fingers.size) doing = "done";
  };

  // A tap may bring up a button under the finger, which its click must not press.
  stage.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());

  stage.oncontextmenu = (event) => {
    event.preventDefault();
    if (!fingers.size) hands.hold(pointOf(event));
  };

  stage.onwheel = (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 5 : 1);
    hands.pan(pointOf(event), pointOf(event), 2 ** (-pixels / 400));
  };
}

/** @typedef {{lift(thing: string): boolean, carry(at: Point): void, drop(at: Point | null): void}} Dragging */

/** For a row of buttons that each stand for a thing. The row follows the drag, as its buttons are replaced meanwhile.
 * @param {HTMLElement} row @param {Dragging} dragging */
export function followDragsOut(row, dragging) {
  /** @type {{thing: string, from: Point} | undefined} */
  let pressed;
  let isCarrying = false;
  row.onpointerdown = (event) => {
    const thing = /** @type {Element} */ (event.target).closest("button")?.dataset.thing;
    pressed = thing && !event.button ? { thing, from: pointOf(event) } : undefined;
  };
  row.onpointermove = (event) => {
    if (pressed && event.buttons && distance(pressed.from, pointOf(event)) >= SLOP) {
      row.setPointerCapture(event.pointerId);
      isCarrying = dragging.lift(pressed.thing);
      pressed = undefined;
    }
    if (isCarrying) dragging.carry(pointOf(event));
  };
  row.onpointerup = row.onpointercancel = (event) => {
    if (isCarrying) dragging.drop(event.type === "pointerup" ? pointOf(event) : null);
    [pressed, isCarrying] = [undefined, false];
  };
}

/** For a button. @param {HTMLElement} element @param {() => void} tap @param {() => void} hold */
export function tapOrHold(element, tap, hold) {
  let [timer, held] = [0, false];
  element.onpointerdown = (press) => {
    held = false;
    element.onpointermove = (event) => distance(pointOf(press), pointOf(event)) >= SLOP && clearTimeout(timer);
    timer = setTimeout(() => {
      held = true;
      hold();
    }, HOLD_MILLISECONDS);
  };
  element.onpointerup = element.onpointercancel = element.onpointerleave = () => clearTimeout(timer);
  element.oncontextmenu = (event) => event.preventDefault();
  element.onclick = (event) => (held && event.detail ? undefined : tap());
}
