// What a site has besides its pages: the search, "Try it" on examples, and keeping a visited game for offline.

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

/** This page is kept at once. The rest of the game waits for a sign that someone is reading.
 * @param {string} list */
async function keepOffline(list) {
  const reading = new Promise((done) => {
    for (const name of ["scroll", "pointerdown", "keydown"]) addEventListener(name, done, { once: true });
  });
  await navigator.serviceWorker.register(address(site.worker));
  const worker = (await navigator.serviceWorker.ready).active;
  const loaded = performance.getEntriesByType("resource").map((entry) => entry.name);
  worker?.postMessage({ list: address(list), only: [location.href, ...loaded] });
  await reading;
  worker?.postMessage({ list: address(list) });
}

addSearch();
addEventListener("load", () => {
  if (site.play) addTryIt(site.play);
  // A browser may refuse, as in a private window. The site then works as any other does.
  if (site.offline && navigator.serviceWorker) keepOffline(site.offline).catch(() => {});
});
