// Controls for text, numbers, flags and words from a list.

import { button, closePicker, fillSelect, labelOf, make, openPicker, toggle } from "../dom.js";
import { shown } from "../session.js";
import { pickIcon } from "./galleries.js";

/** @import {Value} from "../types.js" */
/** @import {Control, Port} from "./field.js" */

/** For each type of number: its step, where stepping starts, and its unit. @type {Record<string, [number, number, string]>} */
export const NUMBERS = {
  points: [0.5, 9, "pt"],
  thickness: [0.2, 0, "mm"],
  radius: [5, 0, "mm"],
  number: [5, 0, ""],
  share: [0.1, 1, ""],
  leading: [0.05, 1.2, ""],
  spacing: [0.02, 0, ""],
  count: [1, 0, ""],
  whole: [1, 0, ""],
  copies: [1, 1, ""],
};
/** For each type that is several numbers: their names, and what an empty one stands for. @type {Record<string, string[][]>} */
export const PARTS = {
  box: [["x"], ["y"], ["width"], ["height"]],
  circle: [["x"], ["y"], ["radius"], ["radius down", ""]],
  point: [
    ["x", "0"],
    ["y", "0"],
  ],
  focus: [
    ["across", "0.5"],
    ["down", "0.5"],
  ],
  dash: [
    ["dash", "1"],
    ["gap", "1"],
  ],
};

/** @param {Value} value */
export function textOf(value) {
  return Array.isArray(value) ? value.join(" ") : typeof value === "string" ? value : "";
}

/** A space that was just typed is not saved, and must not vanish.
 * @param {HTMLInputElement | HTMLTextAreaElement} input @param {string} text */
export function showText(input, text) {
  if (input !== document.activeElement || input.value.trim() !== text.trim()) input.value = text;
}

/** A line that is saved when it is left. @param {Port} port */
export function lineInput({ set }) {
  const input = make("input", { spellcheck: false, onchange: () => set(input.value.trim() || null) });
  return input;
}

/** @param {Port} port @returns {Control} */
export function textControl(port) {
  if (port.spec.type === "markup") return markupControl(port);
  const input = lineInput(port);
  const nodes = [input, ...(port.spec.choices ? [suggestions(input, port.spec.choices)] : [])];
  return { nodes, show: (value) => showText(input, textOf(value)) };
}

let lists = 0;

/** @param {HTMLInputElement} input @param {string[]} words */
function suggestions(input, words) {
  input.setAttribute("list", `suggestions-${++lists}`);
  return make("datalist", { id: `suggestions-${lists}` }, ...words.map((value) => make("option", { value })));
}

/** A menu of the columns. @param {(placeholder: string) => void} choose */
export function columnsButton(choose, text = "Column…") {
  const opener = button(text, () => {
    const items = shown.columns.map((column) =>
      button(shown.cells.find((cell) => cell.column === column)?.label ?? column, () => {
        closePicker();
        choose(`{${column}}`);
      }),
    );
    openPicker(opener, make("div", { className: "menu" }, ...items));
  });
  opener.hidden = !shown.columns.length;
  return opener;
}

/** @param {Port} port @returns {Control} */
function markupControl({ set, type, spec }) {
  const area = make("textarea", { rows: 1, oninput: () => type(area.value) });
  const insert = (/** @type {string} */ before, after = "") => {
    const { selectionStart: start, selectionEnd: end, value } = area;
    // With nothing selected, bold and italic are for the whole text.
    const [from, to] = after && start === end ? [0, value.length] : [start, end];
    const inside = after ? value.slice(from, to) : "";
    const isMarked = after && inside.length > 2 * after.length && inside.startsWith(before) && inside.endsWith(after);
    area.setRangeText(isMarked ? inside.slice(before.length, -after.length) : before + inside + after, from, to, "end");
    area.focus();
    set(area.value);
  };
  const mark = (/** @type {string} */ stars) => () => [closePicker(), insert(stars, stars)];
  const icon = button("Icon…", () => pickIcon(spec.isCell ? opener : icon, (name) => insert(`:${name}:`)));
  const tools = make(
    "div",
    { className: "insert" },
    button("B", mark("**"), { className: "bold", ariaLabel: "Bold words" }),
    button("I", mark("*"), { className: "italic", ariaLabel: "Italic words" }),
    icon,
    ...(spec.takesColumns ? [columnsButton(insert)] : []),
  );
  // A card has many cells, so theirs are folded away, and Tab goes from cell to cell.
  const about = { title: "Bold, italic or an icon", ariaLabel: `${spec.label}: bold, italic or an icon`, tabIndex: -1 };
  const opener = button("Aa", () => openPicker(opener, tools), about);
  return { nodes: [area, spec.isCell ? opener : tools], show: (value) => showText(area, textOf(value)) };
}

/** @param {Port} port @returns {Control} */
export function numberControl(port) {
  const [step, usual, unit] = NUMBERS[port.spec.type];
  const input = lineInput(port);
  input.placeholder = port.spec.help?.match(/Default: ([\d.]*\d)/)?.[1] ?? "";
  const stepBy = (/** @type {number} */ sign) => {
    const [, number, ownUnit] = (input.value || input.placeholder || String(usual)).match(/^([-+\d.]*)(.*)/) ?? [];
    input.value = Number((Number(number) + sign * step).toFixed(3)) + (ownUnit ?? "");
    port.set(input.value);
  };
  input.onkeydown = ({ key }) => void (["ArrowUp", "ArrowDown"].includes(key) && stepBy(key === "ArrowUp" ? 1 : -1));
  const less = button("−", () => stepBy(-1), { ariaLabel: `${port.spec.label}: less` });
  const more = button("+", () => stepBy(1), { ariaLabel: `${port.spec.label}: more` });
  return { nodes: [less, input, more, make("small", {}, unit)], show: (value) => showText(input, textOf(value)) };
}

/** @param {Port} port @returns {Control} */
export function partsControl({ set, spec }) {
  const parts = PARTS[spec.type];
  const save = () => {
    const texts = inputs.map((input, index) => input.value.trim() || parts[index][1]).filter(Boolean);
    set(inputs.some((input) => input.value.trim()) ? texts : null);
  };
  const inputs = parts.map(([name, usual]) =>
    make("input", { ariaLabel: `${spec.label}: ${name}`, placeholder: usual ?? "", onchange: save }),
  );
  return {
    nodes: inputs.map((input, index) => make("label", {}, input, make("small", {}, parts[index][0]))),
    show(value) {
      const texts = Array.isArray(value) ? value : textOf(value).split(/(?:\s*,\s*|\s+)(?![a-z\s])/);
      for (const [index, input] of inputs.entries()) showText(input, texts[index] ?? "");
    },
  };
}

/** A flag that is off is left out, unless it is on by default or was written as off. @param {Port} port @returns {Control} */
export function flagControl({ set, spec }) {
  const help = spec.help ?? "";
  const box = make("input", { type: "checkbox" });
  box.onchange = () => set(box.checked ? "true" : help.includes("Default:") ? "false" : null);
  return {
    nodes: [box],
    show(value) {
      box.checked = value === undefined ? help.includes("Default: true") : /^(true|yes|1)$/i.test(textOf(value));
    },
  };
}

/** A few words are buttons, and more are a list. @param {Port} port @returns {Control} */
export function choiceControl({ set, spec }) {
  const words = (spec.choices ?? spec.type.split("|")).filter(
    (word, _, all) => word !== "centre" || !all.includes("center"),
  );
  const row = make("div", { className: "segments" });
  const list = make("select", { onchange: () => set(list.value || null) });
  const isShort = !spec.choices && words.join("").length < 24;
  return {
    nodes: [isShort ? row : list],
    show(value) {
      const text = textOf(value).replace(/^centre$/, "center");
      const all = [...new Set([...words, ...(text ? [text] : [])])];
      if (!isShort) return void fillSelect(list, [["", "Default"], ...all.map((word) => [word])], text);
      if (row.children.length !== all.length)
        row.replaceChildren(...all.map((word) => toggle(labelOf(word), false, () => set(word))));
      for (const [index, word] of all.entries()) row.children[index].ariaPressed = String(word === text);
    },
  };
}
