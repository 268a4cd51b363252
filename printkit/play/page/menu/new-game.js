// The start screen: how many play, who takes which seat, and with what.

/** @import {Identity, Request} from "../types.js" */
/** @import {Controller} from "../controller.js" */
import { showDialog } from "../dialogs.js";
import { byId, make, say } from "../dom.js";
import { tintOf } from "../panels/seats.js";

/** @param {HTMLSelectElement} select @param {string[][]} options values with their words @param {unknown} chosen */
function fill(select, options, chosen) {
  select.replaceChildren(...options.map(([value, text]) => new Option(text, value, false, value === String(chosen))));
  if (select.parentElement) select.parentElement.hidden = options.length < 2;
  return select;
}

/** A seat's number, with its colour, its figure and its role if the rules have settled them.
 * @param {Controller} controller @param {Identity | undefined} role @param {number} seat */
function roleOf({ game, seats }, role, seat) {
  const number = say("Player %1", seat + 1);
  const name = role && role.name !== number ? [make("b", {}, role.name), make("small", {}, number)] : [number];
  const element = make("span", { className: "role" }, ...(role ? seats.portrait(role) : []), make("span", {}, ...name));
  if (role?.tint) element.style.setProperty("--tint", tintOf(game, role, seat));
  return element;
}

/** @param {Controller} controller @param {boolean} isNew whether to start a game, or to change the seats of this one */
export async function showStartScreen(controller, isNew) {
  const { game } = controller;
  // In a lesson, the learner has taken every seat.
  const frame = isNew && controller.frame?.lesson ? undefined : controller.frame;
  const fields = byId("setup").querySelector("form").elements;
  /** @type {Record<string, string>} */
  const called = { random: say("Bot: careless"), greedy: say("Bot: quick"), search: say("Bot: strong") };
  const sitters = [["human", say("A person")], ...game.bots.map((bot) => [bot, called[bot] ?? bot])];
  const seats = () => [...byId("setup-seats").querySelectorAll("select")].map((select) => select.value);
  const seat = (/** @type {string[]} */ before) => {
    const rows = Array.from({ length: Number(fields.players.value) }, (_, n) => {
      const isBot = n && !game.free && !fields.companion.checked;
      const usual = isBot ? (game.bots.includes("greedy") ? "greedy" : "search") : "human";
      const role = isNew || !frame ? game.roles[fields.players.value]?.[n] : frame.seats[n];
      const select = fill(document.createElement("select"), sitters, before[n] ?? usual);
      return make("label", {}, roleOf(controller, role, n), " ", select);
    });
    byId("setup-seats").replaceChildren(...rows);
  };
  const variants = () => {
    const known = Object.entries(game.editions[fields.edition.value].variants);
    const named = known.map(([name, text]) => [name, `${name.replaceAll("-", " ")}: ${text}`]);
    fill(fields.variant, [["", say("The usual game")], ...named], frame?.variant ?? "");
  };
  const chosen = () => [...byId("setup-expansions").querySelectorAll("input:checked")].map((box) => box.value);
  const counts = (/** @type {unknown} */ wanted) => {
    const known = game.editions[fields.edition.value].expansions;
    const limits = [game.players, ...chosen().map((name) => known[name].players)].flat();
    const [least, most] = [Math.min(...limits), Math.max(...limits)];
    const numbers = Array.from({ length: most - least + 1 }, (_, n) => [String(least + n), String(least + n)]);
    fill(fields.players, numbers, wanted ?? game.players[0]);
  };
  const expansions = () => {
    const boxes = Object.entries(game.editions[fields.edition.value].expansions).map(([value, { name }]) => {
      const box = document.createElement("input");
      Object.assign(box, { type: "checkbox", value, checked: frame?.expansions.includes(value) });
      return make("label", { className: "tick" }, box, " ", say("With %1", name));
    });
    byId("setup-expansions").replaceChildren(...boxes);
  };
  const recount = () => {
    counts(fields.players.value);
    seat(seats());
  };
  fill(
    fields.edition,
    Object.keys(game.editions).map((number) => [number, number]),
    frame?.edition ?? game.newest,
  );
  fields.companion.checked = frame?.companion ?? false;
  variants();
  expansions();
  counts(frame?.seats.length);
  seat(frame?.sitters ?? []);
  fields.players.onchange = () => seat(seats());
  fields.companion.onchange = () => fields.companion.checked && seat([]);
  byId("setup-expansions").onchange = recount;
  fields.edition.onchange = () => {
    variants();
    expansions();
    recount();
  };
  byId("setup").classList.toggle("seats-only", !isNew);
  byId("setup-title").textContent = isNew ? say("New game") : say("Change who plays");
  const answer = await showDialog("setup");
  if (answer !== "go") return answer ? controller.menu(answer) : controller.idle();
  /** @type {Request} */
  const request = { do: "seat", seats: seats(), companion: fields.companion.checked };
  const fresh = {
    do: "start",
    variant: fields.variant.value || null,
    expansions: chosen(),
    edition: Number(fields.edition.value),
    seed: null,
  };
  controller.act(isNew ? { ...request, ...fresh } : request);
}
