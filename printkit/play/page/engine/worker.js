// Runs the engine, under Pyodide or through the local server, and keeps the game for the next visit.
// The moves hold every secret, so they are stored from here, and reach the page only when someone asks for them.

/** @import {Engine, Reply, Request} from "../types.js" */
import { startPython } from "./browser-python.js";

/** @typedef {{saved: string, companion: boolean}} Stored */
/** @typedef {(request: Request) => Promise<Reply & {stored?: Stored, given?: string}>} Ask */

/** @type {Promise<Ask>} */
let engine;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let page = "";
let local = false;

/** @returns {Promise<Ask>} */
async function onServer() {
  const address = `/engine?${crypto.randomUUID()}`;
  const headers = { "Content-Type": "application/json" };
  return async (request) => (await fetch(address, { method: "POST", headers, body: JSON.stringify(request) })).json();
}

/** @param {Engine} where @returns {Promise<Ask>} */
async function inBrowser(where) {
  const answer = await startPython(where, page);
  return async (request) => JSON.parse(answer(JSON.stringify(request)));
}

/** @param {IDBRequest} request @returns {Promise<any>} */
function result(request) {
  return new Promise((done, fail) => Object.assign(request, { onsuccess: () => done(request.result), onerror: fail }));
}

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/** Reads the game in a slot, or writes it. A browser that stores nothing still plays.
 * @param {"current" | "previous"} slot @param {Stored} [game] @returns {Promise<Stored | undefined>} */
async function storedGame(slot, game) {
  try {
    if (!database) {
      const opening = indexedDB.open("printkit", 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("games");
      database = result(opening);
    }
    const change = (await database).transaction("games", game ? "readwrite" : "readonly", { durability: "relaxed" });
    const [games, key] = [change.objectStore("games"), `${new URL(page).pathname} ${slot}`];
    const done = result(game ? games.put(game, key) : games.get(key));
    change.commit();
    return await done;
  } catch {
    return undefined;
  }
}

/** @param {Request} request @returns {Promise<Reply>} */
async function handle(request) {
  if (request.do === "resume" && !local && !(await storedGame("current"))) return {};
  const ask = await engine;
  if (request.do === "ready") return {};
  let replaces = ["start", "open", "try", "earlier"].includes(request.do);
  if (request.do === "resume" || request.do === "earlier") {
    const given = local && request.do === "resume" && (await ask({ do: "given" })).given;
    const kept = given ? { saved: given } : await storedGame(request.do === "resume" ? "current" : "previous");
    if (!kept) return {};
    replaces ||= Boolean(given);
    request = { do: "resume", ...kept };
  }
  const { stored, ...reply } = await ask(request);
  if (stored) {
    const before = (replaces || reply.notice) && (await storedGame("current"));
    if (before && JSON.parse(before.saved).moves.length) await storedGame("previous", before);
    await storedGame("current", stored);
  }
  return reply;
}

self.onmessage = ({ data: request }) => {
  if (request.do === "load") {
    [page, local] = [request.page, Boolean(request.engine.local)];
    engine = local ? onServer() : inBrowser(request.engine);
    engine.catch(() => {}); // told with the first request
    return;
  }
  queue = queue
    .then(() => handle(request))
    .catch((error) => ({ error: `The engine cannot be reached (${String(error.message).trim().split("\n").pop()}).` }))
    .then((reply) => self.postMessage(reply));
};
