// What has happened, a line for each event with its rule. Lines since a person's last move stand out.

/** @import {Frame, Rule} from "../types.js" */
import { ruleLink } from "../dialogs.js";
import { byId, make } from "../dom.js";

export class Log {
  /** @param {(things: string[]) => void} point shows the pieces that a line moved */
  constructor(point) {
    this.point = point;
    /** @type {HTMLElement} */
    this.element = byId("log");
    byId("more").onclick = () => {
      byId("more").ariaExpanded = String(byId("more").ariaExpanded !== "true");
      this.element.scrollTop = this.element.scrollHeight;
    };
  }

  /** @param {Frame} frame @param {Record<string, Rule>} rules */
  show({ log, companion }, rules) {
    while (this.element.children.length > log.first) this.element.lastElementChild?.remove();
    const entries = log.entries.map(({ lines }, index) => {
      const paragraphs = lines.map(({ text, rule, moved }) => {
        const link = rules[rule] ? [" ", ruleLink(rules[rule])] : [];
        return make("p", { onclick: () => this.point(moved.map((id) => `p:${id}`)) }, text, ...link);
      });
      const entry = make("div", {}, ...paragraphs);
      entry.dataset.number = String(log.first + index || "");
      return entry;
    });
    this.element.append(...entries);
    const own = log.entries.findLastIndex((entry) => entry.own);
    if (own >= 0) {
      this.element.querySelector(".own")?.classList.remove("own");
      entries[own].classList.add("own");
    }
    // At a paper table the lines are instructions, to be followed from the first.
    const first = /** @type {HTMLElement | null} */ (companion ? this.element.querySelector(".own") : null);
    if (entries.length) this.element.scrollTop = first ? first.offsetTop : this.element.scrollHeight;
  }
}
