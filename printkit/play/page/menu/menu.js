// The menu, and opening and sharing games.

/** @import {Game} from "../types.js" */
/** @import {Controller} from "../controller.js" */
import { showDialog, showInWords } from "../dialogs.js";
import { byId, say } from "../dom.js";
import { download, showGames } from "./game-list.js";
import { showStartScreen } from "./new-game.js";

const MOST_BYTES = 5_000_000;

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
    for (const entry of document.querySelectorAll(".with-lessons"))
      entry.toggleAttribute("hidden", !game.lessons.length);
    byId("file").onchange = () => this.open();
  }

  /** @param {string} entry */
  async choose(entry) {
    const controller = this.controller;
    if (entry === "new" || entry === "seat") showStartScreen(controller, entry === "new");
    if (entry === "games") showGames(controller);
    if (entry === "lessons") controller.lessons.list();
    if (entry === "learn") controller.lessons.begin(0);
    if (entry === "save") download(this.game.id, (await controller.ask({ do: "save" })).text);
    if (entry === "open") byId("file").click();
    if (entry === "link" || entry === "example") this.copy(entry);
    if (entry === "words") showInWords(controller.table);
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
