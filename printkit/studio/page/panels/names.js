// What elements are called on the page.

import { labelOf } from "../dom.js";
import { textOf } from "../fields/plain.js";
import { allParts, shown } from "../session.js";

/** @import {Part} from "../types.js" */

/** @type {Record<string, string>} */
const KINDS = { rect: "Rectangle", image: "Picture", path: "Line", use: "Other face", each: "List" };

/** @param {string} kind */
export function kindName(kind) {
  return KINDS[kind] ?? labelOf(kind);
}

/** A face that is used here acts as a group, and only a path of one stroke is a line. @param {Part} part */
export function kindOf({ kind, values, pinned }) {
  if (kind === "each" && pinned) return "Spaces";
  if (kind === "path" && (textOf(values.path).match(/[a-z]/gi) ?? []).length > 2) return "Shape";
  return kind === "use" ? "Group" : kindName(kind);
}

/** What tells it from others of its kind, such as its words or its column. @param {Part} part */
export function partName({ kind, values, pinned }) {
  if (pinned && !values.id) return "";
  const own =
    textOf(values.id) || (["rect", "circle", "polygon", "path", "divider"].includes(kind) ? "" : textOf(values[kind]));
  const label = (/** @type {string} */ column) =>
    shown.cells.find((cell) => cell.column === column.toLowerCase())?.label ?? column;
  const given = Object.values(Object(values.with)).map(textOf);
  const used = `${labelOf(own.replace(`${shown.face}.`, ""))} ${given.find((text) => text.includes("{")) ?? given[0] ?? ""}`;
  return (kind === "use" && !own.includes("{") ? used.trim() : own)
    .replace(/\{([^{}]+)\}/g, (_, column) => `‹${label(column)}›`)
    .replaceAll("*", "");
}

/** The columns that an element or its parts print or are coloured by. @param {Part} part */
export function columnsOf(part) {
  const texts = allParts([part]).flatMap(({ values }) =>
    Object.values({ ...values, ...Object(values.with) }).map(textOf),
  );
  return new Set([...texts.join().matchAll(/\{([^{}|]+)/g)].map((match) => match[1].trim().toLowerCase()));
}
