// Controls for values that are mappings: a condition, or the values of a face's placeholders.

import { fillSelect, make } from "../dom.js";
import { shown } from "../session.js";
import { showText } from "./plain.js";

/** @import {Value} from "../types.js" */
/** @import {Control, Port} from "./field.js" */

const EMPTY = "(empty)";

/** The first test of a condition: a column, and the values that it may have. Any further tests are kept.
 * @param {Port} port @returns {Control} */
export function conditionControl({ set, spec }) {
  /** @type {[string, any][]} */
  let others = [];
  const save = () => {
    const words = input.value
      .split(",")
      .map((word) => word.trim())
      .filter(Boolean)
      .map((word) => (word === EMPTY ? "" : word));
    const first = column.value ? [[column.value, words.length > 1 ? words : (words[0] ?? null)]] : [];
    const tests = [...first, ...others];
    set(tests.length === 1 && tests[0][1] === null ? tests[0][0] : tests.length ? Object.fromEntries(tests) : null);
  };
  const column = make("select", { onchange: save, ariaLabel: `${spec.label}: column` });
  const input = make("input", { onchange: save, placeholder: "is filled", ariaLabel: `${spec.label}: values` });
  const note = make("small");
  return {
    nodes: [column, input, note],
    show(value) {
      /** @type {[string, any][]} */
      const tests = typeof value === "string" ? [[value.replace(/[{}]/g, ""), null]] : Object.entries(value ?? {});
      const [name, wanted] = tests[0] ?? ["", null];
      others = tests.slice(1);
      fillSelect(
        column,
        [["", "No condition"], ...[...new Set([...shown.columns, name])].filter(Boolean).map((each) => [each])],
        name,
      );
      showText(
        input,
        wanted === null
          ? ""
          : [wanted]
              .flat()
              .map((word) => word || EMPTY)
              .join(", "),
      );
      input.hidden = !name;
      note.textContent = others.length ? `and a test of ${others.map(([each]) => each).join(", ")}` : "";
    },
  };
}

/** A line for each name. Only the lines that were changed are written. @param {Port} port @returns {Control} */
export function mappingControl({ set }) {
  /** @type {Record<string, Value>} */
  let known = {};
  const written = (/** @type {Value} */ value) => [value ?? ""].flat().join(" ").replaceAll("\n", "\\n");
  const save = () => {
    const pairs = area.value.split("\n").flatMap((line) => {
      const [, name, text] = line.match(/^\s*([^:]+?)\s*:\s*(.*?)\s*$/) ?? [];
      return name
        ? [[name, name in known && written(known[name]).trim() === text ? known[name] : text.replaceAll("\\n", "\n")]]
        : [];
    });
    set(pairs.length ? Object.fromEntries(pairs) : null);
  };
  const area = make("textarea", { rows: 1, placeholder: "name: value", spellcheck: false, onchange: save });
  return {
    nodes: [area],
    show(value) {
      known = /** @type {Record<string, Value>} */ (value ?? {});
      showText(
        area,
        Object.entries(known)
          .map(([name, each]) => `${name}: ${written(each)}`)
          .join("\n"),
      );
    },
  };
}
