// The pieces that are shown again below the table, large enough to read.

/** @import {Frame, Piece} from "../types.js" */
/** @import {Dragging} from "./gestures.js" */
/** @import {Table} from "../table/table.js" */
import { byId, grouped, make } from "../dom.js";
import { followDragsOut, tapOrHold } from "./gestures.js";

/** @param {Table} table @param {Piece} piece */
export function pictureOf(table, piece) {
  return make("img", { src: table.faces.picture(piece), alt: table.faces.name(piece), draggable: false });
}

export class Hand {
  /** With `dragging`, a piece can be dragged out of the row.
   * @param {Table} table @param {(things: string[]) => void} tap @param {(things: string[]) => void} hold
   * @param {Dragging} [dragging] */
  constructor(table, tap, hold, dragging) {
    if (dragging) followDragsOut(byId("hand"), dragging);
    this.table = table;
    this.tap = tap;
    this.hold = hold;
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
      const isOwn = zone.owner === (frame.eyes ?? frame.seat) && ["hand", "pile"].includes(zone.kind);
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

  /** @param {Set<string>} lit @param {string[]} selected @param {string[]} [wanted] in a lesson */
  show(lit, selected, wanted = []) {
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
      card.classList.toggle(
        "wanted",
        things.some((thing) => wanted.includes(thing)),
      );
      tapOrHold(
        card,
        () => this.tap(things),
        () => this.hold(things),
      );
      return card;
    });
    const focused = [...byId("hand").querySelectorAll("button")].indexOf(document.activeElement);
    // The zone's name says whose the cards are, and whether they are in use.
    const zones = grouped(cards, (_, n) => this.table.pieces.get(this.groups[n][0])?.zone);
    const rows = [...zones].map(([zone, own]) =>
      make("div", {}, make("small", {}, this.table.zones.get(`z:${zone}`)?.name ?? ""), make("div", {}, ...own)),
    );
    byId("hand").replaceChildren(...rows);
    if (!selected.length) byId("hand").querySelector(".lit")?.scrollIntoView({ block: "nearest", inline: "nearest" });
    cards[focused]?.focus();
  }
}
