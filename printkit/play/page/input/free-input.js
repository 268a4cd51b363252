// A free table, or one that is being corrected, where anything can be moved.
// The referee says what can be done with each thing that is picked up.

/** @import {Action, Frame, Offer, Piece, Point, Reply, Request} from "../types.js" */
/** @import {Camera} from "../table/camera.js" */
/** @import {Marks} from "../table/marks.js" */
/** @import {Table} from "../table/table.js" */
import { notify } from "../dialogs.js";
import { byId, make, say } from "../dom.js";
import { distance, holds } from "../table/geometry.js";
import { fillList } from "../panels/buttons.js";
import { showPrompt } from "../panels/prompt.js";
import { Hand, pictureOf } from "./hand.js";
import { ValueField } from "./value-field.js";

// A piece this near to a finger, in pixels, counts as touched.
const REACH = 12;
// The least width of a card that can be read, in pixels.
const READABLE = 60;

export class FreeInput {
  /** `act` is for requests that change the table. Unless the table `isFree`, it is one that is being corrected.
   * @param {Table} table @param {Camera} camera @param {Marks} marks
   * @param {{ask(request: Request): Promise<Reply>, act(request: Request, byButton: boolean): Promise<Reply>,
   *   enlarge(things: string[], held: boolean): boolean}} game
   * @param {boolean} isFree */
  constructor(table, camera, marks, game, isFree) {
    this.table = table;
    this.camera = camera;
    this.marks = marks;
    this.game = game;
    this.isFree = isFree;
    /** @type {import("./gestures.js").Dragging} */
    const dragging = { lift: (thing) => this.lift(thing), carry: (at) => this.carry(at), drop: (at) => this.drop(at) };
    const hold = (/** @type {string[]} */ things) => game.enlarge(things, true);
    this.hand = new Hand(table, (things) => this.tap(things, false), hold, isFree ? dragging : undefined);
    this.field = new ValueField(() => {
      const usual = this.shown?.actions[0];
      if (usual) this.choose(usual);
    });
    /** @type {Frame | undefined} */
    this.frame = undefined;
    /** There is none while a move is on its way, or the device is being passed. @type {Offer | undefined} */
    this.shown = undefined;
    /** Settles when the offer for what was last picked up is shown. @type {Promise<unknown>} */
    this.picking = Promise.resolve();
    /** @type {Piece | undefined} */
    this.carried = undefined;
    this.steered = false;
    addEventListener("keydown", (event) => event.key === "Escape" && this.shown?.held && this.putDown());
  }

  /** @param {Point} at */
  touch(at) {
    this.tap(this.thingsAt(at), true);
  }

  /** @param {Point} at */
  liftAt(at) {
    return this.lift(this.thingsAt(at)[0]);
  }

  /** @param {boolean} wasHome */
  resized(wasHome) {
    if (wasHome) this.camera.home(false);
  }

  /** On a phone, what a player has to put on the board lies out of sight. @param {Frame} frame */
  showHand(frame) {
    const isOwn = (/** @type {Piece} */ piece) => this.table.zones.get(`z:${piece.zone}`)?.owner === frame.seat;
    const own = [...this.table.pieces].filter(([, piece]) => isOwn(piece) && !this.table.faces.isGround(piece));
    this.hand.fill(frame, new Set(own.map(([thing]) => thing)));
    this.hand.show(new Set(), []);
  }

  /** @param {Frame} frame */
  offer(frame) {
    this.frame = frame;
    this.steered = false;
    const isNewSeat = this.isFree && this.table.seat !== frame.seat;
    if (this.isFree) this.table.seat = frame.seat;
    if (isNewSeat || this.camera.isHome) this.camera.home();
    this.showHand(frame);
    this.show(frame.offer);
    if (frame.offer && this.isFree) this.keepDiceInView();
  }

  /** Dice that lie outside the view are shown in its corner. */
  keepDiceInView() {
    const { table } = this;
    const dice = [...table.pieces].filter(([, piece]) => table.zones.get(`z:${piece.zone}`)?.kind === "dice");
    const boxes = table.boxes(dice.map(([thing]) => thing));
    if (byId("spotlight").firstChild || boxes.every((box) => holds(this.camera.view, box))) return;
    byId("spotlight").append(...dice.map(([, die]) => Object.assign(pictureOf(table, die), { className: "die" })));
  }

  withdraw() {
    this.show(undefined);
  }

  putDown() {
    this.show(this.frame?.offer);
  }

  /** @param {Offer | undefined} offer */
  show(offer) {
    this.shown = offer;
    const targets = new Set(offer?.actions.flatMap(({ target }) => target ?? []));
    this.marks.set("lit", targets);
    const selected = offer?.held ? [offer.held] : [];
    this.marks.set("selected", selected);
    this.marks.set("pointed", []);
    this.hand.show(targets, selected);
    this.field.show(offer);
    this.showCloser(offer?.held ?? "");
    document.body.dataset.held = offer?.held ?? "";
    if (byId("moves").querySelector(":focus-visible")) byId("prompt").focus();
    const buttons = offer?.actions.map((action) => this.button(action)) ?? [];
    const back = make("button", { onclick: () => this.putDown() }, `‹ ${say("Back")}`);
    fillList(byId("moves"), [...(offer?.held ? [back] : []), ...buttons]);
    if (!offer) return;
    const help = offer.held ? say("tap where it goes") : say("tap or drag anything");
    const words = targets.size || !offer.held ? [": ", help] : [];
    const remark = this.isFree ? !offer.held && say("This table enforces no rules.") : this.frame?.prompt;
    showPrompt([make("b", {}, offer.title), ...words, ...(remark ? [make("small", {}, remark)] : [])]);
    if (document.activeElement === byId("prompt")) buttons[0]?.focus();
  }

  /** A card that is too small to read on the table is shown larger while it is held. @param {string} thing */
  showCloser(thing) {
    const { table } = this;
    const piece = table.pieces.get(thing);
    const isCard = piece && table.faces.isCard(piece) && table.faces.look(piece).kind === "card";
    const isSmall = isCard && table.faces.look(piece).size[0] * this.camera.zoom < READABLE;
    byId("closer").replaceChildren(...(isSmall && !this.carried ? [pictureOf(table, piece)] : []));
  }

  /** @param {Action} action */
  button(action) {
    const button = make("button", { className: action.target || action.picks ? "" : "primary" }, action.label);
    const thing = action.target ?? action.picks;
    button.dataset.action = action.key;
    button.onclick = () => this.choose(action, true);
    button.onfocus = button.onmouseenter = () => this.marks.set("pointed", thing ? [thing] : []);
    button.onblur = button.onmouseleave = () => this.marks.set("pointed", []);
    return button;
  }

  /** Picks up the first of these things with which anything can be done. @param {string[]} things */
  pick(things) {
    const frame = this.frame;
    if (!frame?.offer) return this.picking;
    this.picking = this.game.ask({ do: "pick", things }).then(({ offer }) => {
      if (!offer || frame !== this.frame) return;
      this.show(offer);
      if (!this.carried) this.bringIntoView(offer);
    });
    return this.picking;
  }

  /** The view stays as it is while it has a space to go to. Zones need not be in it, as their buttons come first.
   * @param {Offer} offer */
  bringIntoView({ actions, held }) {
    const spaces = this.table.boxes(actions.flatMap(({ target }) => (target?.startsWith("s:") ? [target] : [])));
    const isInView = (/** @type {import("../types.js").Box} */ box) => holds(this.camera.view, box);
    if (held?.startsWith("s:")) this.camera.reveal(this.table.boxes([held]), false);
    else if (!spaces.some(isInView)) this.camera.reveal(spaces, false);
  }

  /** @param {Action} action @param {boolean} [byButton] */
  async choose(action, byButton = false) {
    const offer = this.shown;
    if (action.picks) return this.pick([action.picks]);
    if (!offer) return;
    const value = this.field.value;
    this.withdraw();
    const request = { do: "handle", held: offer.held, key: action.key, value };
    const { frame } = await this.game.act(request, byButton && !action.stays);
    if (offer.held && (action.stays || !frame)) await this.pick([offer.held]);
  }

  /** @param {Point} at */
  thingsAt(at) {
    const point = this.camera.onTable(at);
    const under = this.table.thingsAt(point);
    const isLoose = (/** @type {Piece | undefined} */ piece) => piece && !this.table.faces.isGround(piece);
    if (isLoose(this.table.pieces.get(under[0]))) return under;
    const near = [...this.table.pieces]
      .filter(([, piece]) => isLoose(piece) && distance(piece, point) * this.camera.zoom <= REACH)
      .sort(([, one], [, other]) => distance(one, point) - distance(other, point));
    // While something is held, the place under the finger counts and not a piece beside it.
    return this.shown?.held ? [...under, ...near.map(([thing]) => thing)] : [...near.map(([thing]) => thing), ...under];
  }

  /** The move to the first of these things that can take what is held. A place on a piece comes before the piece.
   * @param {string[]} things */
  moveTo(things) {
    const places = things.filter((thing) => this.table.spaces.get(thing)?.on);
    const actions = [...places, ...things].map((thing) => this.shown?.actions.find(({ target }) => target === thing));
    return actions.find(Boolean);
  }

  /** @param {string[]} things @param {boolean} onTable */
  async tap(things, onTable) {
    await this.picking;
    if (!this.shown) return;
    notify();
    const { held } = this.shown;
    const isAgain = held && (onTable ? things[0] === held : things.includes(held));
    const action = this.moveTo(things);
    if (isAgain) this.putDown();
    else if (action) await this.choose(action);
    else await this.pick(things);
  }

  /** @param {string} thing */
  lift(thing) {
    const piece = this.table.pieces.get(thing);
    const isDie = piece && this.table.faces.look(piece).kind === "die";
    if (!this.shown || !piece || isDie || this.table.faces.isGround(piece)) return false;
    this.carried = piece;
    if (this.shown.held !== thing) this.pick([thing]);
    return true;
  }

  /** @param {Point} at */
  carry(at) {
    if (this.carried) this.table.moveTo(this.carried, this.camera.onTable(at));
  }

  /** What is dropped on the row below the table goes to the player's hand. @param {Point} at */
  droppedOn(at) {
    const under = document.elementFromPoint(at.x, at.y);
    if (under?.closest("#stage")) return this.table.thingsAt(this.camera.onTable(at));
    const hands = [...this.table.zones].filter(([, { kind, owner }]) => kind === "hand" && owner === this.frame?.seat);
    return under?.closest("#hand") ? hands.map(([thing]) => thing) : [];
  }

  /** @param {Point | null} at */
  async drop(at) {
    const piece = this.carried;
    if (!piece) return;
    const things = at ? this.droppedOn(at) : [];
    await this.picking;
    this.carried = undefined;
    this.table.moveTo(piece, piece);
    const action = things.includes(`p:${piece.id}`) ? undefined : this.moveTo(things);
    if (action) await this.choose(action);
  }
}
