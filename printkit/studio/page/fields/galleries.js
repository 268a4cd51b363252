// Choosing an icon, or a picture.

import { button, closePicker, make, openPicker } from "../dom.js";
import { chooseFiles } from "../dropping.js";
import { address, get } from "../requests.js";
import { columnsButton, lineInput, showText, textOf } from "./plain.js";

/** @import {Control, Port} from "./field.js" */

const MOST_PICTURES = 120;

/** @param {Element} anchor @param {string} what icon or picture @param {(words: string) => Promise<string[]>} search
 * @param {(name: string) => unknown} choose @param {HTMLElement[]} more */
function openGallery(anchor, what, search, choose, ...more) {
  const gallery = make("div", { className: `gallery ${what}s` });
  const words = make("input", { type: "search", placeholder: `Search the ${what}s`, ariaLabel: `Search the ${what}s` });
  const item = (/** @type {string} */ name) => {
    const each = button("", () => [closePicker(), choose(name)], { title: name, ariaLabel: name });
    each.append(make("img", { loading: "lazy", src: address(what, { name }), alt: "" }));
    return each;
  };
  const fill = async () => {
    const asked = words.value;
    const names = await search(asked);
    const nothing = asked ? `No ${what} has such a name.` : `The game's folder has no ${what}s yet.`;
    if (asked === words.value) gallery.replaceChildren(...(names.length ? names.map(item) : [make("p", {}, nothing)]));
  };
  words.oninput = fill;
  words.onkeydown = async ({ key }) => {
    if (key !== "Enter") return;
    await fill();
    gallery.querySelector("button")?.click();
  };
  openPicker(anchor, ...more, words, gallery);
  words.focus();
  fill();
}

/** @param {Element} anchor @param {(name: string) => unknown} choose */
export function pickIcon(anchor, choose) {
  openGallery(anchor, "icon", async (words) => (await get("icons", { words })).icons ?? [], choose);
}

/** @param {Element} anchor @param {(sources: (File | string)[]) => unknown} choose @param {boolean} several */
export function pickPicture(anchor, choose, several = false) {
  const all = get("pictures").then((reply) => /** @type {string[]} */ (reply.pictures ?? []));
  const search = async (/** @type {string} */ words) =>
    (await all).filter((name) => name.toLowerCase().includes(words.toLowerCase())).slice(0, MOST_PICTURES);
  const fromDisk = async () => {
    closePicker();
    choose(await chooseFiles("image/*", several));
  };
  const opener = button(several ? "Choose files…" : "Choose a file…", fromDisk, { className: "primary" });
  const advice = several ? [make("p", {}, "Several files go to the cards that they are named after.")] : [];
  openGallery(anchor, "picture", search, (name) => choose([name]), opener, ...advice);
}

/** @param {Port} port @param {(anchor: Element) => void} pick @returns {Control} */
function namingControl(port, pick) {
  const input = lineInput(port);
  const opener = button("Choose…", () => pick(opener), { ariaLabel: `${port.spec.label}: choose` });
  const nodes = [input, opener, ...(port.spec.takesColumns ? [columnsButton(port.set)] : [])];
  return { nodes, show: (value) => showText(input, textOf(value)) };
}

/** @param {Port} port */
export function iconControl(port) {
  return namingControl(port, (anchor) => pickIcon(anchor, port.set));
}

/** @param {Port} port */
export function pictureControl(port) {
  return namingControl(port, (anchor) => pickPicture(anchor, ([source]) => source && port.spec.usePicture?.(source)));
}
