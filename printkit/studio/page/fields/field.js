// A labelled control for one value. The key's type chooses the control, and an unknown type gets a line of text.

import { make } from "../dom.js";
import { era, isSaving } from "../session.js";
import { colourControl } from "./colour.js";
import { conditionControl, mappingControl } from "./conditions.js";
import { iconControl, pictureControl } from "./galleries.js";
import { choiceControl, flagControl, NUMBERS, numberControl, PARTS, partsControl, textControl } from "./plain.js";

/** @import {Value} from "../types.js" */
/** `choices` are what it may name, and `save` gives the reason why a value was refused, or "".
 * @typedef {object} Spec
 * @property {string} label
 * @property {string} type
 * @property {string} [help]
 * @property {string[]} [choices]
 * @property {boolean} [takesColumns]
 * @property {boolean} [isCell]
 * @property {boolean} [isFixed]
 * @property {boolean} [hides] a condition that hides starts by testing for an empty cell
 * @property {(source: File | string) => unknown} [usePicture]
 * @property {(value: Value, since: number) => Promise<string>} save */
/** A control calls `set` with a finished value, and `type` while one is being typed. Null removes the value.
 * @typedef {{set: (value: Value) => void, type: (value: Value) => void, spec: Spec}} Port */
/** @typedef {{nodes: HTMLElement[], show: (value: Value) => void}} Control */

const TYPING_MILLISECONDS = 300;
/** @type {Record<string, (port: Port) => Control>} */
const CONTROLS = {
  flag: flagControl,
  colour: colourControl,
  paint: colourControl,
  icon: iconControl,
  picture: pictureControl,
  condition: conditionControl,
  values: mappingControl,
};

/** A value that holds a column, where the control has no place for one, is shown as text.
 * @param {Spec} spec @param {Value} value */
function controlFor({ type, choices }, value) {
  const isFromColumn = JSON.stringify(
    Array.isArray(value) ? value.join() : typeof value === "string" && value,
  ).includes("{");
  if (type in CONTROLS && !(type === "flag" && isFromColumn)) return CONTROLS[type];
  if (type in PARTS) return partsControl;
  if (type.includes("|") || (choices && type === "word")) return choiceControl;
  return type in NUMBERS && !isFromColumn ? numberControl : textControl;
}

/** @param {Spec} spec @param {Value} first @returns {{node: HTMLElement, show: (value: Value) => void}} */
export function field(spec, first) {
  const refusal = make("p", { className: "refusal", role: "alert" });
  /** A value that is typed and not yet sent. @type {{value: Value, timer: number} | undefined} */
  let typed;
  /** The era in which the designer began to change it. @type {number | undefined} */
  let begun;
  let last = first;

  /** @param {Value} value */
  async function set(value) {
    const since = begun ?? era;
    clearTimeout(typed?.timer);
    typed = begun = undefined;
    refusal.textContent = await spec.save(value, since);
  }

  function begin() {
    begun ??= era;
  }

  /** @param {Value} value */
  function type(value) {
    begin();
    clearTimeout(typed?.timer);
    typed = { value, timer: setTimeout(set, TYPING_MILLISECONDS, value) };
  }

  const control = controlFor(spec, first)({ set, type, spec });
  const controls = make("div", { className: "controls" }, ...control.nodes);
  const node = make("fieldset", {
    className: `field ${spec.type.includes("|") ? "choice" : spec.type}`,
    disabled: spec.isFixed ?? false,
    title: spec.help ?? "",
  });
  node.append(make("legend", {}, spec.label), controls, refusal);
  for (const input of controls.querySelectorAll("input, select, textarea")) input.ariaLabel ??= spec.label;
  // In the capturing phase, as a control may finish its value during this same event.
  node.addEventListener("input", begin, { capture: true });
  node.addEventListener("focusout", () => {
    if (typed) set(typed.value);
    begun = undefined;
  });
  control.show(first);
  return {
    node,
    /** What is being typed, or was refused, stays for the designer to finish. */
    show(value) {
      const isRefused = refusal.textContent && JSON.stringify(value) === JSON.stringify(last);
      if (begun !== undefined || isSaving() || isRefused) return;
      refusal.textContent = "";
      last = value;
      control.show(value);
    },
  };
}
