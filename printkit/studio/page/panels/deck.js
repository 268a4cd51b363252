// The whole deck, small. Only the cards in view are drawn.

import { stepCard } from "../actions.js";
import { button, byId, closePicker, counted, labelOf, make, openPicker, rebuilt } from "../dom.js";
import { address, get } from "../requests.js";
import { edit, findings, findingsOf, selected, show, shown, state } from "../session.js";

/** @type {Set<HTMLElement>} */
const inView = new Set();
const observer = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      const item = /** @type {HTMLElement} */ (target);
      if (isIntersecting) refreshCard(item);
      inView[isIntersecting ? "add" : "delete"](item);
    }
  },
  { root: byId("deck"), rootMargin: "0px 150px" },
);
let scrolledTo = "";

/** @param {HTMLElement} item */
function refreshCard(item) {
  const card = Number(item.dataset.card);
  const { component, side } = shown;
  const picture = /** @type {HTMLImageElement} */ (item.firstElementChild);
  const source = address("card", { component, card, side, version: state.version });
  if (picture.getAttribute("src") !== source) picture.src = source;
  const found = findingsOf(card);
  item.dataset.problems = String(found.length || "");
  item.classList.toggle(
    "faulty",
    found.some((finding) => !finding.warning),
  );
  item.title = [shown.cards[card], ...found.map((finding) => finding.message)].join("\n");
}

function cardsWithProblems() {
  return Object.keys(findings.cards[shown.component] ?? {}).map(Number);
}

export function refreshDeck() {
  for (const item of inView) refreshCard(item);
  const { length } = cardsWithProblems();
  byId("next-problem").hidden = !length;
  byId("next-problem").textContent = `${counted(length, shown.kind)} with problems ›`;
}

/** @param {number} card */
function cardButton(card) {
  const item = button("", () => show({ card }));
  const picture = make("img", { alt: "", draggable: false });
  picture.style.aspectRatio = shown.size.join("/");
  item.dataset.card = String(card);
  item.append(picture, make("span"));
  observer.observe(item);
  return item;
}

export function drawDeck() {
  const { cards, card, component, kind, copies } = shown;
  const deck = byId("deck");
  deck.hidden = cards.length === 1 && kind !== "card";
  rebuilt(deck, [component, cards.length, kind === "page" || shown.size], () => {
    observer.disconnect();
    inView.clear();
    return cards.map((_, index) => cardButton(index));
  });
  for (const [index, item] of [...deck.children].entries()) {
    if (item.lastChild.textContent !== cards[index]) item.lastChild.textContent = cards[index];
    if (item.ariaCurrent !== String(index === card)) item.ariaCurrent = String(index === card);
  }
  if (scrolledTo !== `${component} ${card}`) {
    const item = deck.children[card];
    const [start, end] = [item.offsetLeft, item.offsetLeft + item.offsetWidth - deck.clientWidth];
    deck.scrollLeft = Math.max(end + 40, Math.min(deck.scrollLeft, start - 40));
  }
  scrolledTo = `${component} ${card}`;
  const printed = copies && copies !== cards.length ? ` (${copies} with copies)` : "";
  byId("position").textContent = `${labelOf(kind)} ${card + 1} of ${cards.length}${printed}`;
  byId("longest").hidden = kind === "page" || cards.length < 2;
  const { length } = Object.keys(shown.leftOut ?? {});
  Object.assign(byId("left-out"), { hidden: !length, textContent: `${length} left out…` });
  byId("add-card").hidden = byId("delete-card").hidden = kind === "page" || Boolean(shown.fixed);
  byId("add-card").textContent = `Add a ${kind}`;
  byId("delete-card").textContent = `Delete this ${kind}`;
}

byId("previous").onclick = () => stepCard(-1);
byId("next").onclick = () => stepCard(1);
byId("add-card").onclick = () => edit("add_card", { component: shown.component, card: shown.card });
byId("delete-card").onclick = () => edit("delete_card", { component: shown.component, card: shown.card });
byId("left-out").onclick = () => {
  const items = Object.entries(shown.leftOut ?? {}).map(([row, name]) =>
    button(name, () => [closePicker(), edit("restore_card", { component: shown.component, row: Number(row) })]),
  );
  const advice = make("p", {}, "These have a count of 0. Click one to print it again.");
  openPicker(byId("left-out"), advice, make("div", { className: "menu" }, ...items));
};
byId("longest").onclick = async () => {
  const element = selected ? { element: selected.address } : undefined;
  const { card } = await get("longest", { component: shown.component, face: shown.face, ...element });
  if (card !== undefined) show({ card });
};
byId("next-problem").onclick = () => {
  const cards = cardsWithProblems();
  show({ card: cards.find((card) => card > shown.card) ?? cards[0] });
};
