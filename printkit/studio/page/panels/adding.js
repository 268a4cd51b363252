// The buttons that add an element or print a column. Each can be clicked, or dragged onto the face.

import { askForName, button, byId, closePicker, make, openPicker, rebuilt, tell } from "../dom.js";
import { addPictures, DRAGGED } from "../dropping.js";
import { pickPicture } from "../fields/galleries.js";
import { edit, schema, select, shown } from "../session.js";
import { kindName } from "./names.js";

const USUAL = ["text", "icon", "rect", "circle", "polygon", "path"];

/** @param {string} text @param {object} args @param {string} title */
function chip(text, args, title) {
  const all = () => ({ parent: shown.face, size: shown.size, component: shown.component, ...args });
  const ondragstart = (/** @type {DragEvent} */ event) => event.dataTransfer?.setData(DRAGGED, JSON.stringify(all()));
  return button(text, () => edit("add_element", all()), { draggable: true, ondragstart, title });
}

/** The columns that can be printed, and the kind of element that prints each. */
function printable() {
  return shown.cells
    .filter(({ shared, type }) => !shared && type !== "colour")
    .map(({ column, label, type }) => ({ column, label, kind: { picture: "image", icon: "icon" }[type] ?? "text" }));
}

/** A menu of kinds of element. For a part of the element `parent`, it has the columns too.
 * @param {string} text @param {string[]} kinds @param {string} [parent] */
export function kindsButton(text, kinds, parent) {
  const item = (/** @type {string} */ name, /** @type {string} */ help, /** @type {object} */ args) => {
    const each = button(name, () => {
      closePicker();
      edit("add_element", { parent: parent ?? shown.face, size: shown.size, component: shown.component, ...args });
    });
    each.append(make("small", {}, help.replaceAll("`", "")));
    return each;
  };
  const opener = button(text, () => {
    const items = [
      ...(parent ? printable() : []).map(({ label, ...args }) => item(`‹${label}›`, "", args)),
      ...kinds.map((kind) => item(kindName(kind), schema.descriptions[kind], { kind })),
    ];
    openPicker(opener, make("div", { className: "menu" }, ...items));
  });
  return opener;
}

async function addColumn() {
  const header = await askForName("What is the new column called?", "Add the column");
  if (!header || (await edit("add_column", { component: shown.component, header }))) return;
  select(undefined);
  tell(`Fill in “${header}” on the right, for each ${shown.kind}.`);
}

export function drawAdding() {
  rebuilt(byId("add"), "", () => {
    const picture = button("Picture…", () => pickPicture(picture, addPictures, true));
    const [text, ...shapes] = USUAL.map((kind) => chip(kindName(kind), { kind }, "Click it, or drag it onto the face"));
    const others = Object.keys(schema.elements).filter((kind) => ![...USUAL, "image", "divider"].includes(kind));
    return [text, picture, ...shapes, kindsButton("More…", others)];
  });
  rebuilt(byId("columns"), [shown.kind, printable()], () => [
    ...printable().map(({ label, ...args }) =>
      chip(label, args, `Print each ${shown.kind}'s own ${label}. Click it, or drag it onto the face.`),
    ),
    ...(shown.kind === "page" ? [] : [button("New column…", addColumn, { className: "quiet" })]),
  ]);
}
