// The search's dialog. Its library and its indexes are fetched when it first opens.

/** @import {IndexFile} from "./settings.js" */
/** @import {Entry, Finder, Found} from "./search-finder.js" */
import { address, say, site } from "./settings.js";

const MOST_OWN = 10;
const MOST_OTHERS = 6;
const EXCERPT = 220;

/** @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {object} properties @param {...(Node | string)} children */
function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @type {Promise<unknown> | undefined} */
let library;
/** @type {Map<IndexFile, Promise<Finder | null>>} */
const finders = new Map();

/** Null if it cannot be fetched, as another game's cannot when offline. @param {IndexFile} indexFile */
function finderOf(indexFile) {
  library ??= new Promise((onload, onerror) =>
    document.head.append(make("script", { src: address(site.library), onload, onerror })),
  );
  const entries = () => fetch(address(indexFile.file)).then((reply) => reply.json());
  const finder =
    finders.get(indexFile) ??
    // The finder takes the library as it loads, so it must come second.
    Promise.all([library.then(() => import("./search-finder.js")), entries()]).then(
      ([{ Finder }, entries]) => new Finder(entries, indexFile),
      () => null,
    );
  finders.set(indexFile, finder);
  return finder;
}

/** @param {IndexFile[]} indexFiles @param {string} question */
async function found(indexFiles, question) {
  const ready = await Promise.all(indexFiles.map(finderOf));
  return ready.flatMap((finder) => finder?.find(question) ?? []).sort((one, other) => other.score - one.score);
}

/** @param {Entry} entry @param {string} question */
function body(entry, question) {
  if (entry.html === undefined) {
    const places = (question.toLowerCase().match(/\S{4,}/g) ?? []).map((word) =>
      entry.text.toLowerCase().indexOf(word),
    );
    const start = entry.text.lastIndexOf(" ", Math.max(0, Math.max(...places) - 60)) + 1;
    return `${start ? "…" : ""}${entry.text.slice(start, start + EXCERPT)}${entry.text.length > start + EXCERPT ? "…" : ""}`;
  }
  // This is the page's own HTML, whose pictures are addressed from that page.
  const { content } = make("template", { innerHTML: entry.html });
  for (const image of content.querySelectorAll("img"))
    image.src = new URL(image.getAttribute("src") ?? "", address(entry.url)).href;
  return content;
}

/** @param {Found} result @param {string} question */
function item({ entry, indexFile }, question) {
  const kind = { rule: "", card: say("Card"), term: say("Glossary"), page: entry.under }[entry.kind];
  const whose = indexFile.own || entry.kind === "page" ? "" : indexFile.name;
  const title = make("b", {}, entry.number ? `${entry.number} ${entry.title}` : entry.title);
  const note = make("small", {}, [whose, kind].filter(Boolean).join(" · "));
  return make(
    "li",
    {},
    make("a", { href: address(entry.url) }, title, " ", note, make("div", {}, body(entry, question))),
  );
}

export function addSearch() {
  if (!site.indexes.length) return;
  const prompt = say("Ask a question, or give a rule's number");
  const input = make("input", { type: "search", placeholder: prompt, ariaLabel: prompt, enterKeyHint: "search" });
  const close = make("button", { type: "button", onclick: () => dialog.close() }, say("Close"));
  const form = make("search", {}, input, close);
  const [status, results] = [make("p", { role: "status" }), make("div", {})];
  const dialog = make("dialog", { className: "pk-search", ariaLabel: say("Search") }, form, status, results);
  results.dataset.results = "";

  let turns = 0;

  async function update() {
    const [question, turn] = [input.value, ++turns];
    const [own, others] = [true, false].map((wanted) => site.indexes.filter((indexFile) => indexFile.own === wanted));
    const first = (await found(own, question)).slice(0, MOST_OWN);
    if (turn !== turns) return;
    results.replaceChildren(make("ol", {}, ...first.map((result) => item(result, question))));
    results.scrollTop = 0;
    const rest = (await found(others, question)).slice(0, own.length ? MOST_OTHERS : MOST_OWN);
    if (turn !== turns) return;
    const heading = own.length && rest.length ? [make("h2", {}, say("Elsewhere on this site"))] : [];
    results.append(...heading, make("ol", {}, ...rest.map((result) => item(result, question))));
    const count = first.length + rest.length;
    status.textContent = !question.trim()
      ? ""
      : count
        ? say("Results: %1").replace("%1", String(count))
        : say("Nothing found. Try other words.");
    results.dataset.results = question;
  }

  function open() {
    if (!dialog.open) dialog.showModal();
    input.select();
    update();
  }

  input.oninput = update;
  input.onkeyup = (event) => {
    // On a phone this puts the keyboard away, to show the answers.
    if (event.key === "Enter" && input.value) results.querySelector("a")?.focus();
  };
  dialog.onclick = ({ target }) => {
    if (target === dialog || /** @type {Element} */ (target).closest("a")) dialog.close();
  };
  dialog.onkeydown = (event) => {
    const stops = [input, ...results.querySelectorAll("a")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    event.stopPropagation(); // a theme has keys of its own
    if (event.key === "Escape") dialog.close();
    if (!step) return;
    event.preventDefault();
    stops[stops.indexOf(/** @type {HTMLInputElement} */ (event.target)) + step]?.focus();
  };
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || /** @type {Element} */ (event.target).closest("input, textarea, select")) return;
    event.preventDefault();
    open();
  });

  const button = make("button", { type: "button", className: "pk-ask", ariaLabel: say("Search"), onclick: open });
  button.append(make("span", {}, say("Search")));
  // A theme may name the place for it. Otherwise it goes over the page's title.
  const [place, title] = [document.querySelector("[data-pk-search]"), document.querySelector("h1")];
  if (place) document.querySelector(place.getAttribute("data-pk-search") ?? "")?.append(button);
  else title?.before(button);
  document.body.append(dialog);
  const asked = new URLSearchParams(location.search).get("q");
  if (asked === null) return;
  input.value = asked;
  open();
}
