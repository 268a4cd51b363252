// The list of the games that this browser keeps, from which one is continued, saved to a file or deleted.

/** @import {Listed} from "../types.js" */
/** @import {Controller} from "../controller.js" */
import { ownGame } from "../address.js";
import { showDialog } from "../dialogs.js";
import { byId, make, say } from "../dom.js";

/** @param {string} name @param {string | undefined} text */
export function download(name, text) {
  if (!text) return;
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  make("a", { href, download: `${name}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Listed} game */
function described({ id, title, names, seats, moves, over, paper, played }) {
  const players = seats.map((who, seat) => {
    const name = names?.[seat] ?? say("Player %1", seat + 1);
    return who === "human" ? name : `${name} (${say("bot")})`;
  });
  const format = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short" });
  const facts = [
    id === ownGame() && say("open now"),
    over ? say("finished") : say("move %1", moves),
    paper && say("on paper"),
    played && new Date(played).toLocaleString(document.documentElement.lang, format),
  ];
  return [make("b", {}, title || players.join(", ")), make("small", {}, facts.filter(Boolean).join(" · "))];
}

/** @param {Controller} controller */
export async function showGames(controller) {
  const ask = controller.referee.ask.bind(controller.referee);
  const entry = (/** @type {Listed} */ game) => {
    const { id } = game;
    const save = async () => download(controller.game.id, (await ask({ do: "download", id })).text);
    const remove = async () => {
      if (confirm(say("Delete this game for good?"))) fill((await ask({ do: "remove", id })).games);
    };
    return make(
      "li",
      {},
      make("button", { value: id }, ...described(game)),
      make("button", { type: "button", onclick: save }, say("Save")),
      make("button", { type: "button", onclick: remove }, say("Delete")),
    );
  };
  const fill = (/** @type {Listed[]} */ games = []) =>
    byId("game-list").replaceChildren(...(games.length ? games.map(entry) : [make("li", {}, say("There are none."))]));
  fill((await ask({ do: "games" })).games);
  const id = await showDialog("games");
  if (id) controller.act({ do: "resume", id });
  else controller.idle();
}
