// What is drawn over the table: things that can be touched, a hint, a refusal, and where pieces came from.

/** @import {Point} from "../types.js" */
/** @import {Table} from "./table.js" */
import { byId, shape } from "../dom.js";
import { distance, pathOf } from "./geometry.js";
import { fanEdges, uncovered } from "./piles.js";
import { UNIT } from "./table.js";

const LAYERS = ["trail", "lit", "wanted", "selected", "pointed", "refused"];

export class Marks {
  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.layers = new Map(LAYERS.map((name) => [name, shape("g", { class: name, transform: `scale(${UNIT})` })]));
    byId("marks").append(...this.layers.values());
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
