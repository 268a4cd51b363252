// A person's move on the table: what glows, what a tap or a drag means, and the cards in the hand.

/** @import {Choice, Frame, Piece, Point, Reply, Request} from "../types.js" */
/** @import {Camera} from "../table/camera.js" */
/** @import {Letters} from "../table/letters.js" */
/** @import {Marks} from "../table/marks.js" */
/** @import {Table} from "../table/table.js" */
import { notify } from "../dialogs.js";
import { byId, make, say } from "../dom.js";
import { button } from "../panels/buttons.js";
import { ENOUGH } from "../table/camera.js";
import { boxOf, distance } from "../table/geometry.js";
import { Hand, pictureOf } from "./hand.js";
import { Selection } from "./selection.js";

// A piece this near to a finger, in pixels, counts as touched.
const REACH = 16;

export class TableInput {
  /** @param {Table} table @param {Camera} camera @param {Marks} marks
   * @param {{letters: Letters, play(choice: Choice): void, ask(request: Request): Promise<Reply>,
   *   enlarge(things: string[], held: boolean): boolean}} game */
  constructor(table, camera, marks, game) {
    this.table = table;
    this.camera = camera;
    this.marks = marks;
    this.game = game;
    this.selection = new Selection([]);
    this.hand = new Hand(
      table,
      (things) => this.tap(things),
      (things) => game.enlarge(things, true),
    );
    /** Settles when the walks are known. @type {Promise<unknown>} */
    this.complete = Promise.resolve();
    /** @type {Piece | undefined} */
    this.carried = undefined;
    this.steered = false;
    /** The seat that must choose, if any. @type {number | null} */
    this.asked = null;
    /** Whether the view may have been left at what others did. */
    this.looksAround = false;
    /** What a lesson wants to be touched. @type {string[]} */
    this.wanted = [];
    /** How often the tile that is about to be laid has been turned. */
    this.turns = 0;
  }

  /** @param {Frame} frame */
  showHand(frame) {
    this.hand.fill(frame, new Set());
    this.hand.show(new Set(), []);
  }

  /** @param {Frame} frame */
  offer(frame) {
    this.selection = new Selection(frame.options);
    this.asked = frame.status === "choose" ? frame.seat : null;
    this.wanted = frame.options.find(({ moves }) => moves[0] === frame.lesson?.wanted)?.targets.flat() ?? [];
    this.hand.fill(frame, new Set(frame.options.flatMap(({ targets, laid }) => [...targets.flat(), `p:${laid?.id}`])));
    this.looksAround = !frame.log.entries.at(-1)?.own;
    // On paper, people copy what has moved anywhere on the board.
    this.steered = frame.companion && frame.status !== "wait";
    if (this.steered) this.camera.home();
    else if (this.asked !== null && (this.looksAround || this.selection.lit.size))
      this.camera.widen(this.boxes([...this.selection.lit]));
    this.show();
  }

  /** @param {Choice[]} walks */
  add(walks) {
    this.selection.choices.push(...walks);
    if (walks.length) this.show();
  }

  withdraw() {
    this.selection = new Selection([]);
    this.asked = null;
    this.show();
  }

  /** @param {boolean} wasHome */
  resized(wasHome) {
    if (wasHome) this.camera.home(false);
    if (!this.steered) this.frame();
  }

  /** The ways to lay the tile that is held on the place that was touched. */
  get layings() {
    return this.selection.ready.filter(({ laid }) => laid).sort((a, b) => (a.laid?.angle ?? 0) - (b.laid?.angle ?? 0));
  }

  show() {
    const { lit, touched, ready } = this.selection;
    const { layings, table } = this;
    const laying = layings[this.turns % layings.length];
    this.marks.set(
      "lit",
      [...lit].filter((thing) => !this.hand.has(thing)),
    );
    this.marks.set("selected", touched);
    this.hand.show(lit, touched, this.wanted);
    table.preview(laying?.laid, touched.at(-1));
    const card = table.pieces.get(touched[0]);
    const isRead = card && !lit.size && table.faces.isCard(card) && !laying;
    const face = isRead ? [pictureOf(table, card)] : [];
    face[0]?.addEventListener("click", () => this.putDown());
    const buttons = ready.filter(({ laid }) => !laid).map((choice) => this.button(choice));
    if (layings.length > 1) buttons.push(button(`↻ ${say("Turn it")}`, () => this.turn(), ""));
    if (laying) buttons.push(button(say("Lay it here"), () => this.game.play(laying)));
    byId("ready").replaceChildren(...face, ...(buttons.length ? [make("div", {}, ...buttons)] : []));
    if (!this.carried && !this.steered) this.frame();
    const last = touched.at(-1) ?? "";
    const place = this.hand.has(last) ? undefined : table.outline(last);
    byId("ready").classList.toggle("above", Boolean(place && place.y > this.camera.y));
  }

  turn() {
    this.turns++;
    this.show();
  }

  /** @param {Choice} choice */
  button(choice) {
    const label = choice.label ?? say("Go there");
    const element = button(this.game.letters.pinned(label), () => this.game.play(choice));
    element.ariaLabel = label;
    return element;
  }

  /** What shows of each thing that lies on the table. A zone may lie far from the board, and has a button too.
   * @param {string[]} things */
  boxes(things) {
    const placed = things.filter((thing) => !this.hand.has(thing) && !thing.startsWith("z:"));
    return this.marks.outlines(placed).map(boxOf);
  }

  /** The piece that moves is kept in view only on the board that it goes to, as all would otherwise be too small.
   * With nothing to tap on the table, the player sees their own pawns. */
  frame() {
    const { touched, lit, onlyMover } = this.selection;
    const places = [...lit].filter((thing) => thing !== onlyMover);
    const next = places.length ? places : lit.size ? [...lit] : touched.slice(-1);
    const board = (/** @type {string} */ thing) =>
      (this.table.pieces.get(thing) ?? this.table.spaces.get(thing))?.board;
    const near = [...touched, ...lit].filter((thing) => board(thing) === board(next[0]));
    const boxes = this.boxes([...new Set([...near, ...next])]);
    if (boxes.length) this.camera.reveal(boxes, true);
    else if (this.asked !== null && this.looksAround)
      this.camera.reveal(this.table.boxes(this.table.pawnsOf(this.asked)), false);
  }

  /** Where the things that glow are too small for a finger, a tap comes closer to them first. @param {Point} at */
  touch(at) {
    const { camera } = this;
    const point = camera.onTable(at);
    const isNear = (/** @type {import("../types.js").Box} */ [left, top, width, height]) =>
      distance({ x: left + width / 2, y: top + height / 2 }, point) * camera.zoom <= ENOUGH;
    const near = this.boxes([...this.selection.lit]).filter(isNear);
    const size = Math.min(...near.map((box) => Math.min(box[2], box[3])));
    if (size * camera.zoom >= ENOUGH - 0.25 || camera.isClosest) return this.tap(this.thingsAt(at));
    this.steered = true;
    return camera.approach(at, size);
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
    if (again && this.layings.length) return this.turn();
    if (again && selection.ready.length === 1) return this.game.play(selection.ready[0]);
    if (!again && selection.touch(things)) {
      notify();
      this.turns = 0;
      this.marks.set("refused", []);
      const first = this.table.pieces.get(selection.touched[0]);
      const readFirst = selection.touched.length === 1 && first && this.table.faces.isCard(first);
      // Its walks may be yet to come, and they are other moves of the same piece.
      if (first && selection.settled && selection.touched.length === 1) await this.complete;
      if (selection !== this.selection) return;
      const { settled } = selection;
      return settled && !readFirst && !settled.laid ? this.game.play(settled) : this.show();
    }
    const held = selection.touched.find((thing) => thing.startsWith("p:")) ?? null;
    const told = !again && (await this.explain(held, things));
    if (told || selection !== this.selection) return;
    if (!selection.touched.length) this.game.enlarge(things, false);
    this.putDown();
  }

  /** Tells why these things cannot be touched. False if there is nothing to tell.
   * @param {string | null} held @param {string[]} things */
  async explain(held, things) {
    if (this.asked === null) return false;
    const isPlace = (/** @type {Choice} */ { targets }) => targets.slice(1).flat().includes(things[0]);
    if (!held && things[0]?.startsWith("s:") && this.selection.choices.some(isPlace)) {
      notify(say("First tap the piece that goes there."));
      return true;
    }
    const { refusal } = await this.game.ask({ do: "why", held, tapped: things });
    const piece = this.table.pieces.get(things[0]);
    if (!refusal) notify();
    else if (piece && !this.table.faces.isGround(piece))
      byId("notice").lastChild?.before(button(say("Read it"), () => this.game.enlarge(things, true), "read"));
    this.marks.set("refused", refusal ? things.slice(0, 1) : []);
    return Boolean(refusal);
  }

  putDown() {
    this.selection.touched = [];
    this.steered = true;
    this.show();
  }

  /** @param {Point} at */
  liftAt(at) {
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

  /** @param {Point} at */
  carry(at) {
    if (this.carried) this.table.moveTo(this.carried, this.camera.onTable(at));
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
