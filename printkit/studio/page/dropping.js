// Pictures and fonts that are dropped on the page or chosen, and what is dragged from the left onto the face.

import { ask, byId, counted, tell } from "./dom.js";
import { edit, selected, shown, state } from "./session.js";
import { partsAt } from "./stage/hits.js";
import { pointOf } from "./stage/stage.js";

/** @import {Part, Point} from "./types.js" */
/** A file, or the name of a picture in the game's folder. @typedef {File | string} Source */

export const DRAGGED = "application/x-printkit-element";
export const FONT_FILES = ".ttf,.otf,.woff,.woff2";
const MOST_BYTES = 50e6;

/** @param {string} accept @param {boolean} multiple @returns {Promise<File[]>} */
export function chooseFiles(accept, multiple = false) {
  const input = Object.assign(byId("files"), { accept, multiple, value: "" });
  input.click();
  return new Promise((done) => {
    input.onchange = () => done([...input.files]);
  });
}

/** @param {string} name the edit @param {Source} source @param {object} args */
export async function upload(name, source, args) {
  if (typeof source === "string") return edit(name, { ...args, name: source });
  if (source.size > MOST_BYTES) return tell(`'${source.name}' is larger than the limit of 50 MB; make it smaller`);
  const reader = new FileReader();
  reader.readAsDataURL(source);
  await new Promise((done) => reader.addEventListener("loadend", done));
  return edit(name, { ...args, name: source.name, data: String(reader.result ?? "").split(",")[1] ?? "" });
}

/** Letters and digits alone, so that `ember_fox.png` is the picture of Ember Fox. @param {string} name */
function folded(name) {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** The card that a file is named after, or -1. A part of a name must fit only one card. @param {Source} source */
function cardNamedBy(source) {
  const stem = folded((typeof source === "string" ? source : source.name).replace(/^.*\/|\.\w+$/g, ""));
  const titles = shown.cards.map(folded);
  const partly = titles.filter((title) => title && stem.length > 2 && (title.includes(stem) || stem.includes(title)));
  return titles.indexOf(titles.includes(stem) ? stem : partly.length === 1 ? partly[0] : "?");
}

/** @param {Source[]} sources @param {Part} [target] the picture to replace @param {Point} [centre] */
export async function addPictures(sources, target, centre) {
  const { face, size, component, card, kind } = shown;
  const place = { face, size, component, card, centre, element: target?.address };
  if (sources.length > 1 && shown.cards.length > 1 && kind !== "page") {
    const cards = sources.map(cardNamedBy);
    let placed = 0;
    for (const [index, source] of sources.entries()) {
      const args = { ...place, use: "card", card: cards[index], element: "" };
      if (cards[index] >= 0 && (await upload("add_picture", source, args)) === "") placed++;
      else if (cards[index] >= 0) return;
    }
    const left = sources
      .filter((_, index) => cards[index] < 0)
      .map((each) => (each instanceof File ? each.name : each));
    const advice = ` No card is named like ${left.slice(0, 5).join(", ")}; drop each of those on its own card.`;
    return tell(`${counted(placed, "picture")} went to the cards of the same name.${left.length ? advice : ""}`);
  }
  for (const source of sources) {
    const use = target ? "all" : await askForUse();
    if (use) await upload("add_picture", source, { ...place, use });
  }
}

function askForUse() {
  const background = "As the background";
  if (shown.cards.length < 2 || shown.kind === "page") {
    return ask("Where does this picture go?", { background, all: "As a picture that can be moved" });
  }
  const every = `every ${shown.kind}`;
  const own = `On “${shown.cards[shown.card]}” only`;
  const answers = { card: own, all: `On ${every}`, background: `${background} of ${every}` };
  // The first answer is the default, and a back is usually the same on all.
  const first = shown.sides[shown.side] === "Back" ? { background: "", all: "" } : undefined;
  return ask("Where does this picture go?", { ...first, ...answers });
}

/** @param {DragEvent} event */
async function drop(event) {
  event.preventDefault();
  if (!state.shown || !event.dataTransfer) return;
  const centre = byId("stage").contains(event.target) ? pointOf(event) : undefined;
  const dragged = event.dataTransfer.getData(DRAGGED);
  if (dragged) return centre && edit("add_element", { ...JSON.parse(dragged), centre });
  const files = [...event.dataTransfer.files];
  const fonts = files.filter((file) =>
    FONT_FILES.split(",").some((ending) => file.name.toLowerCase().endsWith(ending)),
  );
  const under = centre ? partsAt(centre) : [];
  const text = under.find((part) => part.kind === "text") ?? (selected?.kind === "text" ? selected : undefined);
  for (const font of fonts) {
    const refusal = await upload("add_font", font, { element: text?.address });
    if (refusal === "" && !text) tell(`${font.name} is now in the list of fonts.`);
  }
  // A background lies under every drop, so it is replaced only while it is selected.
  const isBackground = (/** @type {Part} */ { frame }) =>
    frame && frame[2] >= shown.size[0] && frame[3] >= shown.size[1];
  const target = under.find((part) => part.kind === "image" && (part === selected || !isBackground(part)));
  const pictures = files.filter((file) => !fonts.includes(file));
  await addPictures(pictures, target, centre);
}

export function acceptDrops() {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", drop);
}
