// The face as printkit drew it, with its guides and the outlines of its elements.

import { placedPart } from "../actions.js";
import { byId, drawMarks } from "../dom.js";
import { BLEED_MM, findingsOf, lineage, selected, shown, view } from "../session.js";
import { drawSpaces } from "./board-tools.js";
import { corners, grown, magnification, placed } from "./geometry.js";

/** @import {Box, Part, Point, Shown} from "../types.js" */
/** @import {Mark} from "../dom.js" */

const MARGIN_PIXELS = 14;
const HANDLE_PIXELS = 9;
/** @type {SVGSVGElement} */
const sheet = byId("sheet");
let zoom = 1;
/** @type {Shown | undefined} */
let drawn;
let isHeld = false;
/** How many mm a pixel of the screen covers. */
export let pixel = 1;

/** @param {MouseEvent} event @returns {Point} */
export function pointOf(event) {
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(sheet.getScreenCTM()?.inverse());
  return [x, y];
}

/** @param {number} factor or 0 to fit the window */
export function zoomBy(factor) {
  const stage = byId("stage");
  const across = (stage.scrollLeft + stage.clientWidth / 2) / stage.scrollWidth;
  const down = (stage.scrollTop + stage.clientHeight / 2) / stage.scrollHeight;
  zoom = factor ? Math.max(0.5, Math.min(zoom * factor, 12)) : 1;
  drawStage();
  stage.scrollTo(
    across * stage.scrollWidth - stage.clientWidth / 2,
    down * stage.scrollHeight - stage.clientHeight / 2,
  );
}

/** While something is dragged, the drawing under the pointer is not replaced. @param {boolean} held */
export function hold(held) {
  isHeld = held;
}

export function drawStage() {
  if (isHeld || !shown) return;
  const stage = byId("stage");
  const [x, y, width, height] = grown([0, 0, ...shown.size], BLEED_MM + 1);
  const room = [stage.offsetWidth, stage.offsetHeight].map((side) => Math.max(side - 2 * MARGIN_PIXELS, 100));
  pixel = Math.max(width / room[0], height / room[1]) / zoom;
  sheet.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
  Object.assign(sheet.style, { width: `${width / pixel}px`, height: `${height / pixel}px` });
  if (drawn !== shown) replaceDrawing();
  const guides = Object.entries(
    view.guides ? { bleed: `${shown.bleed} ${shown.trim}`, trim: shown.trim, safe: shown.safe } : {},
  );
  drawMarks(
    byId("guide-lines"),
    guides.map(([name, d]) => ["path", { d, class: name }]),
  );
  drawOverlay();
}

function replaceDrawing() {
  drawn = shown;
  const drawing = byId("drawing");
  const next = new DOMParser().parseFromString(shown.svg, "image/svg+xml").documentElement;
  next.querySelector("title")?.remove();
  // A picture that is already on the screen is kept, as a new one would flicker.
  const pictures = new Map([...drawing.querySelectorAll("image")].map((each) => [each.href.baseVal, each]));
  const kept = [...next.querySelectorAll("image")].map((each) => [each, pictures.get(each.href.baseVal)]);
  drawing.replaceChildren(...next.childNodes);
  for (const [fresh, old] of kept) if (old) fresh.replaceWith(Object.assign(old, { id: fresh.id }));
}

/** The groups of the drawing that an element made. @param {Part} part @returns {SVGGElement[]} */
export function groupsOf(part) {
  return [...byId("drawing").querySelectorAll(`[data-part="${CSS.escape(part.address)}"]`)];
}

/** Outlines the face's elements, and those inside the selected one. */
export function drawOverlay() {
  const chosen = lineage(selected);
  const parts = view.tool ? [] : [...shown.parts, ...chosen.flatMap((part) => part.parts)];
  const faulty = findingsOf().flatMap((finding) => (finding.warning ? [] : finding.elements));
  /** @type {Mark[]} */
  const outlines = parts.flatMap((part) => {
    if (!part.frame) return [];
    const kind = part === selected ? "selected" : chosen.includes(part) ? "holder" : "";
    // A straight line has no height, and could not be grabbed.
    const frame = Math.min(part.frame[2], part.frame[3]) < 0.01 ? grown(part.frame, 2 * pixel) : part.frame;
    const points = corners(part.own, frame).join(" ");
    const classes = `${kind} ${faulty.includes(part.address) ? "faulty" : ""}`;
    return [["polygon", { points, class: classes, "data-element": part.address }]];
  });
  drawMarks(byId("outlines"), outlines);
  drawMarks(byId("handles"), selected && !view.tool ? handles(placedPart(selected)) : []);
  drawSpaces();
}

/** Each is named by where it is on the frame, as shares of its width and height. @param {Part} part @returns {Mark[]} */
function handles({ frame, own, proportional, pinned }) {
  if (!frame || pinned) return [];
  const side = HANDLE_PIXELS * pixel;
  const hasMiddle = (/** @type {number} */ axis) => !proportional && frame[2 + axis] * magnification(own) > 3 * side;
  const [across, down] = [0, 1].map((axis) => (hasMiddle(axis) ? [0, 0.5, 1] : [0, 1]));
  const spots = across.flatMap((x) => down.map((y) => [x, y])).filter(([x, y]) => x !== 0.5 || y !== 0.5);
  return spots.map(([x, y]) => {
    const [left, top] = placed(own, [frame[0] + x * frame[2], frame[1] + y * frame[3]]).map((at) => at - side / 2);
    const cursor = x === 0.5 ? "ns" : y === 0.5 ? "ew" : x === y ? "nwse" : "nesw";
    const box = { x: left, y: top, width: side, height: side };
    return ["rect", { ...box, "data-handle": `${x} ${y}`, cursor: `${cursor}-resize` }];
  });
}

new ResizeObserver(() => requestAnimationFrame(drawStage)).observe(byId("stage"));
