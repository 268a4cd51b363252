// The panel on the right: the selected element or space, or else the card, its face and the game.

import { copySelected, deleteSelected, raiseSelected } from "../actions.js";
import { ask, askForName, button, byId, labelOf, make, rebuilt } from "../dom.js";
import { chooseFiles, FONT_FILES, upload } from "../dropping.js";
import { allParts, edit, lineage, schema, select, selected, shown, state, view } from "../session.js";
import { selectedLink, selectedSpace } from "../stage/board-tools.js";
import { kindsButton } from "./adding.js";
import { cellFields, folded, forgetFields, liveField, note, propertyFields, refreshFields, saving } from "./forms.js";
import { columnsOf, kindOf } from "./names.js";
import { linkPanel, spacePanel } from "./spaces.js";
import { stackFor, stackingButtons } from "./stacking.js";

/** @import {Part} from "../types.js" */

const USUAL = [
  ...["font", "size", "colour", "fill", "bold", "italic", "align", "valign", "fit", "focus"],
  ...["stroke", "line", "radius", "corners", "star", "box"],
];
const MOST_FACES = 8;

export function drawInspector() {
  const space = selectedSpace();
  const link = selectedLink();
  const cells = shown.cells.filter((cell) => !selected || columnsOf(selected).has(cell.column));
  const subject = space
    ? [view.space, Object.keys(space.space.cells)]
    : selected
      ? [lineage(selected).map((part) => part.address), selected.kind, selected.also, stackFor(selected)?.address]
      : [shown.face, Object.keys(state.palette), link && view.space];
  const columns = cells.map((cell) => [cell.column, cell.type, cell.shared, cell.editable, cell.spare]);
  const inspector = byId("inspector");
  // Typing a placeholder adds a cell to the panel, which must wait until the typing is over.
  const isTyping = inspector.contains(document.activeElement) && document.activeElement?.matches("textarea");
  const key = JSON.stringify([shown.component, shown.card, shown.cards.length, subject]);
  if (!isTyping || key !== inspector.dataset.subject) {
    rebuilt(inspector, [key, columns, state.choices], () => {
      const open =
        key === inspector.dataset.subject ? [...inspector.querySelectorAll("details")].map((each) => each.open) : [];
      forgetFields();
      const nodes = space
        ? spacePanel(space.board, space.space)
        : selected
          ? elementPanel(selected, cells)
          : link
            ? linkPanel(link)
            : cardPanel();
      const panel = make("div", {}, ...nodes);
      for (const [index, details] of [...panel.querySelectorAll("details")].entries()) details.open = open[index];
      return [panel];
    });
  }
  inspector.dataset.subject = key;
  refreshFields();
}

/** @param {Part} part */
function sharing({ address, file, also }) {
  const home = address.split("/")[0];
  const others = also.filter((face) => face !== home);
  const times = allParts().filter((each) => each.address === address).length;
  if (times > 1 && !others.length)
    return make(
      "p",
      { className: "note shared" },
      `This ${shown.kind} has it ${times} times, and all change together.`,
    );
  if (
    !others.length &&
    (home === shown.face || file === "game.yaml") &&
    lineage(selected)[0].address.startsWith(`${shown.face}/`)
  )
    return "";
  const more = also.length > MOST_FACES ? ` and ${also.length - MOST_FACES} more` : "";
  const changes = also.length ? ` A change here also changes: ${also.slice(0, MOST_FACES).join(", ")}${more}.` : "";
  return make("p", { className: "note shared" }, `Defined in the face “${home}”, in ${file}.${changes}`);
}

/** @param {Part} part @param {import("../types.js").Cell[]} cells */
function elementPanel(part, cells) {
  const { address, kind, parent } = part;
  const isStacked = parent?.kind === "stack";
  const unwanted = isStacked ? (kind === "text" ? ["box", "valign", "height"] : ["box"]) : ["height"];
  const keys = Object.fromEntries(Object.entries(schema.elements[kind]).filter(([key]) => !unwanted.includes(key)));
  const isShape = ["box", "circle"].includes(keys[kind]?.type);
  const usual = [
    ...(isShape ? [] : [kind]),
    ...USUAL,
    "height",
    kind,
    ...(part.proportional && !isShape ? ["scale"] : []),
  ];
  const kinds = Object.keys(schema.elements).filter((each) => each !== "divider" || kind === "stack");
  const actions = [
    button("Copy", copySelected, { title: "Ctrl+D" }),
    button("Delete", deleteSelected),
    ...(isStacked
      ? [button("Up", () => raiseSelected(-1)), button("Down", () => raiseSelected(1))]
      : [
          button("Forward", () => raiseSelected(1), { title: "Ctrl+]" }),
          button("Backward", () => raiseSelected(-1), { title: "Ctrl+[" }),
          button("To the top", () => raiseSelected(Infinity)),
          button("To the bottom", () => raiseSelected(-Infinity)),
        ]),
    ...stackingButtons(part),
    ...(schema.containers.includes(kind) ? [kindsButton("Add a part…", kinds, address)] : []),
    ...("font" in keys ? [button("Add a font…", () => addFont(address))] : []),
  ];
  const holder =
    parent &&
    button(`‹ ${parent.kind === "stack" ? "Its stack" : "Its group"}`, () => select(selected?.parent), {
      className: "quiet",
    });
  return [
    make(
      "h2",
      {},
      kindOf(part),
      holder ?? button(`‹ The whole ${shown.kind}`, () => select(undefined), { className: "quiet" }),
    ),
    sharing(part),
    make("div", { className: "chips" }, ...actions),
    ...(cells.length ? [make("h3", {}, `On this ${shown.kind}`), ...cellFields(cells)] : []),
    note(cells.some((cell) => !cell.editable) ? `${shown.fixed}.` : ""),
    make("h3", {}, shown.cards.length > 1 && shown.kind !== "page" ? `On every ${shown.kind}` : "Properties"),
    ...propertyFields({ owner: "element", name: address }, keys, usual, () => selected?.values),
  ];
}

/** @param {string} element */
async function addFont(element) {
  for (const file of await chooseFiles(FONT_FILES)) upload("add_font", file, { element });
}

function cardPanel() {
  const { component, face, kind, cells } = shown;
  const never = () => false;
  const design = propertyFields(
    { owner: "face", name: face },
    schema.face,
    ["background"],
    () => shown.faceValues,
    never,
  );
  const owner = { owner: "component", name: component };
  const usual = ["name", "size", "shape", "count"];
  const own = kind === "page" ? [] : propertyFields(owner, schema.component, usual, () => shown.componentValues, never);
  const game = propertyFields(
    { owner: "game" },
    schema.game,
    ["name", "summary", "credit", "players", "minutes"],
    () => state.game,
    never,
  );
  const nodes = (/** @type {(Node | string)[]} */ all) => all.filter((each) => each instanceof Node);
  const row = [note(shown.fixed ? `${shown.fixed}.` : ""), ...cellFields(cells)];
  const looks = [
    make("h3", {}, shown.cards.length > 1 && kind !== "page" ? `On every ${kind}` : "Properties"),
    ...design,
  ];
  return [
    ...(shown.sides[shown.side] === "Back"
      ? [make("h2", {}, "The back"), ...looks, folded(`This ${kind}'s cells`, ...nodes(row))]
      : [make("h2", {}, `This ${kind}`), ...row, ...looks]),
    folded(
      "Size, shape and copies",
      ...nodes(own),
      ...(own.length ? [button("Delete this component", deleteComponent)] : []),
    ),
    folded("Palette", ...Object.keys(state.palette).map(paletteField), button("Add a colour…", addColour)),
    folded("The game's name and cover", ...nodes(game)),
  ];
}

/** @param {string} key */
function paletteField(key) {
  const save = saving("set_property", { owner: "palette", key }, (value) => ({ value }));
  return liveField({ label: labelOf(key), type: "colour", save }, () => state.palette[key]);
}

async function addColour() {
  const key = (await askForName("What is the new colour called?", "Add the colour")).toLowerCase().replace(/\s+/g, "-");
  if (key && !(key in state.palette)) edit("set_property", { owner: "palette", key, value: "#808080" });
}

async function deleteComponent() {
  const { component } = shown;
  if (await ask("Leave this component out of the game? Its table and faces stay.", { yes: "Delete it" }))
    edit("delete_component", { component });
}
