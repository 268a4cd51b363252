// The words beside the table: the seats, whose turn it is and what is wanted, and every legal move as a button.

/** @import {Choice, Frame, Rule} from "../types.js" */
/** @import {Faces} from "../table/faces.js" */
import { ruleLink } from "../dialogs.js";
import { byId, make, say } from "../dom.js";

const LONG_LIST = 13;

/** @typedef {{play(choice: Choice): void, point(choice: Choice | null): void, hurry(): void, again(): void,
 *   visit(seat: number): void}} Actions */

/** A flag is named while it is true. @param {Frame} frame @param {number | null} seat */
function counters(frame, seat) {
  const own = frame.counters.filter((counter) => counter.seat === seat && counter.value !== false);
  return own.map(({ name, value }) => (value === true ? name : `${name}: ${value}`));
}

export class Panel {
  /** @param {Actions} actions */
  constructor(actions) {
    this.actions = actions;
    /** @type {HTMLElement} */
    this.list = byId("moves");
    byId("filter").oninput = () => {
      const wanted = byId("filter").value.toLowerCase();
      for (const item of this.list.querySelectorAll("li"))
        item.hidden = !item.textContent?.toLowerCase().includes(wanted);
    };
    this.list.onkeydown = (event) => {
      const buttons = [...this.list.querySelectorAll("li:not([hidden]) button")];
      const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
      if (!step) return;
      event.preventDefault();
      const next = buttons.at((buttons.indexOf(/** @type {Element} */ (event.target)) + step) % buttons.length);
      /** @type {HTMLElement} */ (next).focus();
    };
  }

  /** @param {Frame} frame @param {Record<string, Rule>} rules @param {Faces} faces */
  show(frame, rules, faces) {
    const shared = counters(frame, null).map((words) => make("span", {}, words));
    byId("seats").replaceChildren(...frame.seats.map((_, seat) => this.seat(frame, seat, faces)), ...shared);
    byId("prompt").replaceChildren(make("span", {}, ...this.prompt(frame, rules)));
    byId("undo").disabled = !frame.undo;
    byId("redo").disabled = !frame.redo;
    byId("hint").disabled = frame.status !== "choose";
    Object.assign(byId("filter"), { hidden: frame.status !== "enter" || frame.options.length < LONG_LIST, value: "" });
    if (frame.status === "wait" && this.list.querySelector(".hurry")) return;
    const byTable = (/** @type {Choice} */ choice) => choice.targets.flat().some((thing) => thing.startsWith("s:"));
    const ordered = [...frame.options.filter((choice) => !byTable(choice)), ...frame.options.filter(byTable)];
    const buttons = ordered.map((choice) => this.move(choice, !byTable(choice)));
    if (frame.status === "wait")
      buttons.push(make("button", { className: "hurry", onclick: this.actions.hurry }, say("Skip ahead")));
    if (frame.status === "over")
      buttons.push(make("button", { className: "primary", onclick: this.actions.again }, say("Play again")));
    this.withdraw();
    this.list.replaceChildren(...buttons.map((button) => make("li", {}, button)));
    this.list.scrollTo(0, 0);
    if (document.activeElement === byId("prompt") && frame.status !== "wait") buttons[0]?.focus();
  }

  /** While a move is on its way, no other can be made. The keyboard's place is kept for the next list. */
  withdraw() {
    if (this.list.querySelector(":focus-visible")) byId("prompt").focus();
    this.list.replaceChildren();
  }

  /** With what it has collected, which on a phone lies out of sight.
   * @param {Frame} frame @param {number} seat @param {Faces} faces */
  seat(frame, seat, faces) {
    const { name, who } = frame.seats[seat];
    const note = who === "human" ? [] : [make("small", {}, say("bot"))];
    const chip = make("button", { onclick: () => this.actions.visit(seat) }, name, ...note);
    if (frame.scores.length) {
      const score = make("b", { title: say("Score") }, String(frame.scores[seat]));
      score.dataset.score = String(frame.scores[seat]);
      chip.append(score);
    }
    chip.dataset.seat = String(seat);
    chip.append(...counters(frame, seat).map((words) => make("small", {}, words)));
    const held = frame.zones.filter(({ owner, kind, amount }) => owner === seat && (kind === "tally" || amount));
    for (const zone of held) {
      const piece = frame.pieces.find((each) => each.zone === zone.id);
      if (piece)
        chip.append(make("img", { src: faces.picture(piece), alt: zone.name }), String(zone.amount ?? zone.count));
    }
    if (frame.status === "over" ? frame.winners.includes(seat) : seat === frame.seat) chip.ariaCurrent = "true";
    return chip;
  }

  /** @param {Frame} frame @param {Record<string, Rule>} rules @returns {(Node | string)[]} */
  prompt(frame, rules) {
    if (frame.status === "over") {
      const names = frame.winners.map((seat) => frame.seats[seat].name).join(", ");
      const result = make(
        "b",
        {},
        names ? say("The game is over. Won by %1.", names) : say("The game is over. Nobody wins."),
      );
      result.dataset.winners = frame.winners.join(",");
      return [result];
    }
    const name = frame.seats[frame.seat].name;
    if (frame.status === "wait") return [make("b", {}, say("%1 is playing…", name))];
    if (frame.status === "pass") return [make("b", {}, say("Pass the device to %1.", name))];
    const rule = rules[frame.rule];
    const link = rule ? [" ", ruleLink(rule, `${rule.number} ${rule.title}`)] : [];
    if (frame.status === "enter") return [make("b", {}, `${name}: `), say("enter what was rolled or drawn."), ...link];
    const wanted = frame.wanted.join(" · ") || say("Choose a move.");
    const isOnTable = wanted.includes("…") && frame.options.some(({ targets }) => targets.length);
    return [make("b", {}, `${name}: `), wanted, isOnTable ? ` (${say("tap what glows")})` : "", ...link];
  }

  /** @param {Choice} choice @param {boolean} prominent */
  move(choice, prominent) {
    const button = make("button", { className: prominent ? "primary" : "" }, choice.label ?? "");
    button.dataset.move = choice.moves[0];
    button.onclick = () => this.actions.play(choice);
    button.onfocus = button.onmouseenter = () => this.actions.point(choice);
    button.onblur = button.onmouseleave = () => this.actions.point(null);
    return button;
  }
}
