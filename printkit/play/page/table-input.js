// A person's move on the table: what glows, what a tap or a drag means, and the cards in the hand.

/** @import {Choice, Frame, Piece, Point} from "./types.js" */
/** @import {Camera} from "./camera.js" */
/** @import {Marks} from "./marks.js" */
/** @import {Table} from "./table.js" */
import { notify, showPiece } from "./dialogs.js";
import { byId, make, say } from "./dom.js";
import { boxOf, distance } from "./geometry.js";
import { followGestures, tapOrHold } from "./gestures.js";
import { Selection } from "./selection.js";

// A piece this near to a finger, in pixels, counts as touched.
const REACH = 16;

export class TableInput {
  /** `explain` tells why these things cannot be touched, and gives false if it has nothing to tell.
   * @param {Table} table @param {Camera} camera @param {Marks} marks
   * @param {{play(choice: Choice): void, explain(held: string | null, things: string[]): Promise<boolean>}} game */
  constructor(table, camera, marks, game) {
    this.table = table;
    this.camera = camera;
    this.marks = marks;
    this.game = game;
    this.selection = new Selection([]);
    /** The pieces that are shown again below the table, large enough to read. @type {string[][]} */
    this.hand = [];
    /** Settles when the walks are known. @type {Promise<unknown>} */
    this.complete = Promise.resolve();
    /** @type {Piece | undefined} */
    this.carried = undefined;
    this.steered = false;
    followGestures(byId("stage"), {
      tap: (at) => this.tap(this.thingsAt(at)),
      hold: (at) => this.read(table.thingsAt(camera.onTable(at)), true),
      lift: (at) => this.lift(at),
      carry: (at) => this.carried && table.moveTo(this.carried, camera.onTable(at)),
      drop: (at) => this.drop(at),
      pan: (from, to, factor) => {
        this.steered = true;
        camera.drag(from, to, factor);
      },
    });
    camera.watch(() => this.steered || this.frame());
  }

  /** @param {Frame} frame */
  offer(frame) {
    this.selection = new Selection(frame.options);
    this.steered = false;
    const named = new Set(frame.options.flatMap((option) => option.targets.flat()));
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
    this.hand = [...alike.values()];
    this.show();
  }

  /** @param {Choice[]} walks */
  add(walks) {
    this.selection.choices.push(...walks);
    if (walks.length) this.show();
  }

  withdraw() {
    this.selection = new Selection([]);
    this.show();
  }

  show() {
    const { lit, touched, ready } = this.selection;
    this.marks.set("lit", lit);
    this.marks.set("selected", touched);
    this.showHand(lit);
    const card = this.table.pieces.get(touched[0]);
    const isRead = card && !lit.size && this.table.faces.isCard(card) && !ready.some(({ laid }) => laid);
    const face = isRead ? [this.picture(card)] : [];
    face[0]?.addEventListener("click", () => this.putDown());
    const buttons = ready.map((choice) => this.button(choice));
    byId("ready").replaceChildren(...face, ...(buttons.length ? [make("div", {}, ...buttons)] : []));
    if (!this.carried && !this.steered) this.frame();
    const place = this.hand.flat().includes(touched[0]) ? undefined : this.table.outline(touched[0]);
    byId("ready").classList.toggle("above", Boolean(place && place.y > this.camera.y));
  }

  /** A way to lay a tile is shown as the tile, turned that way. @param {Choice} choice */
  button(choice) {
    const label = choice.label ?? say("Go there");
    const onclick = () => this.game.play(choice);
    if (!choice.laid) return make("button", { className: "primary", onclick }, label);
    const picture = this.picture(choice.laid);
    picture.style.rotate = `${choice.laid.angle}deg`;
    return make("button", { className: "turned", ariaLabel: label, title: label, onclick }, picture);
  }

  frame() {
    const inHand = this.hand.flat();
    const things = [...this.selection.touched, ...this.selection.lit].filter((thing) => !inHand.includes(thing));
    // A zone may lie far from the board, and has a button too.
    const placed = things.filter((thing) => !thing.startsWith("z:"));
    this.camera.reveal(placed.flatMap((thing) => this.table.outline(thing) ?? []).map(boxOf), true);
  }

  /** @param {Piece} piece */
  picture(piece) {
    return make("img", { src: this.table.faces.picture(piece), alt: this.table.faces.name(piece), draggable: false });
  }

  /** @param {Set<string>} lit */
  showHand(lit) {
    const cards = this.hand.map((things) => {
      const piece = /** @type {Piece} */ (this.table.pieces.get(things[0]));
      const count = things.length > 1 ? [make("b", {}, `×${things.length}`)] : [];
      const card = make("button", {}, this.picture(piece), ...count);
      card.dataset.thing = things[0];
      card.classList.toggle(
        "lit",
        things.some((thing) => lit.has(thing)),
      );
      card.classList.toggle(
        "selected",
        things.some((thing) => this.selection.touched.includes(thing)),
      );
      tapOrHold(
        card,
        () => this.tap(things),
        () => this.read(things, true),
      );
      return card;
    });
    const focused = [...byId("hand").children].indexOf(document.activeElement);
    byId("hand").replaceChildren(...cards);
    cards[focused]?.focus();
  }

  /** @param {Point} at */
  thingsAt(at) {
    const point = this.camera.onTable(at);
    const near = [...this.selection.lit].filter((thing) => {
      const piece = this.table.pieces.get(thing);
      return piece && distance(piece, point) * this.camera.zoom <= REACH;
    });
    return [...new Set([...this.table.thingsAt(point), ...near])];
  }

  /** @param {string[]} things */
  async tap(things) {
    const selection = this.selection;
    if (!things.some((thing) => selection.lit.has(thing))) await this.complete;
    if (selection !== this.selection) return;
    const last = selection.touched[selection.touched.length - 1];
    const lit = selection.lit;
    const again = things.find((thing) => thing === last || lit.has(thing)) === last && last !== undefined;
    this.steered = false;
    if (again && selection.ready.length === 1) return this.game.play(selection.ready[0]);
    if (!again && selection.touch(things)) {
      notify();
      this.marks.set("refused", []);
      const first = this.table.pieces.get(selection.touched[0]);
      const readFirst = selection.touched.length === 1 && first && this.table.faces.isCard(first);
      // Its walks may be yet to come, and they are other moves of the same piece.
      if (first && selection.settled && selection.touched.length === 1) await this.complete;
      if (selection !== this.selection) return;
      return selection.settled && !readFirst ? this.game.play(selection.settled) : this.show();
    }
    const held = selection.touched.find((thing) => thing.startsWith("p:")) ?? null;
    const told = !again && (await this.game.explain(held, things));
    if (told || selection !== this.selection) return;
    if (!selection.touched.length) this.read(things, false);
    this.putDown();
  }

  putDown() {
    this.selection.touched = [];
    this.steered = true;
    this.show();
  }

  /** Enlarges the top piece: a card if it was tapped, and anything but a board if it was `held`.
   * @param {string[]} things @param {boolean} held */
  read(things, held) {
    const faces = this.table.faces;
    const piece = things.map((thing) => this.table.pieces.get(thing)).find((each) => each && !each.below);
    if (!piece || !(held ? faces.look(piece).kind !== "board" : faces.isCard(piece))) return false;
    showPiece(this.picture(piece));
    return true;
  }

  /** @param {Point} at */
  lift(at) {
    const movers = this.selection.choices
      .filter(({ targets }) => targets.length > 1)
      .flatMap(({ targets }) => targets[0]);
    const thing = this.thingsAt(at).find((each) => movers.includes(each));
    this.carried = thing ? this.table.pieces.get(thing) : undefined;
    if (!thing || !this.carried) return false;
    this.selection.touched = [thing];
    this.show();
    return true;
  }

  /** @param {Point | null} at */
  drop(at) {
    const piece = this.carried;
    this.carried = undefined;
    if (!piece) return;
    const things = at ? this.thingsAt(at) : [];
    this.table.moveTo(piece, piece);
    if (at && !things.includes(`p:${piece.id}`)) this.tap(things);
  }
}
