// Plays a move out on the table, one event after another, with each event's sentence where the prompt stands.

/** @import {Frame, Line, Piece, Point, TableState} from "./types.js" */
/** @import {Controller} from "./controller.js" */
import { byId, make, pace } from "./dom.js";
import { guardAgainstDoubleTap } from "./input/double-tap.js";
import { showPrompt } from "./panels/prompt.js";
import { showChanges } from "./table/floaters.js";
import { tumble } from "./table/table.js";

// How long an event stays, in milliseconds. A person has no need to read of the move that they have just made.
const WAIT = { line: 420, letter: 20, most: 2000, dice: 350, own: 420, late: 250 };
// The view comes closer to a piece that moves, if it is smaller than this.
const LEAST_PIXELS = 18;

export class Playback {
  /** @param {Controller} controller */
  constructor(controller) {
    this.controller = controller;
    /** What the table shows now. @type {TableState | undefined} */
    this.shown = undefined;
    /** Where the pieces were at a person's last move. @type {Map<string, Piece>} */
    this.earlier = new Map();
    /** The spaces that each piece has been put on since then. @type {Map<string, (string | null)[]>} */
    this.stops = new Map();
    this.isSkipping = false;
    this.eventsSeen = 0;
    this.wake = () => {};
    this.endedAt = 0;
    // It has a place of its own, where no move's button will appear under a finger that is still tapping.
    byId("skip").onclick = () => this.skip();
  }

  /** A tap at this time was still meant to skip ahead, and not to make a move. */
  get hasJustEnded() {
    return performance.now() - this.endedAt < WAIT.late * pace;
  }

  /** A person has acted, so what follows is shown afresh. */
  restart() {
    this.wake();
    [this.isSkipping, this.eventsSeen] = [false, 0];
    this.earlier = this.controller.table.pieces;
    this.stops.clear();
    byId("spotlight").replaceChildren();
  }

  /** Goes straight to the next choice of a person. */
  skip() {
    this.isSkipping = true;
    guardAgainstDoubleTap();
    this.wake();
  }

  /** While dice and bots move. The last sentence stays, if one has been told. @param {string} words */
  await(words) {
    if (!this.eventsSeen || this.isSkipping) showPrompt([words]);
  }

  /** @param {Frame} frame @param {boolean} isMove whether the frame follows from the last by moves */
  async show(frame, isMove) {
    const { controller } = this;
    const { serial } = controller;
    const { entries, first } = frame.log;
    const entry = entries.at(-1);
    // The whole log comes again when the device is passed on.
    const fresh = !isMove ? [] : first ? entries : entries.slice(-1);
    const isPlayedOut = isMove && frame.is_one_move && pace > 0 && !this.isSkipping;
    const lines = isPlayedOut && entry ? entry.lines : [];
    const untold = fresh.flatMap((each) => each.lines);
    if (isMove) this.spotlight(frame);
    for (const [index, line] of lines.entries()) {
      const isLast = index === lines.length - 1;
      const state = isLast ? frame : (await controller.referee.ask({ do: "moment", event: line.event })).table;
      if (frame !== controller.frame) return;
      if (this.isSkipping || serial !== controller.serial) break;
      controller.log.holdBack(lines.length - 1 - index);
      if (state) this.draw(state, frame, untold.splice(0, untold.indexOf(line) + 1));
      const isEcho = Boolean(entry?.own && !entry.chance) && !index;
      if (isEcho && isLast && frame.status === "choose") return;
      showPrompt(controller.letters.pinned(line.text), controller.rules[line.rule]);
      byId("skip").hidden = false;
      await this.wait(isEcho ? WAIT.own : this.timeToRead(line, !index && frame.rolled.length > 0));
      this.endedAt = performance.now();
      if (frame !== controller.frame) return;
    }
    controller.log.holdBack(0);
    if (this.shown !== frame) this.draw(frame, frame, isMove ? untold : undefined);
  }

  /** A long run of events gathers speed. @param {Line} line @param {boolean} withDice */
  timeToRead({ text }, withDice) {
    const whole = Math.min(WAIT.most, WAIT.line + WAIT.letter * text.length) + (withDice ? WAIT.dice : 0);
    const least = this.controller.frame?.is_setup ? 0.15 : 0.6;
    return whole * Math.max(least, (this.controller.frame?.is_setup ? 0.7 : 0.97) ** this.eventsSeen);
  }

  /** @param {number} milliseconds */
  wait(milliseconds) {
    this.eventsSeen++;
    return new Promise((done) => {
      this.wake = () => done(undefined);
      setTimeout(done, milliseconds * pace);
    });
  }

  /** @param {TableState} state @param {Frame} frame @param {Line[] | undefined} lines what has led there, if known */
  draw(state, frame, lines) {
    const { table, marks, letters, log, seats, camera, input } = this.controller;
    const stops = (lines ?? []).flatMap((line) => line.stops);
    const [before, piecesBefore] = [this.shown, table.pieces];
    /** @type {Map<string, (string | null)[]>} */
    const ways = new Map();
    for (const [id, space] of stops) {
      for (const map of [ways, this.stops]) map.set(`p:${id}`, [...(map.get(`p:${id}`) ?? []), space]);
    }
    this.shown = state;
    table.show(state);
    for (const [thing, ...way] of this.journeys(piecesBefore, ways)) table.travel(thing, way);
    marks.trails(this.journeys(this.earlier, this.stops).map(([, ...way]) => way));
    letters.clear();
    log.letterLastLine();
    seats.show(state, frame);
    input.showHand(frame);
    if (!lines) return;
    const moved = [...ways.keys()].filter((thing) => this.isWorthSeeing(table.pieces.get(thing)));
    const boxes = table.boxes(moved);
    const isTiny = !frame.companion && boxes.some((box) => Math.max(box[2], box[3]) * camera.zoom < LEAST_PIXELS);
    if (!input.steered && frame.is_one_move) camera.reveal(boxes, isTiny);
    if (before && pace > 0) showChanges(before, state, piecesBefore, table, [...ways.keys()]);
  }

  /** A track's number shows on its pawn or in a panel, and so does what a player collects beside the board.
   * @param {Piece | undefined} piece */
  isWorthSeeing(piece) {
    const { table } = this.controller;
    const kind = table.zones.get(`z:${piece?.zone}`)?.kind ?? "";
    if (!piece || ["track", "deck", "bag", "hand", "supply", "purse"].includes(kind)) return false;
    return Boolean(piece.board) || table.mainBox === table.box;
  }

  /** Each piece that has moved on its board, and its way. That is straight if its stops do not lead there.
   * @param {Map<string, Piece>} earlier @param {Map<string, (string | null)[]>} stops
   * @returns {[string, ...Point[]][]} */
  journeys(earlier, stops) {
    const { pieces, spaces } = this.controller.table;
    return [...pieces].flatMap(([thing, piece]) => {
      const before = earlier.get(thing);
      if (!before?.board || before.board !== piece.board || before.space === piece.space) return [];
      const own = stops.get(thing) ?? [];
      const between = own.at(-1) === piece.space ? own.slice(0, -1) : [];
      const points = between.flatMap((space) => spaces.get(`s:${piece.board}/${space}`) ?? []);
      return [/** @type {[string, ...Point[]]} */ ([thing, before, ...points, piece])];
    });
  }

  /** Shows what the last move rolled or drew, wherever the camera is. @param {Frame} frame */
  spotlight(frame) {
    const { table } = this.controller;
    const entry = frame.log.entries.at(-1);
    const pieces = (/** @type {string[]} */ ids) => ids.flatMap((id) => frame.pieces.find((p) => p.id === id) ?? []);
    const dice = pieces(frame.rolled);
    const moved = entry?.chance && !dice.length ? entry.lines.flatMap((line) => line.stops.map(([id]) => id)) : [];
    const drawn = pieces(moved.slice(0, 1)).filter((piece) => table.faces.isCard(piece));
    const pictures = [...dice, ...drawn].map((piece) =>
      make("img", { src: table.faces.picture(piece), alt: "", className: dice.length ? "die" : "card" }),
    );
    if (pictures.length || byId("spotlight").querySelector(".card")) byId("spotlight").replaceChildren(...pictures);
    for (const image of dice.flatMap((die) => table.drawn.get(`p:${die.id}`)?.image ?? [])) tumble(image);
    if (dice.length) pictures.forEach(tumble);
  }
}
