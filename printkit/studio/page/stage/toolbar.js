// The sides, the tools for boards, the guides and the zoom, and a line that says what can be done now.

import { button, byId, fillSelect, labelOf, make, rebuilt, toggle } from "../dom.js";
import { announce, edit, select, selected, show, shown, state, view } from "../session.js";
import { zoomBy } from "./stage.js";

const TOOLS = { "": "Design", space: "Spaces", route: "Routes", link: "Links" };
/** @type {Record<string, string>} */
const HINTS = {
  space: "Click the board to place a space. Drag a space to move it, and name it on the right.",
  route: "Click one space and then another, to join them by a route of segments. Click a route to change it.",
  link: "Click one space and then another, to join them by a line. Click a line to select it.",
};

export function drawToolbar() {
  const { sides, side, component, kind } = shown;
  const canHaveBack = sides.length === 1 && kind !== "page";
  rebuilt(byId("sides"), [component, sides, side], () => [
    ...sides.map((name, index) => toggle(name, index === side, () => show({ side: index }))),
    ...(canHaveBack ? [button("Add a back", () => edit("add_back", { component }))] : []),
  ]);
  const isBoard = side === 0 && (["board", "mat"].includes(kind) || shown.boards.length > 0);
  if (!isBoard) view.tool = "";
  const colours = ["", ...new Set([...Object.keys(state.colours), ...Object.keys(state.palette)])];
  rebuilt(byId("tools"), [isBoard, view.tool, colours], () => {
    const tools = Object.entries(TOOLS).map(([tool, name]) => toggle(name, tool === view.tool, () => choose(tool)));
    const colour = make("select", { id: "route-colour", ariaLabel: "Colour of new routes" });
    const options = colours.map((name) => [name, labelOf(name) || "No colour"]);
    // It keeps its room, so that the board does not jump when the tool changes.
    colour.style.visibility = view.tool === "route" ? "" : "hidden";
    return isBoard ? [...tools, fillSelect(colour, options, "")] : [];
  });
  byId("hint").textContent = HINTS[view.tool] ?? hint();
}

/** @param {string} tool */
function choose(tool) {
  select(undefined);
  view.tool = tool;
  announce();
}

function hint() {
  if (selected?.pinned)
    return "It follows the spaces, which the tool Spaces moves. Click again to select one of its parts.";
  if (selected?.shrunk)
    return `On this ${shown.kind} it has shrunk to ${selected.shrunk} pt, to fit. Drag a handle to give it more room.`;
  if (selected?.parts.length) return "Drag it, or a corner. Click again to select one of its parts.";
  if (selected) return "Drag it, or a handle. Arrow keys nudge it, and Alt turns snapping off.";
  if (!shown.parts.length && shown.kind === "board") return "Drop a picture for the background, and then place Spaces.";
  if (!shown.parts.length)
    return `Click ${shown.cells.length ? "a column" : "a button"} on the left to add it here, or drop a picture.`;
  const guides = "The solid line is the cut; keep text inside the dashed one.";
  return `Click anything to change it, or drop a picture. ${view.guides ? guides : ""}`;
}

byId("guides").onchange = () => show({ guides: byId("guides").checked });
byId("zoom-in").onclick = () => zoomBy(1.4);
byId("zoom-out").onclick = () => zoomBy(1 / 1.4);
byId("zoom-fit").onclick = () => zoomBy(0);
