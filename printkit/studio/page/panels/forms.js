// Groups of fields: the properties of something, and the cells of a card or a space.

import { button, labelOf, make } from "../dom.js";
import { upload } from "../dropping.js";
import { field } from "../fields/field.js";
import { edit, shown, state } from "../session.js";

/** @import {Cell, Keys, Value} from "../types.js" */
/** @import {Spec} from "../fields/field.js" */

// Keys whose type is just a word, though they name something that can be picked by eye.
/** @type {Record<string, string>} */
const PICKED = { icon: "icon", ornament: "icon", image: "picture" };
/** @type {Record<string, string>} */
const LABELS = {
  rect: "Box",
  image: "Picture",
  valign: "Up and down",
  stroke: "Outline",
  line: "Line width",
  "min-size": "Shrink to",
  at: "Move by",
  when: "Show when",
  unless: "Hide when",
  use: "Face",
  gradient: "Fade towards",
};

const BEARINGS = "down|up|left|right|radial|135|225";
const MOST_SPARE = 5;

/** @type {(() => void)[]} */
let refreshers = [];

export function forgetFields() {
  refreshers = [];
}

export function refreshFields() {
  for (const refresh of refreshers) refresh();
}

/** A field that keeps showing the newest value. @param {Spec} spec @param {() => Value} read */
export function liveField(spec, read) {
  const { node, show } = field(spec, read());
  refreshers.push(() => show(read()));
  return node;
}

/** Saves by this edit, and lets the field show any refusal.
 * @param {string} name @param {object} args @param {(value: Value) => object} more @returns {Spec["save"]} */
export function saving(name, args, more) {
  return (value, since) => edit(name, { ...args, ...more(value) }, { key: JSON.stringify(args), since, quiet: true });
}

/** @param {string} text */
export function note(text) {
  return text && make("p", { className: "note" }, text.charAt(0).toUpperCase() + text.slice(1));
}

/** @param {string} title @param {Node[]} nodes */
export function folded(title, ...nodes) {
  return nodes.length ? make("details", {}, make("summary", {}, title), ...nodes) : "";
}

/** The keys that are `usual` or have a value come first, and the rest are folded away.
 * @param {{owner: string, name?: string}} target @param {Keys} keys @param {string[]} usual
 * @param {() => Record<string, Value> | undefined} read @param {(key: string) => boolean} [isShownIfSet] */
export function propertyFields(target, keys, usual, read, isShownIfSet = () => true) {
  const isElement = target.owner === "element";
  const one = (/** @type {string} */ key) => {
    const { type, help } = keys[key];
    const { face, size, component, card } = shown;
    /** @type {Spec} */
    const spec = {
      label: (isElement && LABELS[key]) || labelOf(key),
      type: (type === "word" && PICKED[key]) || (type === "bearing" ? BEARINGS : type),
      help: help.replaceAll("`", ""),
      choices: ["word", "size"].includes(type) ? state.choices[key] : undefined,
      hides: key === "unless",
      takesColumns: isElement || target.owner === "face",
      save: saving("set_property", { ...target, key }, (value) => ({ value })),
      usePicture: (source) => upload("add_picture", source, { face, size, component, card, element: target.name }),
    };
    return liveField(spec, () => read()?.[key]);
  };
  const isFirst = (/** @type {string} */ key) => usual.includes(key) || (key in (read() ?? {}) && isShownIfSet(key));
  const all = [...new Set([...usual.filter((key) => key in keys), ...Object.keys(keys)])];
  return [...all.filter(isFirst).map(one), folded("More", ...all.filter((key) => !isFirst(key)).map(one))];
}

/** @param {Cell[]} cells */
export function cellFields(cells) {
  const { component, card, face, size } = shown;
  return cells.map(({ column, label, type, editable, shared, spare }) => {
    const save = saving("set_cell", { component, card, column }, (value) => ({ text: value ?? "" }));
    /** @type {Spec["usePicture"]} */
    const usePicture = (source) => upload("add_picture", source, { face, size, component, card, column });
    const spec = { label: shared ? `${label}, where ${shared}` : label, type, isFixed: !editable, save, usePicture };
    const node = liveField({ ...spec, isCell: true }, () => shown.cells.find((cell) => cell.column === column)?.value);
    node.classList.add("cell");
    node.classList.toggle("wide", Boolean(shared));
    for (const [name, text] of Object.entries(spare ?? {}).slice(0, MOST_SPARE)) {
      const about = { className: "quiet spare", title: `No ${shown.kind} has that name any more. It had: ${text}` };
      node.append(button(`Use that of “${name}”`, () => edit("set_cell", { component, card, column, text }), about));
    }
    return node;
  });
}
