// Keeps the game going: sends requests, shows each frame, and lets the dice and the bots move.

/** @import {Choice, Frame, Game, Reply, Request} from "./types.js" */
import { exampleAsked, remember } from "./address.js";
import { notify, ruleLink, showDialog } from "./dialogs.js";
import { byId, pace, pause, say } from "./dom.js";
import { Referee } from "./engine/referee.js";
import { guardAgainstDoubleTap, isDoubleClick } from "./input/double-tap.js";
import { FreeInput } from "./input/free-input.js";
import { followGestures } from "./input/gestures.js";
import { TableInput } from "./input/table-input.js";
import { Buttons, button } from "./panels/buttons.js";
import { Lessons } from "./panels/lessons.js";
import { Log } from "./panels/log.js";
import { showPrompt } from "./panels/prompt.js";
import { showPiece, showThingsOf } from "./panels/reader.js";
import { hideScoreSheet, resultOf, showScoreSheet } from "./panels/score-sheet.js";
import { Seats } from "./panels/seats.js";
import { Playback } from "./playback.js";
import { Camera } from "./table/camera.js";
import { Faces } from "./table/faces.js";
import { around } from "./table/geometry.js";
import { Letters } from "./table/letters.js";
import { Marks } from "./table/marks.js";
import { Table } from "./table/table.js";

const STRIDE_MILLISECONDS = 170;
const MOVES = ["step", "play", "handle", "skip"];
const IN_THE_SAME_GAME = [...MOVES, "undo", "redo", "reveal", "correct", "set_up"];

export class Controller {
  /** @param {Game} game @param {(entry: string) => void} menu does what an entry of the menu does */
  constructor(game, menu) {
    this.game = game;
    this.menu = menu;
    this.referee = new Referee(game.engine);
    const table = new Table(new Faces(game.editions[game.newest].looks));
    this.table = table;
    table.setSpaces(game.opening.spaces);
    table.show(game.opening);
    this.camera = new Camera(table);
    this.camera.home(false);
    this.marks = new Marks(table);
    this.letters = new Letters(table);
    this.seats = new Seats(game, table, (seat) => this.visit(seat));
    this.log = new Log(this.letters, (things) => this.point(things));
    this.buttons = new Buttons(table, this.marks, this.letters, (choice) => this.play(choice));
    this.lessons = new Lessons(this);
    this.playback = new Playback(this);
    const common = { enlarge: this.enlarge.bind(this), ask: this.ask.bind(this) };
    this.byRules = new TableInput(table, this.camera, this.marks, {
      ...common,
      letters: this.letters,
      play: this.play.bind(this),
    });
    this.freely = new FreeInput(table, this.camera, this.marks, { ...common, act: this.handle.bind(this) }, game.free);
    /** @type {Frame | undefined} */
    this.frame = undefined;
    // Each request that may change the game has a number, so that what was waiting before it gives way.
    this.serial = 0;
    /** Settles when a second tap can no longer be taken for part of the last. @type {Promise<unknown>} */
    this.guard = Promise.resolve();
    this.hasWarned = false;
    followGestures(byId("stage"), {
      tap: (at) => (this.isWatching ? this.playback.skip() : this.playback.hasJustEnded || this.input.touch(at)),
      hold: (at) => this.enlarge(table.thingsAt(this.camera.onTable(at)), true),
      lift: (at) => this.input.liftAt(at),
      carry: (at) => this.input.carry(at),
      drop: (at) => this.input.drop(at),
      pan: (from, to, factor) => {
        this.input.steered = true;
        this.camera.drag(from, to, factor);
      },
    });
    this.camera.watch((wasHome) => this.input.resized(wasHome));
    byId("undo").onclick = () => this.act({ do: "undo" });
    byId("redo").onclick = () => this.act({ do: "redo" });
    byId("hint").onclick = () => this.hint();
    byId("fit").onclick = () => this.camera.toggle();
  }

  get rules() {
    return this.game.editions[this.frame?.edition ?? this.game.newest].rules;
  }

  get input() {
    return this.game.free || this.frame?.status === "correct" ? this.freely : this.byRules;
  }

  get isWatching() {
    return !this.game.free && ["busy", "wait"].includes(document.body.dataset.status ?? "");
  }

  /** Shows whatever the reply holds. @param {Request} request @param {boolean} [isPlayedOut] */
  async ask(request, isPlayedOut = true) {
    const reply = await this.referee.ask(request);
    if (reply.id || reply.unsaved) remember(reply.id, reply.is_example ? exampleAsked() : {});
    if (reply.frame) this.take(reply.frame, request);
    const rule = reply.refusal && this.rules[reply.refusal.rule];
    const words = reply.error ?? reply.notice ?? reply.refusal?.reason ?? this.warning(reply);
    if (words) notify(reply.refusal ? this.letters.pinned(words) : words, rule ? [ruleLink(rule)] : []);
    if (reply.frame) await this.playback.show(reply.frame, isPlayedOut && MOVES.includes(request.do));
    return reply;
  }

  /** @param {Reply} reply */
  warning({ unsaved, frame }) {
    if (!unsaved || this.hasWarned || frame?.status === "wait") return undefined;
    this.hasWarned = true;
    return say("This browser cannot keep the game. Save it to a file before you leave.");
  }

  /** A request that may change the game, which then goes on. @param {Request} request @returns {Promise<Reply>} */
  async act(request) {
    const serial = ++this.serial;
    this.playback.wake();
    if (!this.frame) {
      showPrompt([say("Loading the game…")]);
      this.buttons.show();
    }
    const reply = await this.ask(request);
    // After a fault in a bot's move, the same would only happen again.
    if (serial === this.serial && (reply.frame || request.do !== "step")) this.carryOn(serial);
    return reply;
  }

  /** Takes the moves off the page while one is on its way. False if this is the second half of a double click. */
  beginMove() {
    if (isDoubleClick()) return false;
    this.guard = guardAgainstDoubleTap();
    this.buttons.show();
    document.body.dataset.status = "busy";
    this.input.withdraw();
    this.playback.restart();
    return true;
  }

  /** @param {Choice} choice */
  async play({ moves }) {
    if (!this.beginMove()) return;
    const serial = ++this.serial;
    for (const [index, move] of moves.entries()) {
      if (index) await pause(STRIDE_MILLISECONDS);
      const request = { do: "play", move, joined: index > 0 };
      if (serial !== this.serial || !(await this.ask(request, index === moves.length - 1)).frame) break;
    }
    if (serial === this.serial) this.carryOn(serial);
  }

  /** Does something at a free table, or corrects the table. @param {Request} request @param {boolean} byButton */
  handle(request, byButton) {
    if (byButton) this.guard = guardAgainstDoubleTap();
    this.playback.restart();
    return this.act(request);
  }

  /** Takes what a frame has only once, before its move is played out. @param {Frame} frame @param {Request} request */
  take(frame, request) {
    const before = this.input;
    this.frame = frame;
    if (before !== this.input) before.withdraw();
    this.table.faces = new Faces(this.game.editions[frame.edition].looks, frame.backs);
    this.table.setSpaces(frame.spaces);
    this.letters.keepsCoordinates = frame.companion;
    if (!["step", "reveal"].includes(request.do)) notify();
    if (!IN_THE_SAME_GAME.includes(request.do)) {
      this.seats.reset();
      this.table.show(frame);
    }
    if (!IN_THE_SAME_GAME.includes(request.do) || request.do === "correct") this.camera.home();
    if (!MOVES.includes(request.do) && request.do !== "reveal") this.playback.restart();
    hideScoreSheet();
    this.log.show(frame, this.rules);
    this.input.withdraw();
    this.buttons.show();
    this.lessons.withdraw(frame);
    for (const layer of ["pointed", "refused", "wanted"]) this.marks.set(layer, []);
    document.body.classList.toggle("companion", frame.companion);
    document.body.classList.toggle("handling", this.input === this.freely);
    Object.assign(document.body.dataset, { status: "busy", moves: frame.moves });
    byId("undo").disabled = !frame.undo;
    byId("redo").disabled = !frame.redo;
    byId("hint").disabled = frame.status !== "choose";
  }

  /** @param {number} serial */
  async carryOn(serial) {
    const { frame, input } = this;
    if (!frame) return this.idle();
    this.seats.show(frame, frame);
    this.lessons.show(frame);
    byId("skip").hidden = frame.status !== "wait";
    document.body.dataset.status = frame.status;
    this.showTurn(frame);
    this.buttons.refocus();
    input.offer(frame);
    if (frame.status === "wait") this.act({ do: "step", burst: !pace || this.playback.isSkipping });
    else if (frame.status === "pass") this.passDevice(frame, serial);
    else if (input === this.byRules && frame.options.some(({ targets }) => targets[0]?.[0].startsWith("p:"))) {
      this.byRules.complete = this.referee.ask({ do: "walks" }).then(({ walks }) => {
        if (serial === this.serial) this.byRules.add(walks ?? []);
      });
    }
  }

  /** The prompt and the buttons. @param {Frame} frame */
  showTurn(frame) {
    const { buttons, rules } = this;
    const name = frame.seats[frame.seat].name;
    if (frame.status === "wait") return this.playback.await(say("%1 is playing…", name));
    if (frame.status === "learnt") return this.lessons.finish();
    if (frame.status === "over") return this.finish(frame);
    if (frame.status === "correct")
      return buttons.show(
        [],
        button(say("Done"), () => this.act({ do: "correct", done: true })),
      );
    if (frame.status === "pass" || this.game.free) {
      showPrompt([say("Pass the device to %1.", name)]);
      return buttons.show();
    }
    showPrompt(this.letters.pinned(frame.prompt), rules[frame.rule]);
    const shortcut = (/** @type {string} */ words) =>
      button(words, () => this.beginMove() && this.act({ do: frame.shortcut ?? "" }));
    const extra = frame.companion ? [button(say("Correct the table"), () => this.act({ do: "correct" }), "aside")] : [];
    if (frame.shortcut === "skip")
      extra.push(Object.assign(shortcut(say("Run the automatic part")), { className: "primary aside" }));
    buttons.offer(frame, extra, frame.shortcut === "set_up" ? shortcut(say("Set up for me")) : undefined);
  }

  /** @param {Frame} frame */
  finish(frame) {
    const { sitters: seats, variant, expansions, edition, companion } = frame;
    const again = { do: "start", seats, variant, expansions, edition, companion, seed: null };
    const sheet = () => showScoreSheet(frame, this.seats, this.log.lastSentences);
    showPrompt([resultOf(frame)]);
    this.buttons.show(
      [button(say("Score sheet"), sheet, ""), button(say("New game"), () => this.menu("new"), "")],
      button(say("Play again"), () => this.beginMove() && this.act(again)),
    );
    sheet();
  }

  /** Only the button lifts the screen, and not Escape or a phone's Back. @param {Frame} frame @param {number} serial */
  async passDevice(frame, serial) {
    const name = frame.seats[frame.seat].name;
    await this.guard;
    if (serial !== this.serial) return;
    byId("pass-title").textContent = say("Pass the device to %1.", name);
    byId("take").textContent = say("I am %1", name);
    byId("spotlight").replaceChildren();
    let answer = "";
    while (!answer && serial === this.serial) answer = await showDialog("pass");
    if (serial !== this.serial) return;
    guardAgainstDoubleTap();
    this.act({ do: "reveal" });
  }

  /** When no game has been started. */
  idle() {
    if (this.frame) return;
    showPrompt([say("The table is set.")]);
    this.buttons.show(
      [],
      button(say("New game"), () => this.menu("new")),
    );
  }

  async hint() {
    const frame = this.frame;
    const { hint } = await this.ask({ do: "hint" });
    const choice = frame?.options.find(({ moves }) => moves[0] === hint);
    if (!choice || frame !== this.frame) return;
    const label = this.letters.pinned(choice.label ?? "");
    notify(say("A bot would choose:"), [button(label, () => this.play(choice))]);
    this.point(choice.targets.map((target) => target[0]));
  }

  /** @param {string[]} things */
  point(things) {
    this.marks.set("pointed", things);
    this.camera.reveal(this.table.boxes(things), false);
  }

  /** Shows the top piece with its numbers: a card if it was tapped, and anything but a board if it was `held`.
   * @param {string[]} things @param {boolean} held */
  enlarge(things, held) {
    const { faces, pieces } = this.table;
    const piece = things.map((thing) => pieces.get(thing)).find((each) => each && !each.below);
    if (!piece || !(held ? faces.look(piece).kind !== "board" : faces.isCard(piece))) return false;
    showPiece(faces, piece, this.frame && this.referee.ask({ do: "inspect", piece: piece.id }));
    return true;
  }

  /** Looks at what a seat owns. @param {number} seat */
  visit(seat) {
    const own = [...this.table.zones.values()].filter((zone) => zone.seat === seat);
    const boxes = own.flatMap((zone) => (zone.count && zone.box ? [zone.box] : []));
    if (this.game.free) this.freely.pick([`seat:${seat}`]);
    else if (this.frame) showThingsOf(this.table, this.frame.seats[seat], own, (thing) => this.enlarge([thing], true));
    if (this.game.free && boxes.length) this.camera.fit(around(boxes, 10));
  }
}
