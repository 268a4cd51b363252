// What the page shows, and the edits that are on their way to the files.

import { tell } from "./dom.js";
import { get, post } from "./requests.js";

/** @import {Finding, Findings, Part, Schema, Shown, State} from "./types.js" */

const POLL_MILLISECONDS = 120;
// The whole deck is checked once the designer pauses, so that checking does not slow the face that is shown.
const PAUSE_MILLISECONDS = 250;
const GESTURE_MILLISECONDS = 1500;
export const BLEED_MM = 3;

/** @type {Schema} */
export const schema = await get("schema");
/** @type {State} */
export let state;
/** @type {Shown} */
export let shown;
/** @type {Findings} */
export let findings = { cards: {}, game: [] };
/** The selected element. @type {Part | undefined} */
export let selected;

export const view = {
  component: "",
  card: 0,
  side: 0,
  guides: true,
  /** "", or what a click on a board adds: space, route or link. */
  tool: "",
  /** A board's id, and the id of its selected space or route, or those of the two ends of a link.
   * @type {string[] | null} */
  space: null,
};

/** Counts the changes that came from elsewhere. An edit that was begun before one may mean something else now. */
export let era = 0;
/** `shown` is what undo goes back to.
 * @typedef {{name: string, args: object, gesture: string, shown: object, era: number, done: ((refusal: string) => void)[]}} Edit */
/** @type {Edit[]} */
const waiting = [];
let isSending = false;
let revision = "";
let loads = 0;
let pause = 0;
let wantedElement = /** @type {string | undefined} */ (undefined);
let gesture = { key: "", id: "", time: 0 };
const events = new EventTarget();

/** `change` is anything but new findings; `settle` follows once the designer has paused.
 * @param {"change" | "settle" | "saving"} name @param {() => void} listener */
export function on(name, listener) {
  events.addEventListener(name, listener);
}

/** @param {"change" | "settle" | "saving"} name */
export function announce(name = "change") {
  events.dispatchEvent(new Event(name));
}

export function isSaving() {
  return isSending;
}

/** @param {Part[]} parts @returns {Part[]} */
export function allParts(parts = shown?.parts ?? []) {
  return parts.flatMap((part) => [part, ...allParts(part.parts)]);
}

/** The element with those that hold it, the outermost first. @param {Part | undefined} part @returns {Part[]} */
export function lineage(part) {
  return part ? [...lineage(part.parent), part] : [];
}

/** @param {Part | undefined} part */
export function select(part) {
  selected = part;
  view.space = null;
  if (part) view.tool = "";
  announce();
}

/** @returns {Finding[]} */
export function findingsOf(card = shown.card) {
  return findings.cards[shown.component]?.[card] ?? [];
}

/** @param {Partial<typeof view>} change */
export function show(change) {
  Object.assign(view, change);
  return load();
}

export async function load() {
  const turn = ++loads;
  const { component, card, side } = view;
  const reply = await get("state", { component, card, side, bleed: view.guides ? BLEED_MM : 0 });
  if (turn !== loads || isSending) return;
  if (reply.refused) return tell(reply.refused);
  state = reply;
  if (state.revision !== revision) {
    era++;
    if (selected && state.shown) wantedElement = foundAgain(selected, state.shown);
  }
  revision = state.revision;
  if (state.shown) take(state.shown);
  announce();
  clearTimeout(pause);
  if (state.revision) pause = setTimeout(check, PAUSE_MILLISECONDS, turn);
}

/** Where an element is after another program has changed the files, or "" if that cannot be told.
 * @param {Part} part @param {Shown} next */
function foundAgain(part, next) {
  const list = part.address.replace(/\d+$/, "");
  const [before, after] = [shown, next].map(({ parts }) =>
    allParts(parts).filter((each) => each.address.replace(/\d+$/, "") === list),
  );
  const alike = after.filter((each) => JSON.stringify(each.values) === JSON.stringify(part.values));
  const same = alike.find((each) => each.address === part.address) ?? alike[0];
  return same?.address ?? (before.length === after.length ? part.address : "");
}

/** A face that is used twice has its elements twice, and the selection stays with the one that it was in.
 * @param {Shown} next */
function take(next) {
  shown = next;
  Object.assign(view, { component: next.component, card: next.card, side: next.side });
  for (const part of allParts()) for (const child of part.parts) child.parent = part;
  const wanted = wantedElement ?? selected?.address;
  const holders = (/** @type {Part | undefined} */ part) => String(lineage(part?.parent).map((each) => each.address));
  const same = allParts().filter((part) => part.address === wanted);
  selected = same.find((part) => holders(part) === holders(selected)) ?? same[0];
  if (wantedElement) view.tool = "";
  wantedElement = undefined;
}

/** @param {number} turn */
async function check(turn) {
  const reply = await get("findings");
  if (turn !== loads || isSending) return;
  if (reply.cards) findings = reply;
  announce("settle");
}

/** Saves an edit, after those before it. Gives "" once it is saved, or else the reason why it was not.
 *
 * Edits with the same `key` that follow closely are undone together, and `merge` joins two that are both waiting.
 * @param {string} name @param {object} args
 * @param {{key?: string, merge?: (earlier: any) => object, since?: number, quiet?: boolean}} [settings]
 * @returns {Promise<string>} */
export async function edit(name, args = {}, { key = "", merge, since = era, quiet = false } = {}) {
  const goesOn = key && key === gesture.key && Date.now() - gesture.time < GESTURE_MILLISECONDS;
  gesture = { key, id: goesOn ? gesture.id : key && String(Math.random()), time: Date.now() };
  const last = waiting.at(-1);
  const { component, card, side, space } = view;
  const shown = { component, card, side, space, element: selected?.address ?? "" };
  /** @type {string} */
  const refusal = await new Promise((done) => {
    if (goesOn && last?.gesture === gesture.id) {
      last.args = merge?.(last.args) ?? args;
      last.done.push(done);
    } else waiting.push({ name, args, gesture: gesture.id, shown, era: since, done: [done] });
    send();
  });
  if (refusal && !quiet) tell(refusal);
  return refusal;
}

async function send() {
  if (isSending) return;
  isSending = true;
  clearTimeout(pause);
  announce("saving");
  for (let next = waiting.shift(); next; next = waiting.shift()) {
    const known = next.era === era ? revision : "stale";
    const { name, args, gesture, shown } = next;
    const reply = await post("edit", { edit: name, with: args, gesture, shown, revision: known });
    revision = reply.revision ?? revision;
    const { element, leftOut, ...rest } = reply.show ?? {};
    if (leftOut !== undefined) {
      // The cards after it have new numbers now.
      era++;
      tell(`“${leftOut}” has no copies now, so it has left the deck. The button “left out” below brings it back.`);
    }
    wantedElement = element ?? wantedElement;
    Object.assign(view, rest);
    for (const done of next.done) done(reply.refused ?? "");
  }
  isSending = false;
  await load();
}

/** Notices what other programs have saved. */
export async function watch() {
  const before = state;
  const status = await get(".status");
  const isNews = status.version !== state?.version || status.problem !== state?.problem;
  if (status.stopped) tell(status.refused);
  else if (isNews && !isSending && state === before) await load();
  setTimeout(watch, status.stopped ? 3000 : POLL_MILLISECONDS);
}
