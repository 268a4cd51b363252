// What the address asks for, and which game this tab holds, so that a reload goes on with it.

/** @import {Request} from "./types.js" */

/** @param {string} name */
export function numberAsked(name) {
  const text = new URLSearchParams(location.search).get(name) ?? "";
  return /^-?\d{1,15}$/.test(text) ? Number(text) : null;
}

/** @returns {Request | undefined} */
export function requested() {
  const query = new URLSearchParams(location.search);
  if (location.hash.startsWith("#game=")) return { do: "open", link: location.hash.slice("#game=".length) || "-" };
  if (query.has("example") && !ownGame())
    return { do: "try", example: query.get("example"), moves: numberAsked("moves") ?? 0 };
  if (!query.has("seats")) return undefined;
  return {
    do: "start",
    seats: (query.get("seats") ?? "").split(",").map((name) => name.trim().toLowerCase()),
    variant: query.get("variant") || null,
    expansions: (query.get("expansions") ?? "").split(",").filter(Boolean),
    edition: numberAsked("edition"),
    seed: numberAsked("seed"),
    companion: query.has("companion"),
  };
}

/** The id of the stored game that this tab holds. @returns {string | undefined} */
export function ownGame() {
  return history.state?.game;
}

/** What the address says of an example. It stays while that is played, as the plain address is for one's own game.
 * @returns {Record<string, string>} */
export function exampleAsked() {
  const query = new URLSearchParams(location.search);
  return query.has("example") ? { example: query.get("example") ?? "", moves: query.get("moves") ?? "0" } : {};
}

/** Replaces what the address asked for. @param {string | undefined} game @param {Record<string, string>} [asked] */
export function remember(game, asked = {}) {
  const pace = new URLSearchParams(location.search).get("pace");
  const query = String(new URLSearchParams(pace === null ? asked : { ...asked, pace }));
  const address = location.pathname + (query && `?${query}`);
  if (game !== ownGame() || address !== location.pathname + location.search + location.hash)
    history.replaceState({ game }, "", address);
}
