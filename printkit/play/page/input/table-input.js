// A person's move on the table: what glows, what a tap or a drag means, and the cards in the hand.

/** @import {Choice, Frame, Piece, Point} from "../types.js" */
/** @import {Camera} from "../table/camera.js" */
/** @import {Marks} from "../table/marks.js" */
/** @import {Table} from "../table/table.js" */
import { notify } from "../dialogs.js";
import { byId, make, say } from "../dom.js";
import { boxOf, distance } from "../table/geometry.js";
import { followGestures } from "./gestures.js";
import { enlarge, Hand, pictureOf } from "./hand.js";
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
    this.hand = new Hand(table, (things) => this.tap(things));
    /** Settles when the walks are known. @type {Promise<unknown>} */
    this.complete = Promise.resolve();
    /** @type {Piece | undefined} */
    this.carried = undefined;
    this.steered = false;
    followGestures(byId("stage"), {
      tap: (at) => this.tap(this.thingsAt(at)),
      hold: (at) => enlarge(table, table.thingsAt(camera.onTable(at)), true),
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
    this.hand.fill(frame, new Set(frame.options.flatMap((option) => option.targets.flat())));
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
    this.hand.show(lit, touched);
    const card = this.table.pieces.get(touched[0]);
    const isRead = card && !lit.size && this.table.faces.isCard(card) && !ready.some(({ laid }) => laid);
    const face = isRead ? [pictureOf(this.table, card)] : [];
    face[0]?.addEventListener("click", () => this.putDown());
    const buttons = ready.map((choice) => this.button(choice));
    byId("ready").replaceChildren(...face, ...(buttons.length ? [make("div", {}, ...buttons)] : []));
    if (!this.carried && !this.steered) this.frame();
    const place = this.hand.has(touched[0]) ? undefined : this.table.outline(touched[0]);
    byId("ready").classList.toggle("above", Boolean(place && place.y > this.camera.y));
  }

  /** A way to lay a tile is shown as the tile, turned that way. @param {Choice} choice */
  button(choice) {
    const label = choice.label ?? say("Go there");
    const onclick = () => this.game.play(choice);
    if (!choice.laid) return make("button", { className: "primary", onclick }, label);
    const picture = pictureOf(this.table, choice.laid);
    picture.style.rotate = `${choice.laid.angle}deg`;
    return make("button", { className: "turned", ariaLabel: label, title: label, onclick }, picture);
  }

  frame() {
    const things = [...this.selection.touched, ...this.selection.lit].filter((thing) => !this.hand.has(thing));
    // A zone may lie far from the board, and has a button too.
    const placed = things.filter((thing) => !thing.startsWith("z:"));
    this.camera.reveal(placed.flatMap((thing) => this.table.outline(thing) ?? []).map(boxOf), true);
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
    if (!selection.touched.length) enlarge(this.table, things, false);
    this.putDown();
  }

  putDown() {
    this.selection.touched = [];
    this.steered = true;
    this.show();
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
