// The face's elements as a list, with the top one first. Dragging one within its list reorders it.

import { button, byId, labelOf, make, rebuilt } from "../dom.js";
import { allParts, edit, lineage, select, selected, shown } from "../session.js";
import { bounds, corners } from "../stage/geometry.js";
import { kindOf, partName } from "./names.js";

/** @import {Part} from "../types.js" */

let dragged = "";

/** The selected element is open, and so is what holds it. A stack's parts are listed as they are read.
 * @param {Part[]} parts @returns {Part[]} */
function listed(parts) {
  return (parts[0]?.parent?.kind === "stack" ? parts : parts.toReversed()).flatMap((part) => [
    part,
    ...(lineage(selected).includes(part) ? listed(part.parts) : []),
  ]);
}

/** Why it cannot be seen, or "". @param {Part} part */
function whyUnseen({ frame, own }) {
  if (!frame) return `not on this ${shown.kind}`;
  const box = bounds(corners(own, frame));
  return shown.size.some((side, axis) => box[axis] > side || box[axis] + box[axis + 2] < 0) ? "off the edge" : "";
}

/** @param {Part} part @param {number} position among all parts, as the list outlives these objects */
function row(part, position) {
  const { address } = part;
  const list = address.replace(/\d+$/, "");
  const isSibling = () => dragged !== address && dragged.replace(/\d+$/, "") === list;
  const item = button("", () => select(allParts()[position]), {
    draggable: true,
    ariaPressed: String(part === selected),
  });
  const kind = kindOf(part);
  item.append(make("small", {}, kind), " ", partName(part));
  item.style.paddingLeft = `${lineage(part).length * 12 - 4}px`;
  const why = whyUnseen(part);
  item.classList.toggle("unseen", Boolean(why));
  item.title = labelOf(why);
  if (why) item.append(make("small", {}, ` (${why})`));
  item.ondragstart = () => {
    dragged = address;
  };
  const isAbove = (/** @type {DragEvent} */ event) => event.offsetY < item.offsetHeight / 2;
  item.ondragover = (event) => {
    if (isSibling()) item.dataset.gap = isAbove(event) ? "above" : "below";
  };
  item.ondragleave = () => delete item.dataset.gap;
  item.ondragend = () => {
    dragged = "";
  };
  item.ondrop = (event) => {
    delete item.dataset.gap;
    if (!isSibling()) return;
    const [own, from] = [address, dragged].map((each) => Number(each.slice(list.length)));
    const gap = own + Number(isAbove(event) !== (part.parent?.kind === "stack"));
    edit("reorder_element", { element: dragged, to: gap > from ? gap - 1 : gap });
  };
  return item;
}

export function drawLayers() {
  const all = allParts();
  const parts = listed(shown.parts);
  const signature = parts.map((part) => [
    all.indexOf(part),
    part.address,
    part.kind,
    partName(part),
    whyUnseen(part),
    part === selected,
  ]);
  const hadFocus = byId("layers").contains(document.activeElement);
  rebuilt(byId("layers"), [shown.kind, signature], () => [
    ...parts.map((part) => row(part, all.indexOf(part))),
    button(`The whole ${shown.kind}`, () => select(undefined), { ariaPressed: String(!selected) }),
  ]);
  if (hadFocus) byId("layers").querySelector("[aria-pressed=true]")?.focus();
}
