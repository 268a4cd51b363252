// The buttons under the prompt. Those in view are for moves that have no piece to tap, and the one that ends the step
// keeps its corner. The other legal moves are in a list beside them, for a keyboard, a screen reader or a script.

/** @import {Choice, Frame} from "../types.js" */
/** @import {Letters} from "../table/letters.js" */
/** @import {Marks} from "../table/marks.js" */
/** @import {Table} from "../table/table.js" */
import { byId, make } from "../dom.js";

const LONG_LIST = 13;
const FEW = 2;
const WORDY = 18;

/** @param {string | (Node | string)[]} words @param {() => unknown} onclick */
export function button(words, onclick, className = "primary") {
  return make("button", { className, onclick: () => void onclick() }, ...[words].flat());
}

/** @param {HTMLElement} list @param {HTMLElement[]} buttons */
export function fillList(list, buttons) {
  list.replaceChildren(...buttons.map((each) => make("li", {}, each)));
  list.scrollTo(0, 0);
}

export class Buttons {
  /** @param {Table} table @param {Marks} marks @param {Letters} letters @param {(choice: Choice) => void} play */
  constructor(table, marks, letters, play) {
    this.table = table;
    this.marks = marks;
    this.letters = letters;
    this.play = play;
    /** @type {HTMLElement} */
    this.element = byId("buttons");
    byId("filter").oninput = () => {
      const wanted = byId("filter").value.toLowerCase();
      for (const each of byId("moves").querySelectorAll("[data-move]"))
        each.parentElement.hidden = !(each.ariaLabel ?? each.textContent).toLowerCase().includes(wanted);
    };
    byId("list").onclick = () => this.openList(byId("list").ariaExpanded !== "true");
    this.element.onkeydown = (event) => {
      const buttons = [...this.element.querySelectorAll("li:not([hidden]) button")];
      const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
      if (!step) return;
      event.preventDefault();
      const next = buttons.at((buttons.indexOf(/** @type {Element} */ (event.target)) + step) % buttons.length);
      /** @type {HTMLElement | undefined} */ (next)?.focus();
    };
  }

  /** @param {boolean} isOpen */
  openList(isOpen) {
    byId("list").ariaExpanded = String(isOpen);
    byId("panes").scrollTo(0, 0);
  }

  /** With no buttons, no move can be made. The keyboard's place is kept for the next ones.
   * @param {HTMLElement[]} [main] @param {HTMLElement} [ending] @param {HTMLElement[]} [listed] */
  show(main = [], ending = undefined, listed = []) {
    if (this.element.querySelector(":focus-visible")) byId("prompt").focus();
    fillList(byId("moves"), main);
    fillList(byId("all-moves"), listed);
    ending?.classList.toggle("wordy", (ending.textContent?.length ?? 0) > WORDY);
    fillList(byId("ending"), ending ? [ending] : []);
    byId("list").hidden = !listed.length;
    byId("filter").hidden = true;
    this.openList(false);
  }

  /** `extra` buttons stand beside the moves, and the `shortcut` takes the corner if no move does.
   * @param {Frame} frame @param {HTMLElement[]} extra @param {HTMLElement} [shortcut] */
  offer(frame, extra, shortcut) {
    const ending = frame.options.find((choice) => choice.ends);
    const others = frame.options.filter((choice) => choice !== ending);
    const main = others.filter((choice) => this.needsButton(choice, others));
    const listed = others.filter((choice) => !main.includes(choice));
    const own = (/** @type {Choice} */ choice) => this.move(choice, frame, main.includes(choice) || choice === ending);
    const more = ending && shortcut ? [...extra, shortcut] : extra;
    // On paper the same buttons are wanted every turn, so they come first, except after the sides of a die.
    const buttons = frame.status === "enter" ? [...main.map(own), ...more] : [...more, ...main.map(own)];
    this.show(buttons, ending ? own(ending) : shortcut, listed.map(own));
    Object.assign(byId("filter"), { hidden: frame.status !== "enter" || main.length < LONG_LIST, value: "" });
  }

  /** Gives the keyboard its place back. */
  refocus() {
    if (document.activeElement === byId("prompt"))
      byId("buttons").querySelector("[data-move], #ending button")?.focus();
  }

  /** @param {Choice} choice @param {Choice[]} among */
  needsButton({ moves, targets, named, faces, label = "" }, among) {
    const things = targets.flat();
    const isAlike = (/** @type {Choice} */ other) => other.moves[0].split(" ")[0] === moves[0].split(" ")[0];
    const hasSpace = (/** @type {Choice} */ other) => other.targets.flat().some((thing) => thing.startsWith("s:"));
    // Such as facing the sea, where the other ways to face are hexes to tap.
    if (!things.length && among.some((other) => isAlike(other) && hasSpace(other))) return false;
    if (faces || things.every((thing) => thing.startsWith("z:"))) return true;
    if (this.letters.coordinatesIn(label).length) return false;
    return among.length <= FEW || !(named || hasSpace({ moves, targets }));
  }

  /** @param {Choice} choice @param {Frame} frame @param {boolean} isMain */
  move(choice, frame, isMain) {
    const { faces = [], short, label = "" } = choice;
    const pictures = faces.map((face) => make("img", { src: this.table.faces.picture(face), alt: "" }));
    const kind =
      faces.length > 1 || (faces.length && short)
        ? "pictured"
        : short !== undefined
          ? "total"
          : isMain
            ? "primary"
            : "";
    const element = button([...pictures, short ?? label], () => this.play(choice), kind);
    if (short !== undefined) element.ariaLabel = label;
    element.dataset.move = choice.moves[0];
    element.classList.toggle("wanted", choice.moves[0] === frame.lesson?.wanted);
    const things = choice.targets.map((target) => target[0]);
    element.onfocus = element.onmouseenter = () => this.marks.set("pointed", things);
    element.onblur = element.onmouseleave = () => this.marks.set("pointed", []);
    return element;
  }
}
