// What is drawn over the table: things that can be touched, a hint, a refusal, where pieces came from,
// and the letters that stand in sentences for coordinates.

/** @import {Point} from "../types.js" */
/** @import {Table} from "./table.js" */
import { byId, make, shape } from "../dom.js";
import { distance, pathOf } from "./geometry.js";
import { fanEdges, uncovered } from "./piles.js";
import { UNIT } from "./table.js";

const LAYERS = ["trail", "lit", "wanted", "selected", "pointed", "refused", "pins"];

const letterOf = (/** @type {number} */ index) => String.fromCharCode(65 + (index % 26));

export class Marks {
  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.layers = new Map(LAYERS.map((name) => [name, shape("g", { class: name, transform: `scale(${UNIT})` })]));
    byId("marks").append(...this.layers.values());
    /** People who play on paper find a space by what is printed on their board. */
    this.showsCoordinates = false;
  }

  /** A sentence with a letter for each coordinate. @param {string} text @returns {(Node | string)[]} */
  lettered(text, spaces = this.spacesIn(text)) {
    let done = 0;
    const parts = this.table.coordinatesIn(text).flatMap(({ index, words, thing }) => {
      const letter = letterOf(spaces.indexOf(thing));
      const before = text.slice(done, this.showsCoordinates ? index + words.length : index);
      done = index + words.length;
      return [before, make("b", { className: "pin", role: "img", ariaLabel: words }, letter)];
    });
    return [...parts, text.slice(done)];
  }

  /** The same, and the letters are put on their spaces. `others` are sentences that share them.
   * @param {string} text @param {string[]} [others] */
  pinned(text, others = [text]) {
    const spaces = this.spacesIn(others.join("\n"));
    const pins = spaces.flatMap((thing, n) => {
      const space = this.table.spaces.get(thing);
      if (!space) return [];
      const pin = shape("g", {
        transform: `translate(${space.x - space.size[0] * 0.3} ${space.y - space.size[1] * 0.3})`,
      });
      pin.append(
        shape("circle", { "data-pin": thing }),
        Object.assign(shape("text", {}), { textContent: letterOf(n) }),
      );
      return [pin];
    });
    if (pins.length) this.layers.get("pins")?.replaceChildren(...pins);
    return this.lettered(text, spaces);
  }

  /** @param {string} text */
  spacesIn(text) {
    return [...new Set(this.table.coordinatesIn(text).map(({ thing }) => thing))];
  }

  /** The marks that these things get: each goes round what shows of a piece, or lies within a space.
   * @param {string[]} things */
  outlines(things) {
    const covers = things.length ? fanEdges(this.table) : new Map();
    return things.flatMap((thing) => {
      const [grown, shrunk] = thing.startsWith("s:") ? [0, 0.92] : [1.6, 1];
      return this.table.outlines(thing).map((whole) => {
        const outline = uncovered(whole, covers.get(thing));
        return { ...outline, thing, width: outline.width * shrunk + grown, height: outline.height * shrunk + grown };
      });
    });
  }

  /** Replaces a layer's marks. @param {string} layer @param {Iterable<string>} things */
  set(layer, things) {
    const paths = this.outlines([...things]).map((outline) => {
      const transform = `rotate(${outline.angle ?? 0} ${outline.x} ${outline.y})`;
      return shape("path", { d: pathOf(outline), transform, "data-thing": outline.thing });
    });
    this.layers.get(layer)?.replaceChildren(...paths);
  }

  /** @param {Point[][]} journeys */
  trails(journeys) {
    const arrows = journeys.map((way) => {
      const [from, to] = way.slice(-2);
      const turn = Math.atan2(to.y - from.y, to.x - from.x);
      const length = Math.max(4, distance(from, to) - 8);
      // A point so far along the last step, and so far beside it.
      const at = (/** @type {number} */ along, beside = 0) => ({
        x: from.x + along * Math.cos(turn) - beside * Math.sin(turn),
        y: from.y + along * Math.sin(turn) + beside * Math.cos(turn),
      });
      const lines = [
        [...way.slice(0, -1), at(length)],
        [at(length - 3, -2.5), at(length), at(length - 3, 2.5)],
      ];
      return shape("path", { d: lines.map((line) => `M${line.map(({ x, y }) => `${x} ${y}`).join("L")}`).join("") });
    });
    this.layers.get("trail")?.replaceChildren(...arrows);
  }
}
