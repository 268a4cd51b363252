// Shows damage and points where they happen: a number that rises from the piece concerned.

/** @import {Piece, TableState} from "../types.js" */
/** @import {Table} from "./table.js" */
import { byId, make } from "../dom.js";
import { UNIT } from "./table.js";

const MILLISECONDS = 1500;

/** @param {HTMLElement} parent @param {number} change @param {string} [unit] */
function rise(parent, change, unit = "") {
  const text = `${change > 0 ? "+" : "−"}${Math.abs(Math.round(change * 100) / 100)}${unit}`;
  const element = make("b", { className: `floater ${change > 0 ? "gain" : "loss"}`, ariaHidden: "true" }, text);
  parent.append(element);
  setTimeout(() => element.remove(), MILLISECONDS);
  return element;
}

/** @param {Piece | undefined} piece @param {number} change @param {string} [unit] */
function riseFrom(piece, change, unit) {
  if (!piece || !change) return;
  const element = rise(byId("floaters"), change, unit);
  element.dataset.over = piece.id;
  Object.assign(element.style, { left: `${piece.x * UNIT}px`, top: `${piece.y * UNIT}px` });
}

/** `moved` are the pieces that the event moved, and `earlier` has those that have just left the table too.
 * @param {TableState} before @param {TableState} now @param {Map<string, Piece>} earlier @param {Table} table
 * @param {string[]} moved */
export function showChanges(before, now, earlier, table, moved) {
  const isPawn = (/** @type {Piece} */ piece) => table.zones.get(`z:${piece.zone}`)?.kind === "spot";
  const areaOf = (/** @type {string} */ zone) => zone.slice(0, zone.lastIndexOf(".") + 1);
  const pawns = [...earlier.values()].filter(isPawn).map((pawn) => table.pieces.get(`p:${pawn.id}`) ?? pawn);
  for (const [zone, value] of Object.entries(now.tracks)) {
    const pawn = pawns.find((each) => areaOf(zone) && areaOf(each.zone) === areaOf(zone));
    riseFrom(pawn, value - (before.tracks[zone] ?? value));
  }
  for (const piece of table.pieces.values()) {
    const old = earlier.get(`p:${piece.id}`);
    for (const name of old?.zone === piece.zone ? Object.keys({ ...old.marks, ...piece.marks }) : []) {
      const [then, value] = [old?.marks?.[name] ?? 0, piece.marks?.[name] ?? 0];
      if (typeof then === "number" && typeof value === "number") riseFrom(piece, value - then);
    }
  }
  for (const [seat, { score }] of now.seats.entries()) {
    const change = (score?.total ?? 0) - (before.seats[seat]?.score?.total ?? 0);
    if (!change) continue;
    rise(byId("seats").children[seat], change, " ★");
    // Points are won where the piece that brought them was taken from, or else where it was put.
    const [old, piece] = [earlier.get(moved[0]), table.pieces.get(moved[0])];
    riseFrom(old?.board && !piece?.board ? old : piece, change, " ★");
  }
}
