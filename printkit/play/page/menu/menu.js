// Starting, saving, opening and sharing games.

/** @import {Game, Request} from "../types.js" */
/** @import {Controller} from "../controller.js" */
import { showDialog, notify, showInWords } from "../dialogs.js";
import { byId, make, say } from "../dom.js";

const MOST_BYTES = 5_000_000;

/** @param {HTMLSelectElement} select @param {string[][]} options values with their words @param {unknown} chosen */
function fill(select, options, chosen) {
  select.replaceChildren(...options.map(([value, text]) => new Option(text, value, false, value === String(chosen))));
  if (select.parentElement) select.parentElement.hidden = options.length < 2;
  return select;
}

export class Menu {
  /** @param {Game} game @param {Controller} controller */
  constructor(game, controller) {
    this.game = game;
    this.controller = controller;
    for (const [id, name] of [
      ["home", "rules"],
      ["rules", "rules"],
      ["credits", "credits"],
    ]) {
      if (game.links[name]) byId(id).href = game.links[name];
    }
    byId("open-menu").onclick = async () => this.choose(await showDialog("menu"));
    byId("file").onchange = () => this.open();
  }

  /** @param {string} entry */
  async choose(entry) {
    const controller = this.controller;
    if (entry === "new" || entry === "seat") this.setUp(entry === "new");
    if (entry === "save") this.save();
    if (entry === "open") byId("file").click();
    if (entry === "link" || entry === "example") this.copy(entry);
    if (entry === "words") showInWords(controller.table);
    if (entry === "earlier" && !Object.keys(await controller.act({ do: "earlier" })).length) {
      notify(say("There is no previous game."));
    }
  }

  /** @param {boolean} isNew whether to start a game, or only to change the seats of this one */
  async setUp(isNew) {
    const [game, frame] = [this.game, this.controller.frame];
    const fields = byId("setup").querySelector("form").elements;
    /** @type {Record<string, string>} */
    const called = { random: say("Bot: careless"), greedy: say("Bot: quick"), search: say("Bot: strong") };
    const sitters = [["human", say("A person")], ...game.bots.map((bot) => [bot, called[bot] ?? bot])];
    const seats = () => [...byId("setup-seats").querySelectorAll("select")].map((select) => select.value);
    const seat = (/** @type {string[]} */ before) => {
      const rows = Array.from({ length: Number(fields.players.value) }, (_, n) => {
        const isBot = n && !game.free && !fields.companion.checked;
        const usual = isBot ? (game.bots.includes("greedy") ? "greedy" : "search") : "human";
        const name = isNew ? say("Player %1", n + 1) : (frame?.seats[n].name ?? "");
        return make("label", {}, name, " ", fill(document.createElement("select"), sitters, before[n] ?? usual));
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
    seat(frame?.seats.map(({ who }) => who) ?? []);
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
    if (!(await showDialog("setup"))) return this.controller.idle();
    /** @type {Request} */
    const request = { do: "seat", seats: seats(), companion: fields.companion.checked };
    const fresh = {
      do: "start",
      variant: fields.variant.value || null,
      expansions: chosen(),
      edition: Number(fields.edition.value),
      seed: null,
    };
    this.controller.act(isNew ? { ...request, ...fresh } : request);
  }

  async save() {
    const { text } = await this.controller.ask({ do: "save" });
    if (!text) return;
    const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    make("a", { href, download: `${this.game.id}.json` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  async open() {
    /** @type {File | undefined} */
    const file = byId("file").files[0];
    if (!file) return;
    const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
    byId("file").value = "";
    // Notepad may have saved it again.
    const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
    this.controller.act({ do: "open", saved: new TextDecoder(encoding).decode(bytes), name: file.name });
  }

  /** @param {"link" | "example"} what */
  async copy(what) {
    const fields = byId("copy").querySelector("form").elements;
    const last = this.controller.frame?.moves ?? 0;
    Object.assign(fields.first, { max: last, value: Math.max(1, last - 5) });
    Object.assign(fields.last, { max: last, value: last });
    const write = async () => {
      const stretch = what === "example" ? { first: Number(fields.first.value), last: Number(fields.last.value) } : {};
      const { text, error } = await this.controller.referee.ask({ do: what, ...stretch });
      fields.text.value = error ?? (what === "link" ? `${new URL(".", location.href).href}#game=${text}` : text);
      fields.copy.textContent = say("Copy");
    };
    fields.first.oninput = fields.last.oninput = write;
    fields.copy.onclick = async () => {
      fields.text.select();
      await navigator.clipboard?.writeText(fields.text.value).then(
        () => (fields.copy.textContent = say("Copied")),
        () => {},
      );
    };
    byId("stretch").hidden = what === "link";
    byId("copy-title").textContent =
      what === "link" ? say("A link to this position") : say("An example for a rules page");
    await write();
    await showDialog("copy");
    fields.text.value = "";
  }
}
