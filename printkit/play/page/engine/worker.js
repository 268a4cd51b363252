// Runs the engine, under Pyodide or through the local server, and keeps the game for the next visit.
// The moves hold every secret, so they are stored from here, and reach the page only when someone asks for them.

/** @import {Engine, Reply, Request, Stored} from "../types.js" */
import { startPython } from "./browser-python.js";
import { StoredGames } from "./stored-games.js";

/** @typedef {(request: Request) => Promise<Reply & {stored?: Stored, given?: string, changed?: boolean}>} Ask */

const BEGINNINGS = ["start", "open", "try", "lesson", "resume"];
const BY_A_PERSON = ["play", "handle", "set_up", "skip", "seat"];

/** @type {Promise<Ask>} */
let engine;
/** @type {StoredGames} */
let games;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let local = false;
/** The stored game that this tab plays, as it last wrote it. @type {{id: string, saved: string} | undefined} */
let own;
/** An example, or what changed rules have left of a game, is stored only once someone plays on. */
let isTrial = false;

/** @returns {Promise<Ask>} */
async function onServer() {
  const address = `/engine?${crypto.randomUUID()}`;
  const headers = { "Content-Type": "application/json" };
  return async (request) => (await fetch(address, { method: "POST", headers, body: JSON.stringify(request) })).json();
}

/** @param {Engine} where @param {string} page @returns {Promise<Ask>} */
async function inBrowser(where, page) {
  const answer = await startPython(where, page);
  return async (request) => JSON.parse(answer(JSON.stringify(request)));
}

/** The game that the command line gave, or the one with this id, or else the last that is no example.
 * @param {unknown} id @returns {Promise<[string | undefined, Stored] | undefined>} */
async function gameToResume(id) {
  const given = local && (await (await engine)({ do: "given" })).given;
  if (given) return [undefined, { saved: given }];
  const all = await games.all();
  return all.find(([each]) => each === id) ?? all.find(([, record]) => !record.example);
}

/** @param {Request} request @returns {Promise<Reply>} */
async function play(request) {
  const [id, record] = (request.do === "resume" && (await gameToResume(request.id))) || [];
  if (request.do === "resume" && !record) return {};
  const { stored, changed, ...reply } = await (await engine)(record ? { do: "resume", record } : request);
  if (reply.frame && BEGINNINGS.includes(request.do)) {
    isTrial = Boolean(changed) || request.do === "try";
    // A file or a link that is opened twice is one game.
    const twin = request.do === "open" && (await games.all()).find(([, { saved }]) => saved === stored?.saved);
    const [ownId, known] = twin || (changed ? [] : [id, record]);
    own = ownId && known ? { id: ownId, saved: known.saved } : undefined;
  }
  if (!stored) return reply;
  isTrial &&= !BY_A_PERSON.includes(request.do);
  if (isTrial) return { ...reply, id };
  try {
    own = { id: await games.write(stored, own), saved: stored.saved };
    return { ...reply, id: own.id, is_example: Boolean(stored.example) };
  } catch {
    return { ...reply, unsaved: true, is_example: Boolean(stored.example) };
  }
}

/** @param {Request} request @returns {Promise<Reply>} */
async function handle(request) {
  if (request.do === "ready") return engine.then(() => ({}));
  if (request.do === "download") return { text: new Map(await games.all()).get(String(request.id))?.saved };
  if (request.do === "remove") await games.remove(String(request.id));
  return ["games", "remove"].includes(request.do) ? { games: await games.list() } : play(request);
}

self.onmessage = ({ data: request }) => {
  if (request.do === "load") {
    [games, local] = [new StoredGames(request.page), Boolean(request.engine.local)];
    engine = local ? onServer() : inBrowser(request.engine, request.page);
    engine.catch(() => {}); // told with the first request
    return;
  }
  queue = queue
    .then(() => handle(request))
    .catch((error) => ({ error: `The engine cannot be reached (${String(error.message).trim().split("\n").pop()}).` }))
    .then((reply) => self.postMessage(reply));
};
