// Turns presses on the face into selecting, moving and resizing.

import { placedPart } from "../actions.js";
import { byId } from "../dom.js";
import { allParts, select, selected, view } from "../session.js";
import { pressBoard } from "./board-tools.js";
import { hit } from "./hits.js";
import { moving, resizing } from "./placing.js";
import { showSnapping } from "./snapping.js";
import { drawStage, hold, pointOf, zoomBy } from "./stage.js";

/** @import {Drag} from "./placing.js" */
/** What a press does if it turns out to be a drag, or a click. @typedef {{drag?: Drag, click?: () => unknown}} Press */

const DRAG_PIXELS = 3;

/** @param {PointerEvent} event @returns {Press} */
function pressFace(event) {
  const point = pointOf(event);
  const handle = /** @type {SVGElement} */ (event.target).dataset.handle;
  const { grabbed, clicked } = handle ? { grabbed: selected, clicked: selected } : hit(point);
  if (grabbed !== selected || !grabbed) select(grabbed);
  const part = grabbed && placedPart(grabbed);
  if (!part?.frame) return {};
  const drag = handle ? resizing(part, part.frame, handle.split(" ").map(Number)) : moving(part, part.frame, point);
  return {
    drag: part.pinned ? undefined : drag,
    // The face may have been drawn again since the press.
    click: () => clicked !== grabbed && select(allParts().includes(clicked ?? part) ? clicked : hit(point).clicked),
  };
}

/** @param {PointerEvent} down */
function press(down) {
  const stage = byId("stage");
  if (
    down.button !== 0 ||
    (down.target === stage && (down.offsetX > stage.clientWidth || down.offsetY > stage.clientHeight))
  ) {
    return;
  }
  // First, so that a field that is being typed in saves its text.
  stage.focus({ preventScroll: true });
  const { drag, click } = view.tool ? pressBoard(down) : pressFace(down);
  let isDrag = false;
  hold(true);
  stage.setPointerCapture(down.pointerId);
  stage.onpointermove = (/** @type {PointerEvent} */ event) => {
    isDrag ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > DRAG_PIXELS;
    if (isDrag) drag?.follow(pointOf(event), event);
  };
  stage.onlostpointercapture = () => {
    stage.onpointermove = hover;
    hold(false);
    showSnapping();
    if (isDrag) drag?.finish();
    else click?.();
    if (!isDrag) drawStage();
  };
}

/** Outlines what a press would grab. @param {PointerEvent} event */
function hover(event) {
  const address = view.tool ? undefined : hit(pointOf(event)).grabbed?.address;
  for (const outline of byId("outlines").querySelectorAll("[data-element]")) {
    outline.classList.toggle("hovered", outline.dataset.element === address);
  }
  byId("sheet").style.cursor = address ? "move" : view.tool ? "crosshair" : "";
}

export function acceptPointer() {
  const stage = byId("stage");
  stage.onpointerdown = press;
  stage.onpointermove = hover;
  stage.ondblclick = () => selected?.kind === "text" && byId("inspector").querySelector("textarea:enabled")?.focus();
  stage.onwheel = (/** @type {WheelEvent} */ event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    zoomBy(event.deltaY < 0 ? 1.1 : 1 / 1.1);
  };
}
