// Controls for values that are mappings: a condition, or the values of a face's placeholders.

import { fillSelect, make } from "../dom.js";
import { shown } from "../session.js";
import { showText } from "./plain.js";

/** @import {Value} from "../types.js" */
/** @import {Control, Port} from "./field.js" */

const EMPTY = "(empty)";
// No cell has these, as a control character cannot be typed.
const [FILLED, SEVERAL] = ["\0filled", "\0several"];

/** The first test of a condition: a column, and the values that it may have. Any further tests are kept.
 * @param {Port} port @returns {Control} */
export function conditionControl({ set, spec }) {
  /** @type {[string, any][]} */
  let others = [];
  const save = (/** @type {string | string[] | null} */ wanted) => {
    const tests = [...(column.value ? [[column.value, wanted]] : []), ...others];
    set(tests.length === 1 && tests[0][1] === null ? tests[0][0] : tests.length ? Object.fromEntries(tests) : null);
  };
  const choose = () => {
    input.hidden = test.value !== SEVERAL;
    if (input.hidden) save(test.value === FILLED ? null : test.value);
    else input.focus();
  };
  const saveList = () => {
    const words = input.value.split(",").flatMap((word) => word.trim() || []);
    save(words.length ? words.map((word) => (word === EMPTY ? "" : word)) : null);
  };
  const column = make("select", { onchange: () => save(spec.hides ? "" : null), ariaLabel: `${spec.label}: column` });
  const test = make("select", { onchange: choose, ariaLabel: `${spec.label}: test` });
  const input = make("input", { onchange: saveList, placeholder: "one, another", ariaLabel: `${spec.label}: values` });
  const note = make("small", { className: "caption" });
  return {
    nodes: [column, test, input, note],
    show(value) {
      /** @type {[string, any][]} */
      const tests = typeof value === "string" ? [[value.replace(/[{}]/g, ""), null]] : Object.entries(value ?? {});
      const [name, wanted] = tests[0] ?? ["", null];
      others = tests.slice(1);
      const cellOf = (/** @type {string} */ key) => shown.cells.find((cell) => cell.column === key.toLowerCase());
      const names = [...new Set([...shown.columns, name])].filter(Boolean);
      fillSelect(column, [["", "No condition"], ...names.map((each) => [each, cellOf(each)?.label ?? each])], name);
      const words = [...new Set([...(cellOf(name)?.samples ?? []), typeof wanted === "string" ? wanted : ""])];
      const options = [
        [FILLED, "is filled, and not 0"],
        ["", "is empty"],
        ...words.filter(Boolean).map((word) => [word, `is “${word.slice(0, 30)}”`]),
        [SEVERAL, "is one of…"],
      ];
      const isListing = Array.isArray(wanted) || input === document.activeElement;
      fillSelect(test, options, isListing ? SEVERAL : (wanted ?? FILLED));
      showText(input, Array.isArray(wanted) ? wanted.map((word) => word || EMPTY).join(", ") : "");
      test.hidden = !name;
      input.hidden = !isListing;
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
