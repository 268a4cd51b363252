// The end of a game: who has won, why, and the parts of each score.

/** @import {Frame, Seat} from "../types.js" */
/** @import {Seats} from "./seats.js" */
import { byId, make, say } from "../dom.js";
import { tintOf } from "./seats.js";

/** @param {Frame} frame */
function verdict({ winners, seats }) {
  const names = winners.map((seat) => seats[seat].name).join(", ");
  return names ? say("The game is over. Won by %1.", names) : say("The game is over. Nobody wins.");
}

/** @param {Frame} frame */
export function resultOf(frame) {
  const result = make("b", {}, verdict(frame));
  result.dataset.winners = frame.winners.join(",");
  return result;
}

/** A game without scores is summed up by the players' counters and the numbers of their figures.
 * @param {Seat} seat @returns {[string, unknown][]} */
function entries({ score, counters, figures }) {
  if (score) return [...(score.parts.length > 1 ? score.parts : []), [say("Total"), score.total]];
  const numbered = figures.filter(({ number }) => number !== undefined);
  return [
    ...counters.map(({ name, value }) => /** @type {[string, unknown]} */ ([name, value === true ? "✓" : value])),
    ...numbered.map(({ name, number }) => /** @type {[string, unknown]} */ ([name, number])),
  ];
}

export function hideScoreSheet() {
  byId("result").hidden = true;
}

/** @param {Frame} frame @param {Seats} panels @param {string[]} sentences the last ones of the log */
export function showScoreSheet(frame, panels, sentences) {
  const columns = frame.seats.map((seat) => new Map(entries(seat)));
  const total = say("Total");
  const labels = [...new Set(columns.flatMap((column) => [...column.keys()]))];
  labels.sort((one, other) => Number(one === total) - Number(other === total));
  const heads = frame.seats.map((seat, number) => {
    const crown = frame.winners.includes(number) ? "★ " : "";
    const head = make("th", { scope: "col" }, ...panels.portrait(seat), crown + seat.name);
    head.style.setProperty("--tint", tintOf(panels.game, seat, number));
    return head;
  });
  const rows = labels.map((label) => {
    const cells = columns.map((column) => make("td", {}, String(column.get(label) ?? "–")));
    return make("tr", { className: label === total ? "total" : "" }, make("th", { scope: "row" }, label), ...cells);
  });
  byId("result").replaceChildren(
    make("button", { ariaLabel: say("Close"), onclick: hideScoreSheet }, "×"),
    make("h2", {}, verdict(frame)),
    make("p", {}, sentences.join(" ")),
    make("table", {}, make("tr", {}, make("td"), ...heads), ...rows),
  );
  byId("result").hidden = false;
}
