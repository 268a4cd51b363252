// Starts the page: with a game or a lesson that the address asks for, or the game that was last played, or a new one.

/** @import {Game} from "./types.js" */
import { numberAsked, ownGame, remember, requested } from "./address.js";
import { Controller } from "./controller.js";
import { notify } from "./dialogs.js";
import { animated, words } from "./dom.js";
import { Menu } from "./menu/menu.js";

async function begin() {
  const lesson = numberAsked("lesson");
  if (lesson && game.lessons[lesson - 1]) return controller.lessons.begin(lesson - 1);
  const request = requested();
  const reply = request && (await controller.act(request));
  if (reply?.frame) return;
  if (reply) remember(ownGame());
  const resumed = await controller.act({ do: "resume", id: ownGame() });
  if (reply?.error) notify(reply.error);
  else if (!resumed.frame && !resumed.error) menu.choose("new");
}

/** A browser may refuse, as in a private window. @param {string} keeper @param {string} list */
async function keepOffline(keeper, list) {
  await controller.referee.ask({ do: "ready" });
  await navigator.serviceWorker.register(keeper);
  (await navigator.serviceWorker.ready).active?.postMessage({ list: new URL(list, location.href).href });
}

/** @type {Game} */
const game = await (await fetch("game.json", { cache: "no-cache" })).json();
Object.assign(words, game.words);
document.body.classList.toggle("still", !animated);
const controller = new Controller(game, (entry) => menu.choose(entry));
/** @type {Menu} */
const menu = new Menu(game, controller);
addEventListener("hashchange", () => requested() && begin());
await begin();
if (game.engine.keeper) keepOffline(game.engine.keeper, game.engine.list ?? "").catch(() => {});
