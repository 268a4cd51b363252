// Keeps the game going: sends requests, shows each frame, and paces the dice and the bots.

/** @import {Choice, Frame, Game, Piece, Point, Reply, Request} from "./types.js" */
import { Camera } from "./table/camera.js";
import { TableInput } from "./input/table-input.js";
import { showDialog, notify, ruleLink } from "./dialogs.js";
import { byId, make, pace, pause, say } from "./dom.js";
import { Faces } from "./table/faces.js";
import { FreeInput } from "./input/free-input.js";
import { around, boxOf } from "./table/geometry.js";
import { Log } from "./panels/log.js";
import { Marks } from "./table/marks.js";
import { Panel } from "./panels/panel.js";
import { Referee } from "./engine/referee.js";
import { Table, tumble } from "./table/table.js";

// How long a frame stays before the next automatic move, in milliseconds.
const WAIT = { line: 480, spotlight: 950, stride: 170 };

export class Controller {
  /** @param {Game} game @param {() => void} newGame */
  constructor(game, newGame) {
    this.game = game;
    this.newGame = newGame;
    this.referee = new Referee(game.engine);
    this.table = new Table(new Faces(game.editions[game.newest].looks));
    this.table.show(game.opening);
    this.camera = new Camera(this.table);
    this.camera.home(false);
    this.marks = new Marks(this.table);
    const play = (/** @type {Choice} */ choice) => this.play(choice);
    this.input = game.free
      ? new FreeInput(this.table, this.camera, this.marks, { ask: this.ask.bind(this), act: this.handle.bind(this) })
      : new TableInput(this.table, this.camera, this.marks, { play, explain: this.explain.bind(this) });
    this.log = new Log((things) => this.point(things, true));
    this.panel = new Panel({
      play,
      point: (choice) => this.point(choice?.targets.map((target) => target[0]) ?? [], false),
      hurry: () => (this.hurried = true),
      again: newGame,
      visit: (seat) => this.visit(seat),
    });
    /** @type {Frame | undefined} */
    this.frame = undefined;
    /** Where the pieces were at a person's last move. @type {Map<string, Piece>} */
    this.earlier = new Map();
    /** The spaces that each piece has been put on since then. @type {Map<string, (string | null)[]>} */
    this.stops = new Map();
    // Each request that may change the game has a number, so that what was waiting before it gives way.
    this.serial = 0;
    this.automatic = 0;
    this.hurried = false;
    byId("undo").onclick = () => this.act({ do: "undo" });
    byId("redo").onclick = () => this.act({ do: "redo" });
    byId("hint").onclick = () => this.hint();
    byId("fit").onclick = () => this.camera.toggle();
  }

  get rules() {
    return this.game.editions[this.frame?.edition ?? this.game.newest].rules;
  }

  /** Shows whatever the reply holds. @param {Request} request */
  async ask(request) {
    const reply = await this.referee.ask(request);
    if (reply.frame) this.show(reply.frame, request);
    const rule = reply.refusal && this.rules[reply.refusal.rule];
    const words = reply.error ?? reply.notice ?? reply.refusal?.reason;
    if (words) notify(words, rule ? [ruleLink(rule)] : []);
    return reply;
  }

  /** A request that may change the game, which then goes on. @param {Request} request @returns {Promise<Reply>} */
  async act(request) {
    const serial = ++this.serial;
    if (!this.frame) {
      byId("prompt").textContent = say("Loading the game…");
      this.panel.withdraw();
    }
    const reply = await this.ask(request);
    // After a fault in a bot's move, the same would only happen again.
    if (serial === this.serial && (reply.frame || request.do !== "step")) this.carryOn(serial);
    return reply;
  }

  /** @param {Choice} choice */
  async play({ moves }) {
    const serial = ++this.serial;
    this.panel.withdraw();
    this.input.withdraw();
    this.forgetJourneys();
    for (const [index, move] of moves.entries()) {
      if (index) await pause(WAIT.stride);
      if (serial !== this.serial || !(await this.ask({ do: "play", move, joined: index > 0 })).frame) break;
    }
    if (serial === this.serial) this.carryOn(serial);
  }

  /** Does something at a free table. @param {Request} request */
  handle(request) {
    this.forgetJourneys();
    return this.act(request);
  }

  /** @param {Frame} frame @param {Request} request */
  show(frame, request) {
    const goesOn = ["step", "play", "handle"].includes(request.do);
    const isOther = !goesOn && !["undo", "redo", "reveal"].includes(request.do);
    this.frame = frame;
    this.table.faces = new Faces(this.game.editions[frame.edition].looks, frame.backs);
    this.table.show(frame);
    if (isOther) this.camera.home();
    if (request.do !== "step" && request.do !== "reveal") {
      notify();
      byId("spotlight").replaceChildren();
      [this.automatic, this.hurried] = [0, false];
      if (!goesOn) this.forgetJourneys();
    }
    this.log.show(frame, this.rules);
    this.input.offer({ ...frame, options: [], offer: undefined });
    this.marks.set("pointed", []);
    this.marks.set("refused", []);
    this.marks.trails(this.journeys(frame));
    this.delay = goesOn ? this.spotlight(frame) : 0;
    document.body.classList.toggle("companion", frame.companion);
    Object.assign(document.body.dataset, { status: "busy", moves: frame.moves });
  }

  forgetJourneys() {
    this.earlier = this.table.pieces;
    this.stops.clear();
  }

  /** The way of each piece that has moved on its board. It is straight if the stops do not lead there, as after an undo.
   * @param {Frame} frame @returns {Point[][]} */
  journeys({ log }) {
    // The whole log comes again when the device is passed on.
    for (const [id, space] of log.first ? log.entries.flatMap((entry) => entry.stops ?? []) : []) {
      this.stops.set(`p:${id}`, [...(this.stops.get(`p:${id}`) ?? []), space]);
    }
    return [...this.table.pieces].flatMap(([thing, piece]) => {
      const before = this.earlier.get(thing);
      if (!before?.board || before.board !== piece.board || before.space === piece.space) return [];
      const stops = this.stops.get(thing) ?? [];
      const between = stops.at(-1) === piece.space ? stops.slice(0, -1) : [];
      return [[before, ...between.flatMap((space) => this.table.spaces.get(`s:${piece.board}/${space}`) ?? []), piece]];
    });
  }

  /** Shows what the last move rolled, drew and moved, wherever the camera is. Gives how long that takes to see.
   * @param {Frame} frame */
  spotlight(frame) {
    const entry = frame.log.entries[frame.log.entries.length - 1];
    if (!entry) return 0;
    const pieces = (/** @type {string[]} */ ids) => ids.flatMap((id) => this.table.pieces.get(`p:${id}`) ?? []);
    const [dice, moved] = [pieces(frame.rolled), pieces([...new Set(entry.lines.flatMap((line) => line.moved))])];
    const drawn =
      entry.chance && !dice.length ? moved.filter((piece) => this.table.faces.isCard(piece)).slice(0, 1) : [];
    const pictures = [...dice, ...drawn].map((piece) => {
      return make("img", { src: this.table.faces.picture(piece), alt: "", className: dice.length ? "die" : "card" });
    });
    if (pictures.length || (entry.chance && byId("spotlight").querySelector(".card")))
      byId("spotlight").replaceChildren(...pictures);
    for (const die of dice) tumble(/** @type {Element} */ (this.table.drawn.get(`p:${die.id}`)?.image));
    if (dice.length) pictures.forEach(tumble);
    const [left, top, width, height] = this.table.mainBox;
    const onBoard = moved.filter(({ x, y }) => x > left && x < left + width && y > top && y < top + height);
    if (!this.input.steered) this.camera.reveal(this.boxes(onBoard.map((piece) => `p:${piece.id}`)), false);
    return pictures.length ? WAIT.spotlight : Math.min(3, entry.lines.length) * WAIT.line;
  }

  /** @param {string[]} things */
  boxes(things) {
    return things.flatMap((thing) => this.table.outline(thing) ?? []).map(boxOf);
  }

  /** @param {number} serial */
  async carryOn(serial) {
    const { frame, input } = this;
    if (!frame) return this.idle();
    this.panel.show(frame, this.rules, this.table.faces);
    input.offer(frame);
    document.body.dataset.status = frame.status;
    if (frame.status === "wait") {
      // A long run of moves gathers speed.
      await pause(this.hurried ? 0 : (this.delay ?? 0) * Math.max(0.4, 0.95 ** this.automatic++));
      if (serial === this.serial) this.act({ do: "step", burst: !pace || this.hurried });
    } else if (frame.status === "pass") {
      const name = frame.seats[frame.seat].name;
      await pause(this.delay ?? 0);
      if (serial !== this.serial) return;
      byId("pass-title").textContent = say("Pass the device to %1.", name);
      byId("take").textContent = say("I am %1", name);
      byId("spotlight").replaceChildren();
      await showDialog("pass");
      this.act({ do: "reveal" });
    } else if (input instanceof TableInput && frame.options.some(({ targets }) => targets[0]?.[0].startsWith("p:"))) {
      input.complete = this.referee.ask({ do: "walks" }).then(({ walks }) => {
        if (serial === this.serial) input.add(walks ?? []);
      });
    }
  }

  /** When no game has been started. */
  idle() {
    if (this.frame) return;
    byId("prompt").textContent = say("The table is set.");
    byId("moves").replaceChildren(
      make("li", {}, make("button", { className: "primary", onclick: this.newGame }, say("New game"))),
    );
  }

  /** @param {string | null} held @param {string[]} things */
  async explain(held, things) {
    if (this.frame?.status !== "choose") return false;
    const { refusal } = await this.ask({ do: "why", held, tapped: things });
    if (!refusal) notify();
    this.marks.set("refused", refusal ? things.slice(0, 1) : []);
    return Boolean(refusal);
  }

  async hint() {
    const frame = this.frame;
    const { hint } = await this.ask({ do: "hint" });
    const choice = frame?.options.find(({ moves }) => moves[0] === hint);
    if (!choice || frame !== this.frame) return;
    notify(say("A bot would choose:"), [
      make("button", { className: "primary", onclick: () => this.play(choice) }, choice.label ?? ""),
    ]);
    this.point(
      choice.targets.map((target) => target[0]),
      true,
    );
  }

  /** @param {string[]} things @param {boolean} goThere */
  point(things, goThere) {
    this.marks.set("pointed", things);
    if (goThere) this.camera.reveal(this.boxes(things), false);
  }

  /** Looks at what a seat owns. @param {number} seat */
  visit(seat) {
    if (this.input instanceof FreeInput) this.input.pick([`seat:${seat}`]);
    const own = [...this.table.zones.values()].filter((zone) => zone.owner === seat && zone.count);
    if (own.length)
      this.camera.fit(
        around(
          own.map((zone) => zone.box),
          10,
        ),
      );
  }
}
