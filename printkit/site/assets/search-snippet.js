// Makes what a result shows of its entry: all of a short one, and the parts of a long one that match the question.

/** @import {Found, Match} from "./search-finder.js" */
/** A paragraph, item or row, with its own words. `marks` are those of the question.
 * @typedef {{element: Element, texts: Text[], letters: number, marks: Map<Element, Match>}} Part */
import { address } from "./settings.js";

const PARTS = "p, li, tr, dt, dd, pre";
// In letters: an entry that is shown whole, the parts that are shown of a longer one, and the lead-in to a match.
const WHOLE = 600;
const EXCERPT = 320;
const LEAD_IN = 80;
const MOST_PARTS = 5;

/** Returns the snippet, and the words of its best part if that is not the entry's first.
 * @param {Found} found @returns {{content: DocumentFragment, place: string}} */
export function snippet({ entry, matches }) {
  const template = Object.assign(document.createElement("template"), { innerHTML: entry.html });
  const { content } = template;
  if (!entry.html) content.append(Object.assign(document.createElement("p"), { textContent: entry.text }));
  // This is the page's own HTML, whose pictures are addressed from that page.
  for (const image of content.querySelectorAll("img"))
    image.src = new URL(image.getAttribute("src") ?? "", address(entry.url)).href;
  const parts = partsOf(content);
  if (content.textContent.length <= (entry.html ? WHOLE : EXCERPT)) {
    for (const part of parts) mark(part, matches);
    return { content, place: "" };
  }
  const places = new Map(parts.map((part) => [part, part.element.textContent]));
  for (const part of parts) mark(part, matches);
  // The title's words say which section is meant, and the others which part of it.
  const inTitle = new Set(matches(entry.title).map((match) => match.word));
  const chosen = bestParts(parts, inTitle);
  for (const part of chosen) shorten(part, inTitle);
  keepOnly(chosen, parts, content);
  return { content, place: (entry.html && chosen[0] !== parts[0] && places.get(chosen[0])) || "" };
}

/** A row is one part, whatever its cells hold, and so is a table whose cells span rows. @param {DocumentFragment} content */
function partsOf(content) {
  /** @type {Map<Element, Part>} */
  const parts = new Map();
  const walker = document.createTreeWalker(content, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = /** @type {Text} */ (walker.currentNode);
    const row = text.parentElement?.closest("tr");
    const table = row?.closest("table");
    const element = table?.querySelector("[rowspan]") ? table : (row ?? text.parentElement?.closest(PARTS));
    if (!element || !text.data.trim()) continue;
    /** @type {Part} */
    const part = parts.get(element) ?? { element, texts: [], letters: 0, marks: new Map() };
    part.texts.push(text);
    part.letters += text.length;
    parts.set(element, part);
  }
  return [...parts.values()];
}

/** @param {Part} part @param {Found["matches"]} matches */
function mark(part, matches) {
  for (const text of part.texts) {
    /** @type {[Element, Match][]} */
    const marks = [];
    for (const match of matches(text.data).reverse()) {
      const range = new Range();
      range.setStart(text, match.start);
      range.setEnd(text, match.end);
      marks.unshift([document.createElement("mark"), match]);
      range.surroundContents(marks[0][0]);
    }
    for (const [element, match] of marks) part.marks.set(element, match);
  }
}

/** The best first. A word counts for less the more parts have it. @param {Part[]} parts @param {Set<number>} ignored */
function bestParts(parts, ignored) {
  const worths = parts.map((part) => {
    const matches = [...part.marks.values()].filter((match) => !ignored.has(match.word));
    return new Map(matches.sort((one, other) => one.worth - other.worth).map((match) => [match.word, match.worth]));
  });
  const rarity = (/** @type {number} */ word) =>
    Math.log(1 + parts.length / worths.filter((each) => each.has(word)).length);
  const rarities = new Map(
    [...new Set(worths.flatMap((each) => [...each.keys()]))].map((word) => [word, rarity(word)]),
  );
  const scored = parts.map((part, index) => {
    const score = [...worths[index]].reduce((sum, [word, worth]) => sum + worth * (rarities.get(word) ?? 0), 0);
    return { part, score };
  });
  scored.sort((one, other) => other.score - one.score);
  const chosen = [];
  let letters = 0;
  for (const { part, score } of scored.slice(0, MOST_PARTS)) {
    if (letters >= EXCERPT || score < scored[0].score / 2) break;
    chosen.push(part);
    letters += part.letters;
  }
  return chosen;
}

/** Cuts a long paragraph down to the words around its matches. @param {Part} part @param {Set<number>} ignored */
function shorten({ element, letters, marks }, ignored) {
  if (letters <= EXCERPT || element.matches("tr, table, pre")) return;
  const words = element.textContent;
  const placed = [...marks]
    .filter(([, match]) => !ignored.has(match.word))
    .map(([mark, { word }]) => {
      const before = new Range();
      before.setStart(element, 0);
      before.setEndBefore(mark);
      return { at: before.toString().length, word };
    });
  const wordsFrom = (/** @type {number} */ start) =>
    new Set(placed.filter(({ at }) => at >= start && at < start + EXCERPT - LEAD_IN).map(({ word }) => word)).size;
  const best = placed.map(({ at }) => at).sort((one, other) => wordsFrom(other) - wordsFrom(one))[0] ?? 0;
  const start = best > LEAD_IN ? atSpace(words, best - LEAD_IN) : 0;
  const end = atSpace(words, start + EXCERPT);
  if (end < words.length) cut(element, end, "after");
  if (start) cut(element, start, "before");
}

/** The nearest space after a place, or the place itself in a script without spaces. @param {string} words @param {number} at */
function atSpace(words, at) {
  return at + Math.max(0, words.slice(at, at + 25).search(/\s|$/) % 25);
}

/** Replaces all of an element on one side of a letter by an ellipsis.
 * @param {Element} element @param {number} letter @param {"before" | "after"} side */
function cut(element, letter, side) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  let offset = letter;
  while (walker.nextNode() && offset > (walker.currentNode.nodeValue ?? "").length)
    offset -= (walker.currentNode.nodeValue ?? "").length;
  const range = new Range();
  range.selectNodeContents(element);
  range[side === "before" ? "setEnd" : "setStart"](walker.currentNode, offset);
  range.deleteContents();
  range.insertNode(new Text(side === "before" ? "…" : " …"));
}

/** A table keeps its header, and an item its number. @param {Part[]} chosen @param {Part[]} parts @param {DocumentFragment} content */
function keepOnly(chosen, parts, content) {
  const holdsChosen = (/** @type {Element | null} */ element) => chosen.some((part) => element?.contains(part.element));
  for (const list of content.querySelectorAll("ol"))
    for (const [index, item] of [...list.children].entries()) item.setAttribute("value", String(list.start + index));
  const known = new Set(parts.map((part) => part.element));
  for (const element of content.querySelectorAll(`${PARTS}, ul, ol, dl, table`)) {
    const isInsidePart = chosen.some((part) => part.element.contains(element)) && !known.has(element);
    const isHeader = element.closest("tr:not(:has(td))") && holdsChosen(element.closest("table"));
    if (!holdsChosen(element) && !isInsidePart && !isHeader) element.remove();
  }
}
