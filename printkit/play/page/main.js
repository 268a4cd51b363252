// Starts the page: a game that the address asks for, or the one that was last played, or a new one.

/** @import {Game, Request} from "./types.js" */
import { notify } from "./dialogs.js";
import { Controller } from "./controller.js";
import { animated, words } from "./dom.js";
import { Menu } from "./menu/menu.js";

/** @returns {Request | undefined} */
function requested() {
  const query = new URLSearchParams(location.search);
  const whole = (/** @type {string} */ name) =>
    /^-?\d{1,15}$/.test(query.get(name) ?? "") ? Number(query.get(name)) : null;
  if (location.hash.startsWith("#game="))
    return { do: "open", link: location.hash.slice("#game=".length) || "-", name: "link" };
  if (query.has("example")) return { do: "try", example: query.get("example"), moves: whole("moves") ?? 0 };
  if (!query.has("seats")) return undefined;
  const seats = (query.get("seats") ?? "").split(",").map((name) => name.trim().toLowerCase());
  const variant = query.get("variant") || null;
  return {
    do: "start",
    seats,
    variant,
    expansions: (query.get("expansions") ?? "").split(",").filter(Boolean),
    edition: whole("edition"),
    seed: whole("seed"),
    companion: query.has("companion"),
  };
}

async function begin() {
  const request = requested();
  const reply = request && (await controller.act(request));
  // A reload should go on with the game, and not start it again.
  const pace = new URLSearchParams(location.search).get("pace");
  history.replaceState(null, "", location.pathname + (pace === null ? "" : `?${new URLSearchParams({ pace })}`));
  if (reply?.frame) return;
  const resumed = await controller.act({ do: "resume" });
  if (reply?.error) notify(reply.error);
  else if (!resumed.frame && !resumed.error) menu.setUp(true);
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
const controller = new Controller(game, () => menu.setUp(true));
/** @type {Menu} */
const menu = new Menu(game, controller);
addEventListener("hashchange", () => requested() && begin());
await begin();
if (game.engine.keeper) keepOffline(game.engine.keeper, game.engine.list ?? "").catch(() => {});
