// Helpers for the page. All text from a game goes in as text, through `make`.

import { byId, make, shape } from "../../play/page/dom.js";

export { byId, make };

/** @typedef {[string, Record<string, string | number>]} Mark a tag of SVG, and its attributes */

/** Makes these the children. Those that are there already are changed, and not replaced under the pointer.
 * @param {Element} parent @param {Mark[]} marks */
export function drawMarks(parent, marks) {
  for (const [index, [tag, attributes]] of marks.entries()) {
    const old = parent.children[index];
    if (old?.tagName === tag)
      for (const [name, value] of Object.entries(attributes)) old.setAttribute(name, String(value));
    else parent.insertBefore(shape(tag, attributes), old ?? null);
  }
  while (parent.children.length > marks.length) parent.lastElementChild?.remove();
}

/** @param {string} text @param {() => unknown} act @param {Partial<HTMLButtonElement>} [more] */
export function button(text, act, more = {}) {
  return make("button", { type: "button", onclick: act, ...more }, text);
}

/** One of a row of buttons. @param {string} text @param {boolean} isOn @param {() => unknown} act */
export function toggle(text, isOn, act) {
  return button(text, act, { ariaPressed: String(isOn) });
}

/** @param {HTMLSelectElement} select @param {string[][]} options values with their labels @param {string} value */
export function fillSelect(select, options, value) {
  rebuilt(select, options, () => options.map(([value, label]) => make("option", { value }, label ?? value)));
  select.value = value;
  return select;
}

/** @type {WeakMap<Element, string>} */
const signatures = new WeakMap();

/** Replaces the children only if they would differ, so that a redraw takes neither the focus nor a click.
 * @param {Element} parent @param {unknown} signature @param {() => (Node | string)[]} build */
export function rebuilt(parent, signature, build) {
  const text = JSON.stringify(signature);
  if (signatures.get(parent) === text) return;
  signatures.set(parent, text);
  parent.replaceChildren(...build());
}

/** A key or an id as a label. @param {string} name */
export function labelOf(name) {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll("-", " ");
}

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : noun.endsWith("x") ? "es" : "s"}`;
}

let messageTimer = 0;

/** Says something for as long as it takes to read. @param {string} text */
export function tell(text) {
  const message = byId("message");
  message.textContent = text.charAt(0).toUpperCase() + text.slice(1);
  message.showPopover();
  clearTimeout(messageTimer);
  messageTimer = setTimeout(() => message.hidePopover(), 3000 + 50 * text.length);
}

/** Gives the key of the answer, or "" if the question is closed. With a `field`, Enter gives the first answer.
 * @param {string} question @param {Record<string, string>} answers @param {HTMLElement} [field]
 * @returns {Promise<string>} */
export function ask(question, answers, field) {
  const dialog = byId("question");
  const buttons = Object.entries({ ...answers, "": "Cancel" }).map(([value, text], index) =>
    make("button", { value, className: index ? "" : "primary" }, text),
  );
  const heading = make("h2", { id: "question-text" }, question);
  dialog.setAttribute("aria-labelledby", heading.id);
  dialog.replaceChildren(make("form", { method: "dialog" }, heading, field ?? "", make("div", {}, ...buttons)));
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((answer) => dialog.addEventListener("close", () => answer(dialog.returnValue), { once: true }));
}

/** @param {string} question @param {string} action */
export async function askForName(question, action) {
  const input = make("input", { ariaLabel: question });
  return (await ask(question, { yes: action }, input)) && input.value.trim();
}

/** Opens the one pop-up panel beside a button. @param {Element} anchor @param {(Node | string)[]} content */
export function openPicker(anchor, ...content) {
  const picker = byId("picker");
  picker.replaceChildren(...content);
  picker.showPopover();
  const near = anchor.getBoundingClientRect();
  const left = near.left > innerWidth / 2 ? near.right - picker.offsetWidth : near.left;
  picker.style.left = `${Math.max(4, Math.min(left, innerWidth - picker.offsetWidth - 4))}px`;
  picker.style.top = `${Math.max(4, Math.min(near.bottom + 4, innerHeight - picker.offsetHeight - 4))}px`;
}

export function closePicker() {
  byId("picker").hidePopover();
}
