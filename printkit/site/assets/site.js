// What a site has besides its pages: the search, "Try it" on examples, and keeping visited games for offline.

import { addSearch } from "./search-box.js";
import { address, say, site } from "./settings.js";

/** @param {string} play */
function addTryIt(play) {
  for (const example of /** @type {NodeListOf<HTMLElement>} */ (
    document.querySelectorAll(".pk-example[data-example]:not([data-no-play])")
  )) {
    const link = Object.assign(document.createElement("a"), { className: "pk-try", textContent: say("Try it") });
    const aim = () => {
      const { example: name = "", moves = "0" } = example.dataset;
      link.href = `${address(play)}?${new URLSearchParams({ example: name, moves })}`;
    };
    example.addEventListener("pk-step", aim);
    aim();
    (example.querySelector(".pk-controls") ?? example).append(link);
  }
}

/** This page is kept at once. The rest of the game, and the home page, wait for a sign that someone is reading.
 * @param {string[]} lists */
async function keepOffline(lists) {
  const reading = new Promise((done) => {
    for (const name of ["scroll", "pointerdown", "keydown"]) addEventListener(name, done, { once: true });
  });
  await navigator.serviceWorker.register(address(site.worker));
  const worker = (await navigator.serviceWorker.ready).active;
  const loaded = performance.getEntriesByType("resource").map((entry) => entry.name);
  worker?.postMessage({ list: address(lists[0]), only: [location.href, ...loaded] });
  await reading;
  for (const list of lists) worker?.postMessage({ list: address(list) });
}

/** A game's list is stored last, so it is there only if all of the game is. */
async function listSavedGames() {
  const links = [];
  for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll("a[data-offline]"))) {
    if (!(await caches.match(address(link.dataset.offline ?? "")))) continue;
    link.after(Object.assign(document.createElement("mark"), { textContent: say("Saved on this device") }));
    links.push(Object.assign(document.createElement("a"), { href: link.href, textContent: link.dataset.name }));
  }
  if (!links.length) return;
  const sentence = Object.assign(document.createElement("p"), { className: "pk-saved" });
  sentence.append(say("These games are saved on this device, and work without a connection:"));
  sentence.append(...links.flatMap((link, index) => [index ? ", " : " ", link]));
  document.querySelector(".pk-games")?.before(sentence);
}

/** Most printers in these countries hold Letter paper. */
function choosePaper() {
  if (!/-(US|CA|MX|PH)$/i.test(navigator.language)) return;
  const inputs = document.querySelectorAll('.pk-downloads [data-choice="paper"][value="letter"]');
  for (const input of /** @type {NodeListOf<HTMLInputElement>} */ (inputs)) input.checked = true;
}

addSearch();
choosePaper();
for (const link of document.querySelectorAll("[data-ask]"))
  link.addEventListener("click", (event) => {
    const button = /** @type {HTMLElement | null} */ (document.querySelector(".pk-ask"));
    if (button) event.preventDefault();
    button?.click();
  });
addEventListener("load", () => {
  if (site.play) addTryIt(site.play);
  // A browser may refuse, as in a private window. The site then works as any other does.
  if (site.offline?.length && navigator.serviceWorker) keepOffline(site.offline).catch(() => {});
  listSavedGames().catch(() => {});
});
