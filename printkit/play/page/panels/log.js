// What has happened, a line for each event with its rule. Lines since a person's last move stand out.

/** @import {Frame, Line, Rule} from "../types.js" */
/** @import {Letters} from "../table/letters.js" */
import { ruleLink } from "../dialogs.js";
import { byId, make } from "../dom.js";

export class Log {
  /** @param {Letters} letters @param {(things: string[]) => void} point shows the things that a line is about */
  constructor(letters, point) {
    this.letters = letters;
    /** @type {WeakMap<Element, string>} */
    this.texts = new WeakMap();
    this.point = point;
    /** @type {HTMLElement} */
    this.element = byId("log");
    /** Those of the last move. @type {string[]} */
    this.lastSentences = [];
    this.isForPaper = false;
    byId("more").onclick = () => {
      byId("more").ariaExpanded = String(byId("more").ariaExpanded !== "true");
      this.scroll();
    };
    new ResizeObserver(() => this.scroll()).observe(this.element);
  }

  /** @param {Frame} frame @param {Record<string, Rule>} rules */
  show({ log, companion }, rules) {
    this.isForPaper = companion;
    while (this.element.children.length > log.first) this.element.lastElementChild?.remove();
    const entries = log.entries.map(({ lines }, index) => {
      const entry = make("div", {}, ...lines.map((line) => this.line(line, rules[line.rule])));
      entry.dataset.number = String(log.first + index || "");
      return entry;
    });
    this.element.append(...entries);
    const own = log.entries.findLastIndex((entry) => entry.own);
    if (own >= 0) {
      this.element.querySelector(".own")?.classList.remove("own");
      entries[own].classList.add("own");
    }
    this.lastSentences = (log.entries.at(-1)?.lines ?? []).slice(-2).map(({ text }) => text);
  }

  /** @param {Line} line @param {Rule | undefined} rule */
  line({ text, stops }, rule) {
    const spaces = () => this.letters.coordinatesIn(text).map(({ thing }) => thing);
    const onclick = () => this.point([...new Set([...stops.map(([id]) => `p:${id}`), ...spaces()])]);
    const sentence = make("span", {}, ...this.letters.ringed(text));
    this.texts.set(sentence, text);
    return make("p", { onclick }, sentence, ...(rule ? [" ", ruleLink(rule)] : []));
  }

  /** Only the last line that is told has its letters on the table. */
  letterLastLine() {
    const old = this.element.querySelector(".pin:not(:empty)")?.parentElement;
    old?.replaceChildren(...this.letters.ringed(this.texts.get(old) ?? ""));
    const sentence = [...(this.element.lastElementChild?.querySelectorAll("p:not([hidden]) > span") ?? [])].at(-1);
    sentence?.replaceChildren(...this.letters.pinned(this.texts.get(sentence) ?? ""));
  }

  /** Hides so many of the last lines, whose events have yet to be played out. @param {number} count */
  holdBack(count) {
    for (const line of this.element.querySelectorAll("p[hidden]")) line.removeAttribute("hidden");
    const lines = [...(this.element.lastElementChild?.children ?? [])];
    for (const line of count ? lines.slice(-count) : []) line.setAttribute("hidden", "");
    this.scroll();
  }

  /** At a paper table the lines are instructions, to be followed from the first. */
  scroll() {
    const first = /** @type {HTMLElement | null} */ (this.isForPaper ? this.element.querySelector(".own") : null);
    this.element.scrollTop = first ? first.offsetTop : this.element.scrollHeight;
  }
}
