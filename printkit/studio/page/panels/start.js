// The first page, when there is no game folder yet: choose a look, and the folder is made.

import { button, byId, fillSelect, labelOf, make, rebuilt, tell } from "../dom.js";
import { get, post } from "../requests.js";
import { load } from "../session.js";

/** @import {Offer} from "../types.js" */

/** @param {Offer} offer */
export function drawStart(offer) {
  rebuilt(byId("start"), offer, () => page(offer));
}

/** @param {Offer} offer */
function page({ name, sources, sizes, starters, folders }) {
  const title = make("input", { value: name });
  const source = fillSelect(
    make("select"),
    sources.map((each) => [each.name]),
    sources[0].name,
  );
  const size = fillSelect(
    make("select"),
    Object.entries(sizes).map(([id, words]) => [id, `${labelOf(id)}, ${words}`]),
    "poker",
  );
  const places = folders.map(({ path, copies }, index) => [
    String(index),
    copies ? `${path} (a new folder, with a copy of your file)` : path,
  ]);
  const folder = fillSelect(make("select"), places, "0");
  const rulebook = make("input", { type: "checkbox" });
  const looks = make("div", { className: "designs" });
  const notes = make("pre");
  const label = (/** @type {string} */ text, /** @type {HTMLElement} */ control) =>
    make("label", {}, make("span", {}, text), control);

  /** @param {string} text @param {Record<string, string>} choice @param {string} about */
  function design(text, choice, about = "") {
    const pictures = make("span", { className: "cards" });
    const item = button("", async () => {
      byId("start").inert = true;
      const settings = { name: title.value, folder: folder.value, rulebook: rulebook.checked };
      const reply = await post("start", { ...choice, ...settings });
      byId("start").inert = false;
      if (reply.refused) tell(reply.refused);
      else load();
    });
    item.append(pictures, make("b", {}, text), make("small", {}, about));
    get("design", choice).then((reply) => {
      if (choice.source) notes.textContent = reply.refused ?? reply.notes.join("\n");
      const drawings = (reply.cards ?? []).map(
        (/** @type {string} */ svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`,
      );
      const blank = make("span", { className: "blank" });
      pictures.append(
        ...(choice.theme === "blank"
          ? [blank]
          : drawings.map((/** @type {string} */ src) => make("img", { src, alt: "" }))),
      );
    });
    return item;
  }

  function drawLooks() {
    const { themes } = sources[source.selectedIndex];
    const choice = { source: source.value, size: size.value };
    size.disabled = !themes.length;
    const about = (/** @type {string} */ theme) => (theme === "blank" ? "Place everything yourself" : "");
    const designs = themes.map((theme) => design(labelOf(theme), { ...choice, theme }, about(theme)));
    looks.replaceChildren(...(themes.length ? designs : [design("As they are", choice)]));
  }

  source.onchange = size.onchange = drawLooks;
  drawLooks();
  const games = starters.map((starter) => design(starter.name, { starter: starter.id }, starter.summary));
  return [
    make("h1", {}, "Start a game"),
    make(
      "div",
      { className: "settings" },
      label("Its name", title),
      label("Cards from", source),
      label("Card size", size),
      label("Keep it in", folder),
      make("label", {}, rulebook, " Also start a rulebook, with a setup and an example"),
    ),
    make("h2", {}, "Choose a look. You can change every part of it afterwards."),
    looks,
    notes,
    ...(games.length
      ? [make("h2", {}, "Or start from a small, complete game"), make("div", { className: "designs" }, ...games)]
      : []),
  ];
}
