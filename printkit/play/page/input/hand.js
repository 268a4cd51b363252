// The pieces that are shown again below the table, large enough to read.

/** @import {Frame, Piece} from "../types.js" */
/** @import {Dragging} from "./gestures.js" */
/** @import {Table} from "../table/table.js" */
import { showPiece } from "../dialogs.js";
import { byId, make } from "../dom.js";
import { followDragsOut, tapOrHold } from "./gestures.js";

/** @param {Table} table @param {Piece} piece */
export function pictureOf(table, piece) {
  return make("img", { src: table.faces.picture(piece), alt: table.faces.name(piece), draggable: false });
}

/** Enlarges the top piece: a card if it was tapped, and anything but a board if it was `held`.
 * @param {Table} table @param {string[]} things @param {boolean} held */
export function enlarge(table, things, held) {
  const faces = table.faces;
  const piece = things.map((thing) => table.pieces.get(thing)).find((each) => each && !each.below);
  if (!piece || !(held ? faces.look(piece).kind !== "board" : faces.isCard(piece))) return false;
  showPiece(pictureOf(table, piece));
  return true;
}

export class Hand {
  /** With `dragging`, a piece can be dragged out of the row.
   * @param {Table} table @param {(things: string[]) => void} tap @param {Dragging} [dragging] */
  constructor(table, tap, dragging) {
    if (dragging) followDragsOut(byId("hand"), dragging);
    this.table = table;
    this.tap = tap;
    /** Copies that are alike share a place. @type {string[][]} */
    this.groups = [];
  }

  /** Takes the viewer's own cards and, in a game with a board, the `named` pieces that lie beside it.
   * @param {Frame} frame @param {Set<string>} named */
  fill(frame, named) {
    const hasBoard = this.table.mainBox !== this.table.box;
    /** @type {Map<string, string[]>} */
    const alike = new Map();
    for (const [thing, piece] of this.table.pieces) {
      const zone = this.table.zones.get(`z:${piece.zone}`);
      if (!zone || piece.board || piece.piece === null || zone.kind === "mat") continue;
      const isOwn = frame.eyes !== null && zone.owner === frame.eyes && ["hand", "pile"].includes(zone.kind);
      const isHeld = isOwn && (hasBoard || zone.kind === "hand") && this.table.faces.isCard(piece);
      const key = [piece.zone, piece.component, piece.piece, piece.angle, this.table.badges[piece.id]].join("/");
      if (isHeld || (hasBoard && named.has(thing))) alike.set(key, [...(alike.get(key) ?? []), thing]);
    }
    this.groups = [...alike.values()];
  }

  /** @param {string} thing */
  has(thing) {
    return this.groups.some((things) => things.includes(thing));
  }

  /** @param {Set<string>} lit @param {string[]} selected */
  show(lit, selected) {
    const cards = this.groups.map((things) => {
      const piece = /** @type {Piece} */ (this.table.pieces.get(things[0]));
      const count = things.length > 1 ? [make("b", {}, `×${things.length}`)] : [];
      const card = make("button", {}, pictureOf(this.table, piece), ...count);
      card.dataset.thing = things[0];
      card.classList.toggle(
        "lit",
        things.some((thing) => lit.has(thing)),
      );
      card.classList.toggle(
        "selected",
        things.some((thing) => selected.includes(thing)),
      );
      tapOrHold(
        card,
        () => this.tap(things),
        () => enlarge(this.table, things, true),
      );
      return card;
    });
    const focused = [...byId("hand").children].indexOf(document.activeElement);
    byId("hand").replaceChildren(...cards);
    cards[focused]?.focus();
  }
}
