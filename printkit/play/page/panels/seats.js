// A panel for each player, with their colour, score and holdings, and under them the counters of the game.

/** @import {Counter, Face, Frame, Game, Identity, Seat, TableState} from "../types.js" */
/** @import {Table} from "../table/table.js" */
import { byId, make, say } from "../dom.js";

// For seats whose pieces have no colour.
const TINTS = ["#2d69c3", "#d1495b", "#3c9646", "#e59500", "#824baf", "#00909e", "#b5651d", "#c2418f"];
const GREY = "#9aa0a8";

/** @param {Game} game @param {Identity} identity @param {number} seat */
export function tintOf(game, { tint }, seat) {
  const key = [tint ?? "", String(seat)].find((each) => Object.hasOwn(game.tints, each));
  if (key) return game.tints[key];
  // Where pieces have colours, any other would be taken for one of theirs.
  return Object.keys(game.tints).length ? GREY : TINTS[seat % TINTS.length];
}

/** A flag is named while it is true. @param {Counter[]} counters */
function counted(counters) {
  const shown = counters.filter(({ value }) => value !== false);
  return shown.map(({ name, value }) =>
    make("span", { className: "counter" }, name, ...(value === true ? [] : [" ", make("b", {}, String(value))])),
  );
}

export class Seats {
  /** @param {Game} game @param {Table} table @param {(seat: number) => void} visit */
  constructor(game, table, visit) {
    this.game = game;
    this.table = table;
    this.visit = visit;
    // The panels only grow during a game, so that the table does not jump with each move.
    new ResizeObserver(() => this.keepHeight()).observe(byId("players"));
    addEventListener("resize", () => this.reset());
  }

  keepHeight() {
    byId("players").style.minHeight = `${byId("players").getBoundingClientRect().height}px`;
  }

  reset() {
    byId("players").style.minHeight = "";
  }

  /** @param {TableState} state @param {Frame} frame */
  show(state, frame) {
    const list = byId("seats");
    list.dataset.players = state.seats.length;
    // A panel is kept, with the points that are rising from it and a finger that is on it.
    while (list.children.length > state.seats.length) list.lastChild.remove();
    for (const [number, seat] of state.seats.entries()) {
      const panel = list.children[number] ?? list.appendChild(make("button", { onclick: () => this.visit(number) }));
      const isActive = (frame.status === "over" ? frame.winners : frame.acting).includes(number);
      panel.dataset.seat = number;
      panel.style.setProperty("--tint", tintOf(this.game, seat, number));
      if (state === frame) panel.ariaCurrent = isActive ? "true" : null;
      const floaters = panel.querySelectorAll(".floater");
      for (const old of panel.querySelectorAll(":scope > span")) old.remove();
      (floaters[0] ?? panel.appendChild(new Text())).before(
        this.heading(seat, number, frame),
        this.things(seat, frame.sitters[number]),
      );
      panel.normalize();
    }
    byId("counters").replaceChildren(...counted(state.counters));
  }

  /** @param {Face} face @param {string} name */
  picture(face, name) {
    return make("img", { src: this.table.faces.picture(face), alt: name, title: name });
  }

  /** A seat that has one figure is shown by it. @param {Identity} seat */
  portrait({ figures }) {
    return figures.length === 1 && figures[0].number === undefined ? [this.picture(figures[0], "")] : [];
  }

  /** @param {Seat} seat @param {number} number @param {Frame} frame */
  heading(seat, number, frame) {
    const line = make("span", { className: "who" }, ...this.portrait(seat), make("strong", {}, seat.name));
    if (frame.together && !frame.acting.includes(number))
      line.append(make("span", { className: "chosen", role: "img", ariaLabel: say("has chosen") }, "✓"));
    if (seat.score) {
      const score = make("b", { title: say("Score") }, String(seat.score.total));
      score.dataset.score = String(seat.score.total);
      line.append(score);
    }
    return line;
  }

  /** @param {Seat} seat @param {string} sitter */
  things({ figures, holdings, counters }, sitter) {
    const chip = (/** @type {Face} */ face, /** @type {string} */ name, /** @type {unknown} */ count) =>
      make("span", { className: "holding" }, this.picture(face, name), make("b", {}, String(count ?? "")));
    const pawns = figures.filter(({ number }) => figures.length > 1 || number !== undefined);
    const held = holdings.flatMap(({ piece, name, count }) => {
      const face = this.table.pieces.get(`p:${piece}`);
      return face ? [chip(face, name, count)] : [];
    });
    const chips = [...pawns.map((figure) => chip(figure, figure.name, figure.number)), ...held];
    const bot = sitter === "human" ? [] : [make("i", {}, say("bot"))];
    return make("span", { className: "things" }, ...bot, ...chips, ...counted(counters));
  }
}
