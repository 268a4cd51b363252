// Gives the open search a step in the browser's history, so that Back closes it, and takes the reader to a result.

const PLACE = "printkit search place";
const LETTERS_COMPARED = 40;

/** The question of the search that this step of the history stands for, if it does. @returns {string | undefined} */
export const rememberedQuestion = () => history.state?.printkitSearch;

/** Adds the search's step, or notes the question in it. @param {string} question */
export function remember(question) {
  if (rememberedQuestion() !== undefined) return history.replaceState({ printkitSearch: question }, "");
  const [opened, closed] = [location.href, new URL(location.href)];
  // Otherwise the search would open again whenever the reader came back to this page.
  closed.searchParams.delete("q");
  history.replaceState(history.state, "", closed);
  history.pushState({ printkitSearch: question }, "", opened);
}

export function forget() {
  if (rememberedQuestion() !== undefined) history.back();
}

/** The result takes the search's step, so Back leads to the page as it was. `place` is words to show under its heading.
 * @param {string} address @param {string} place */
export function goTo(address, place) {
  const isHere = address.split("#")[0] === location.href.split("#")[0];
  history.replaceState(null, "");
  location.replace(address);
  if (isHere) requestAnimationFrame(() => show(place));
  else if (place) withStorage((storage) => storage.setItem(PLACE, place));
}

/** Shows the part of a long section that the last page's search found. */
export function showFoundPlace() {
  withStorage((storage) => {
    const place = storage.getItem(PLACE) ?? "";
    storage.removeItem(PLACE);
    // The browser scrolls to the heading first.
    addEventListener("load", () => requestAnimationFrame(() => show(place)));
  });
}

/** A browser that blocks cookies refuses this too. The link then leads to the heading. @param {(storage: Storage) => void} use */
function withStorage(use) {
  try {
    use(sessionStorage);
  } catch {}
}

/** @param {string} place */
function show(place) {
  const lettersOf = (/** @type {string} */ text) => text.replace(/\P{L}/gu, "").slice(0, LETTERS_COMPARED);
  const heading = document.querySelector(":target");
  document.querySelector(".pk-found")?.classList.remove("pk-found");
  if (!lettersOf(place) || !heading) return;
  const found = [...document.querySelectorAll("p, li, tr, dt, dd, pre")].find(
    (element) =>
      heading.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING &&
      lettersOf(element.textContent) === lettersOf(place),
  );
  if (!found) return;
  for (const details of document.querySelectorAll("details")) details.open ||= details.contains(found);
  found.classList.add("pk-found");
  if (found.getBoundingClientRect().bottom > innerHeight) found.scrollIntoView({ block: "center" });
}
