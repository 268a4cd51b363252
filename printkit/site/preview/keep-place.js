// Keeps the reader's place when a page reloads: what was in view, the step of each example, and the open details.
// An edit may add or remove text above, so the place is noted by the page's own words, and not as a distance.

/**
 * @typedef {object} Place
 * @property {[string, number][]} landmarks Blocks by name, the nearest first, with their distances from the top.
 * @property {[string, string][]} steps Each example's id and step.
 * @property {[string, boolean][]} details
 */

const KEY = `printkit place ${location.pathname}`;
const BLOCKS = "h1, h2, h3, h4, h5, h6, p, li, tr, dt, dd, pre, summary, img, .pk-example";
const MOST_LANDMARKS = 200;
const content = document.querySelector("article") ?? document.body;

/** Names each element by its id, or by its section and its words. Repeated names are numbered.
 * @param {string} selector @returns {Map<string, Element>} */
function named(selector) {
  const found = new Map();
  const counts = new Map();
  let section = "";
  for (const element of content.querySelectorAll(`:is(h2, h3, h4, h5, h6)[id], ${selector}`)) {
    if (/^H\d$/.test(element.tagName)) section = element.id;
    if (!element.matches(selector) || element.parentElement?.closest(".pk-example")) continue;
    const words = element.getAttribute("alt") ?? element.textContent?.trim().slice(0, 80);
    const name = element.id || `${section} ${element.tagName} ${words}`;
    counts.set(name, (counts.get(name) ?? 0) + 1);
    found.set(`${name} ${counts.get(name)}`, element);
  }
  return found;
}

const examples = () => [.../** @type {NodeListOf<HTMLElement>} */ (content.querySelectorAll(".pk-example"))];
const detailsOf = (/** @type {Element} */ summary) => /** @type {HTMLDetailsElement} */ (summary.parentElement);

/** @returns {Place} */
function currentPlace() {
  const shown = [...named(BLOCKS)].filter(([, element]) => element.checkVisibility());
  /** @type {Place["landmarks"]} */
  const landmarks = shown.map(([name, element]) => [name, element.getBoundingClientRect().top]);
  // The eye is about a third of the way down the window.
  const distance = (/** @type {number} */ top) => Math.abs(top - innerHeight / 3);
  landmarks.sort((one, other) => distance(one[1]) - distance(other[1]));
  return {
    landmarks: scrollY ? landmarks.slice(0, MOST_LANDMARKS) : [],
    steps: examples().map((example) => [example.id, example.dataset.step ?? "0"]),
    details: [...named("details > summary")].map(([name, summary]) => [name, detailsOf(summary).open]),
  };
}

/** Finds what was noted of an element. One whose title was edited is known by its position.
 * @template T @param {[string, T][]} noted @param {string[]} names @param {number} index @returns {T | undefined} */
function notedFor(noted, names, index) {
  const byName = noted.find(([name]) => name === names[index]);
  return (byName ?? (noted.length === names.length ? noted[index] : undefined))?.[1];
}

/** @param {Place["details"]} noted */
function reopenDetails(noted) {
  const summaries = named("details > summary");
  for (const [index, summary] of [...summaries.values()].entries()) {
    detailsOf(summary).open = notedFor(noted, [...summaries.keys()], index) ?? detailsOf(summary).open;
  }
}

/** @param {Place["steps"]} noted */
function returnToSteps(noted) {
  const ids = examples().map((example) => example.id);
  for (const [index, example] of examples().entries()) {
    const steps = [.../** @type {NodeListOf<HTMLElement>} */ (example.querySelectorAll(".pk-step"))];
    steps[Math.min(Number(notedFor(noted, ids, index) ?? 0), steps.length - 1)].click();
  }
}

/** Holds the nearest landmark that is left where it was, while pictures load, until the reader moves.
 * @param {Place["landmarks"]} landmarks */
function holdInView(landmarks) {
  const blocks = named(BLOCKS);
  const [name, top] = landmarks.find(([name]) => blocks.get(name)?.checkVisibility()) ?? ["", 0];
  const landmark = blocks.get(name);
  if (!landmark) return scrollTo(0, 0);
  let held = scrollY;
  const align = () => {
    scrollBy({ top: landmark.getBoundingClientRect().top - top, behavior: "instant" });
    held = scrollY;
  };
  const resizes = new ResizeObserver(align);
  align();
  resizes.observe(content);
  const release = () => resizes.disconnect();
  for (const input of ["wheel", "pointerdown", "keydown"]) addEventListener(input, release, { passive: true });
  // The scroll bar sends no event but this. The browser's own corrections leave the landmark where it was.
  addEventListener("scroll", () => {
    if (scrollY !== held && Math.abs(landmark.getBoundingClientRect().top - top) > 1) release();
  });
}

function restore() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  /** @type {Place | null} */
  const place = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  if (place && navigation.type !== "navigate") {
    reopenDetails(place.details);
    returnToSteps(place.steps);
    holdInView(place.landmarks);
  }
  addEventListener("beforeunload", () => {
    sessionStorage.setItem(KEY, JSON.stringify(currentPlace()));
    history.scrollRestoration = "manual";
  });
}

// The play page has no article, and keeps its game by itself.
if (document.querySelector("article")) {
  // The examples get their controls on this event too.
  document.addEventListener("DOMContentLoaded", () => requestAnimationFrame(restore));
  addEventListener("load", () => setTimeout(() => Object.assign(history, { scrollRestoration: "auto" })));
}
