// A colour: a swatch that opens the palette, beside the colour's name.

import { button, closePicker, make, openPicker } from "../dom.js";
import { shown, state } from "../session.js";
import { lineInput, showText, textOf } from "./plain.js";

/** @import {Control, Port} from "./field.js" */

const SHADES = ["-40", "", "+45", "+80"];

/** As CSS, for a swatch. @param {string} text @returns {string} */
function css(text) {
  const filled = text.replace(
    /\{([^{}]+)\}/g,
    (_, column) => shown.cells.find((cell) => cell.column === column.toLowerCase())?.value ?? "",
  );
  const word = filled.trim().toLowerCase();
  const known = state.palette[word] ?? state.colours[word] ?? word.match(/^#[0-9a-f]{3,6}$/)?.[0];
  const [, base, sign, share] = word.match(/^(\S+)([-+])(\d\d?)$/) ?? [];
  const words = word.split(/[\s,]+/).filter((each) => !each.endsWith("%"));
  if (known) return known;
  if (base) return `color-mix(in srgb, ${css(base)}, ${sign === "+" ? "white" : "black"} ${share}%)`;
  return words.length > 1 ? `linear-gradient(${words.map((each) => css(each) || "transparent")})` : "";
}

/** @param {HTMLElement} element @param {string} text */
function paint(element, text) {
  element.style.background = css(text);
  return element;
}

/** @param {Port} port @returns {Control} */
export function colourControl(port) {
  const input = lineInput(port);
  /** The colours that the next choice is added to, for a gradient. */
  let before = "";
  const choose = (/** @type {string | null} */ text) => {
    closePicker();
    port.set(text && before + text);
  };
  const swatch = (/** @type {string} */ text, name = text) =>
    paint(
      button("", () => choose(text), { className: "swatch", ariaLabel: name, title: name }),
      text,
    );
  const grid = (/** @type {string[][]} */ colours) =>
    make(
      "div",
      { className: "swatches" },
      ...colours.flatMap(([text, name]) => SHADES.map((shade) => swatch(text + shade, (name ?? text) + shade))),
    );
  const open = (fadeFrom = "") => {
    before = fadeFrom && `${fadeFrom} `;
    const columns = shown.cells.filter((cell) => cell.type === "colour" && port.spec.takesColumns);
    const any = make("input", {
      type: "color",
      oninput: () => port.type(before + any.value),
      onchange: () => port.set(before + any.value),
    });
    any.value = css(input.value).match(/#[0-9a-f]{6}/)?.[0] ?? "#808080";
    const sections = Object.entries({
      "This game's palette": Object.keys(state.palette).map((name) => [name]),
      "Each card's own": columns.map((cell) => [`{${cell.column}}`, cell.label]),
      "Basic colours": Object.keys(state.colours).flatMap((name) => (name in state.palette ? [] : [[name]])),
    }).flatMap(([title, colours]) => (colours.length ? [make("h3", {}, title), grid(colours)] : []));
    const others = [
      make("label", {}, any, " Any colour"),
      button("None", () => choose("none")),
      button("Default", () => choose(null)),
    ];
    const canFade = port.spec.type === "paint" && input.value && !fadeFrom;
    if (canFade) others.push(button("Fade into…", () => open(input.value)));
    if (fadeFrom) sections.unshift(make("p", {}, "Choose the colour that it fades into."));
    openPicker(opener, ...sections, make("div", { className: "row" }, ...others));
  };
  const opener = button("", () => open(), { className: "swatch", ariaLabel: `${port.spec.label}: choose` });
  const caption = make("small", { className: "caption" });
  return {
    nodes: [opener, input, caption],
    show(value) {
      showText(input, textOf(value));
      paint(opener, textOf(value));
      const cell = shown.cells.find(({ column }) => textOf(value).toLowerCase().includes(`{${column}}`));
      caption.textContent = cell ? `Each ${shown.kind}'s own “${cell.label}”` : "";
    },
  };
}
