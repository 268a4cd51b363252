// The search's dialog. Its library and its indexes are fetched when it first opens.

/** @import {IndexFile} from "./settings.js" */
/** @import {Found} from "./search-finder.js" */
import { Finder } from "./search-finder.js";
import { forget, goTo, remember, rememberedQuestion, showFoundPlace } from "./search-history.js";
import { snippet } from "./search-snippet.js";
import { address, say, site } from "./settings.js";

const MOST_OWN = 10;
const MOST_OTHERS = 6;
const RETRY_MILLISECONDS = 3000;
const PATIENCE_MILLISECONDS = 30_000;

/** @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {object} properties @param {...(Node | string)} children */
function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @type {Map<string, Promise<any>>} */
const loaded = new Map();

/** Loads a file once. After a failure, the next call tries again.
 * @template T @param {string} file @param {(url: string) => Promise<T>} load @returns {Promise<T>} */
function once(file, load) {
  const loading = loaded.get(file) ?? load(address(file));
  loaded.set(file, loading);
  loading.catch(() => loaded.delete(file));
  return loading;
}

/** @param {string} src */
function loadScript(src) {
  return new Promise((onload, onerror) => document.head.append(make("script", { src, onload, onerror })));
}

/** @param {IndexFile} indexFile */
function finderOf(indexFile) {
  return once(indexFile.file, async (url) => {
    const entries = fetch(url, { signal: AbortSignal.timeout(PATIENCE_MILLISECONDS) }).then((reply) =>
      reply.ok ? reply.json() : Promise.reject(new Error(`${url}: ${reply.status}`)),
    );
    return new Finder((await Promise.all([entries, once(site.library, loadScript)]))[0], indexFile);
  });
}

/** The results, best first, and the number of indexes that could not be loaded.
 * @param {IndexFile[]} indexFiles @param {string} question */
async function search(indexFiles, question) {
  const outcomes = await Promise.allSettled(indexFiles.map(finderOf));
  const found = outcomes.flatMap((each) => (each.status === "fulfilled" ? each.value.find(question) : []));
  found.sort((one, other) => other.named - one.named || other.score - one.score);
  return { found, failures: outcomes.filter((each) => each.status === "rejected").length };
}

/** @param {Found} found @param {() => void} close */
function item(found, close) {
  const { entry, indexFile } = found;
  const under = entry.under?.join(" › ");
  const kind = { rule: "", card: say("Card"), term: say("Glossary"), section: under, page: under }[entry.kind];
  const whose = indexFile.own || entry.kind === "page" || site.indexes.length === 1 ? "" : indexFile.name;
  const title = make("b", {}, entry.number ? `${entry.number} ${entry.title}` : entry.title);
  const note = make("small", {}, [whose, kind].filter(Boolean).join(" · "));
  const { content, place } = snippet(found);
  const link = make("a", { href: address(entry.url) }, title, " ", note, make("div", {}, content));
  link.classList.toggle("pk-only-picture", entry.kind === "card" && !entry.text);
  link.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation(); // a theme may follow links by itself
    close();
    goTo(link.href, place);
  };
  return make("li", {}, link);
}

/** @param {string} question @param {number} count @param {number} failures @param {boolean} hasOwnFailed */
function statusText(question, count, failures, hasOwnFailed) {
  if (hasOwnFailed || failures === site.indexes.length)
    return say("The search could not be loaded. Check your connection.");
  const part = failures ? say("Part of the search could not be loaded.") : "";
  if (!question.trim()) return "";
  if (count) return `${say("Results: %1").replace("%1", String(count))}${part && `. ${part}`}`;
  return part || say("Nothing found. Try other words.");
}

class SearchBox {
  turn = 0;
  retryTimer = 0;

  constructor() {
    const prompt = say("Ask a question, or give a rule's number");
    this.input = make("input", { type: "search", placeholder: prompt, ariaLabel: prompt, enterKeyHint: "search" });
    this.status = make("span", { role: "status" });
    this.retry = make("button", { type: "button", hidden: true, onclick: () => this.update() }, say("Try again"));
    this.results = make("div", {});
    this.results.dataset.results = "";
    const close = make("button", { type: "button", onclick: () => this.dialog.close() }, say("Close"));
    const parts = [make("search", {}, this.input, close), make("p", {}, this.status, this.retry), this.results];
    this.dialog = make("dialog", { className: "pk-search", ariaLabel: say("Search") }, ...parts);

    this.input.oninput = () => this.update();
    this.input.onchange = () => this.dialog.open && remember(this.input.value);
    this.input.onkeyup = (event) => {
      // On a phone this puts the keyboard away, to show the answers.
      if (event.key === "Enter" && this.input.value) this.results.querySelector("a")?.focus();
    };
    this.dialog.onclick = ({ target }) => target === this.dialog && this.dialog.close();
    this.dialog.onclose = () => this.dialog.open || forget();
    this.dialog.onkeydown = (event) => this.onKey(event);
    addEventListener("popstate", () => {
      const question = rememberedQuestion();
      if (question === undefined) this.dialog.close();
      else this.open(this.input.value || question);
    });
  }

  open(question = this.input.value) {
    this.input.value = question;
    remember(question);
    if (!this.dialog.open) this.dialog.showModal();
    this.input.select();
    this.update();
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const stops = [this.input, ...this.results.querySelectorAll("a")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    event.stopPropagation(); // a theme has keys of its own
    if (event.key === "Escape") this.dialog.close();
    if (!step) return;
    event.preventDefault();
    stops[stops.indexOf(/** @type {HTMLInputElement} */ (event.target)) + step]?.focus();
  }

  /** @param {Found[]} found */
  list(found) {
    return make("ol", {}, ...found.map((each) => item(each, () => this.dialog.close())));
  }

  /** The game's own results are shown first, as the other indexes may take longer to load. */
  async update() {
    const question = this.input.value;
    const turn = ++this.turn;
    clearTimeout(this.retryTimer);
    const [own, others] = [true, false].map((wanted) => site.indexes.filter((indexFile) => indexFile.own === wanted));
    const here = await search(own, question);
    if (turn !== this.turn) return;
    const first = here.found.slice(0, MOST_OWN);
    this.results.replaceChildren(this.list(first));
    this.results.scrollTop = 0;
    const elsewhere = await search(others, question);
    if (turn !== this.turn) return;
    const rest = elsewhere.found.slice(0, own.length ? MOST_OTHERS : MOST_OWN);
    const heading = own.length && rest.length ? [make("h2", {}, say("Elsewhere on this site"))] : [];
    this.results.append(...heading, this.list(rest));
    // The keyboard must be able to reach what scrolls sideways.
    for (const wide of this.results.querySelectorAll("table, pre"))
      if (wide.scrollWidth > wide.clientWidth) wide.setAttribute("tabindex", "0");
    const failures = here.failures + elsewhere.failures;
    this.status.textContent = statusText(question, first.length + rest.length, failures, here.failures > 0);
    this.retry.hidden = !failures || !this.status.textContent;
    this.results.dataset.results = question;
    // Offline, only the game that was visited is kept. Its results must not be redrawn under the reader.
    if (here.failures || (failures && !first.length && !rest.length))
      this.retryTimer = setTimeout(() => this.dialog.open && this.update(), RETRY_MILLISECONDS);
  }
}

export function addSearch() {
  if (!site.indexes.length) return;
  const box = new SearchBox();
  document.body.append(box.dialog);
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || /** @type {Element} */ (event.target).closest("input, textarea, select")) return;
    event.preventDefault();
    box.open();
  });

  const button = make("button", { type: "button", className: "pk-ask", ariaLabel: say("Search") });
  button.onclick = () => box.open();
  button.append(make("span", {}, say("Search")));
  // A theme may name the place for it. Otherwise it goes over the page's title.
  const place = document.querySelector("[data-pk-search]");
  if (place) document.querySelector(place.getAttribute("data-pk-search") ?? "")?.append(button);
  else document.querySelector("h1")?.before(button);

  showFoundPlace();
  const question = rememberedQuestion() ?? new URLSearchParams(location.search).get("q");
  if (question !== null) box.open(question);
}
