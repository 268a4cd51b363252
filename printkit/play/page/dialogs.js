// What is shown over the page to be read: a notice, a rule, the table in words.

/** @import {Rule} from "./types.js" */
/** @import {Table} from "./table/table.js" */
import { byId, make, say } from "./dom.js";

/** Shows a dialog, and gives the value of the button that closed it.
 * @param {string} id @returns {Promise<string>} */
export function showDialog(id) {
  const dialog = byId(id);
  dialog.returnValue = "";
  dialog.showModal();
  /** The press that was held to open it ends on it, and must not close it. @type {EventTarget | null} */
  let pressed = null;
  dialog.onpointerdown = (/** @type {Event} */ press) => {
    pressed = press.target;
  };
  dialog.onclick = (/** @type {MouseEvent} */ click) => {
    if (click.detail && !pressed) click.preventDefault();
    else if (pressed === dialog && dialog.matches(".light-dismiss")) dialog.close();
  };
  return new Promise((done) => (dialog.onclose = () => done(dialog.returnValue)));
}

/** @param {string} title @param {Node} content @param {string | null} [url] */
export function showSheet(title, content, url) {
  byId("sheet-title").textContent = title;
  byId("sheet-text").replaceChildren(content);
  Object.assign(byId("sheet-link"), { hidden: !url, href: url ?? "" });
  showDialog("sheet");
}

/** @param {Rule} rule */
export function ruleText(rule) {
  // The build rendered this from Markdown, with any HTML in it escaped.
  return make("div", { innerHTML: rule.html });
}

/** @param {Rule} rule @param {string} [words] */
export function ruleLink(rule, words = say("rule %1", rule.number)) {
  const link = make("a", { href: rule.url ?? "#", title: rule.title, className: "rule" }, words);
  link.onclick = (event) => {
    if (rule.url && (event.ctrlKey || event.metaKey || event.shiftKey)) return;
    event.preventDefault();
    event.stopPropagation();
    showSheet(`${rule.number} ${rule.title}`, ruleText(rule), rule.url);
  };
  return link;
}

/** @param {Table} table */
export function showInWords(table) {
  /** @type {Map<string, Map<string, number>>} */
  const zones = new Map();
  for (const piece of [...table.pieces.values(), ...table.writings]) {
    const zone = table.zones.get(`z:${piece.board ?? piece.zone}`);
    if (!zone || table.faces.isGround(piece) || (zone.kind === "mat" && !piece.space)) continue;
    const name = "text" in piece ? String(piece.text) : table.faces.name(piece);
    const words = piece.space && piece.board ? say("%1 on %2", name, piece.space) : name;
    const counts = zones.get(zone.name) ?? new Map();
    zones.set(zone.name, counts.set(words, (counts.get(words) ?? 0) + 1));
  }
  const entries = [...zones].flatMap(([name, counts]) => {
    const pieces = [...counts].map(([words, count]) => (count > 1 ? `${count} × ${words}` : words));
    return [make("dt", {}, name), make("dd", {}, pieces.join("; "))];
  });
  showSheet(say("The table in words"), make("dl", {}, ...entries));
}

/** It stays until it is closed, or the next move. With no words, it goes.
 * @param {string | (Node | string)[]} [text] @param {(Node | string)[]} [more] */
export function notify(text, more = []) {
  const close = make("button", { ariaLabel: say("Close"), onclick: () => notify() }, "×");
  byId("notice").replaceChildren(...(text ? [make("p", {}, ...[text].flat(), " ", ...more), close] : []));
}
