// The panel for the selected space, route or link of a board.

import { deleteSelected } from "../actions.js";
import { button, labelOf, make } from "../dom.js";
import { selectedSpace } from "../stage/board-tools.js";
import { liveField, note, saving } from "./forms.js";

/** @import {Board, Space} from "../types.js" */

/** @type {Record<string, string>} */
const TYPES = { length: "count", colour: "colour", color: "colour", bend: "radius" };
/** @type {Record<string, string>} */
const LABELS = { "space-size": "Size for pieces, in mm" };

/** @param {Board} board @param {Space} space */
export function spacePanel(board, space) {
  const fields = Object.keys(space.cells).map((column) => {
    const cell = { board: board.id, space: space.id, column };
    const save = saving("set_board_cell", cell, (value) => ({ text: value ?? "" }));
    const spec = { label: LABELS[column] ?? labelOf(column), type: TYPES[column] ?? "word", save };
    return liveField(spec, () => selectedSpace()?.space.cells[column]);
  });
  return [
    make("h2", {}, board.between ? "Route" : "Space"),
    note(`Its id is ${space.id}.`),
    ...fields,
    note(board.between ? "" : "To change the look and size of all the spaces, select one under Design."),
    button("Delete", deleteSelected),
  ];
}

/** @param {Space[]} ends */
export function linkPanel(ends) {
  const names = ends.map((space) => space.cells.name || space.id);
  return [make("h2", {}, "Link"), note(`It joins ${names.join(" and ")}.`), button("Delete", deleteSelected)];
}
