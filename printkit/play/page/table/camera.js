// Which part of the table is in view. `x` and `y` are the mm at the middle of the stage, and `zoom` is pixels to the mm.

/** @import {Box, Point} from "../types.js" */
/** @import {Table} from "./table.js" */
import { byId } from "../dom.js";
import { around, holds } from "./geometry.js";
import { UNIT } from "./table.js";

const MOST_ZOOM = 9;
// Below this, the names above the zones are too small to read.
const FAR = 1.2;
// The size of a thing to touch, in pixels: what is enough, and what to zoom to where it is less.
export const [ENOUGH, WANTED] = [24.5, 32];
const EDGE = 6;

export class Camera {
  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    /** @type {HTMLElement} */
    this.stage = byId("stage");
    this.x = 0;
    this.y = 0;
    this.zoom = 1;
    this.width = 1;
    this.height = 1;
    this.isHome = false;
    this.measure();
  }

  /** `resized` is told whether the view was as `home` left it. @param {(wasHome: boolean) => void} resized */
  watch(resized) {
    new ResizeObserver(() => {
      const wasHome = this.isHome;
      this.measure();
      this.look(this.x, this.y, this.zoom, byId("world").classList.contains("glides"));
      resized(wasHome);
    }).observe(this.stage);
  }

  /** The top stays where it is, so that nothing moves under a finger when the hand appears. */
  measure() {
    this.y += (this.stage.clientHeight - this.height) / 2 / this.zoom;
    [this.width, this.height] = [this.stage.clientWidth, this.stage.clientHeight];
  }

  get isClosest() {
    return this.zoom >= MOST_ZOOM;
  }

  /** @returns {Box} */
  get view() {
    const [width, height] = [this.width / this.zoom, this.height / this.zoom];
    return [this.x - width / 2, this.y - height / 2, width, height];
  }

  /** @param {Box} box */
  zoomFor(box) {
    return Math.max(0.02, Math.min((this.width - 2 * EDGE) / box[2], (this.height - 2 * EDGE) / box[3], MOST_ZOOM));
  }

  /** @param {number} x @param {number} y @param {number} zoom @param {boolean} glides */
  look(x, y, zoom, glides) {
    const [, , width, height] = this.table.box;
    this.isHome = false;
    this.zoom = Math.min(MOST_ZOOM, Math.max(zoom, this.zoomFor(this.table.box) * 0.8));
    [this.x, this.y] = [Math.min(width, Math.max(0, x)), Math.min(height, Math.max(0, y))];
    const [left, top] = this.view;
    const world = byId("world");
    world.classList.toggle("glides", glides);
    world.style.transform = `translate(${-left * this.zoom}px, ${-top * this.zoom}px) scale(${this.zoom / UNIT})`;
    for (const id of ["marks", "zones", "counts", "floaters"])
      byId(id).style.setProperty("--pixel", String(1 / this.zoom));
    byId("zones").classList.toggle("far", this.zoom < FAR);
  }

  /** @param {Box} box @param {boolean} [glides] */
  fit(box, glides = true) {
    this.look(box[0] + box[2] / 2, box[1] + box[3] / 2, this.zoomFor(box), glides);
  }

  /** The whole table where its pieces stay large enough, and otherwise its board. @param {boolean} [glides] */
  home(glides) {
    this.measure();
    const { box, mainBox } = this.table;
    const zoom = this.zoomFor(box);
    // At a free table nothing glows to bring the spaces nearer, so they must be large enough from the start.
    const spaces = this.table.seat === null ? [] : [...this.table.spaces.values()].filter((space) => !space.on);
    const isEnough = zoom >= 1 && spaces.every((space) => Math.max(...space.size) * zoom >= ENOUGH);
    this.fit(isEnough ? box : mainBox, glides);
    this.isHome = true;
  }

  toggle() {
    const { box, mainBox } = this.table;
    this.fit(holds(this.view, box) ? mainBox : box);
  }

  /** Brings these things into view, large enough to touch if they then still fit, and moves no more than it must.
   * @param {Box[]} boxes @param {boolean} toTouch */
  reveal(boxes, toTouch) {
    if (!boxes.length) return;
    this.measure();
    const smallest = Math.min(...boxes.map((box) => Math.min(box[2], box[3])));
    const all = around(boxes, Math.min(smallest / 3, 8));
    const [most, enough] = [this.zoomFor(all), toTouch ? ENOUGH / smallest : 0];
    if (holds(this.view, around(boxes)) && this.zoom >= (most >= enough ? enough : most * 0.85)) return;
    const { box, mainBox } = this.table;
    const ground = holds(mainBox, around(boxes)) ? mainBox : box;
    const whole = this.zoomFor(ground);
    const wanted = toTouch ? (whole >= enough ? whole : WANTED / smallest) : this.zoom;
    const zoom = Math.min(Math.max(most, whole), Math.max(wanted, whole), most < whole ? most : MOST_ZOOM);
    const [x, y] = [this.width, this.height].map((pixels, n) => {
      const half = (pixels / 2 - EDGE) / zoom;
      if (2 * half >= ground[n + 2]) return ground[n] + ground[n + 2] / 2;
      return Math.min(ground[n] + ground[n + 2] - half, Math.max(ground[n] + half, all[n] + all[n + 2] / 2));
    });
    this.look(x, y, zoom, true);
  }

  /** Goes back to the whole board, unless these things would be too small there, or lie elsewhere.
   * @param {Box[]} boxes */
  widen(boxes) {
    this.measure();
    const { mainBox } = this.table;
    const zoom = this.zoomFor(mainBox);
    const isEnough = boxes.every((box) => Math.min(box[2], box[3]) * zoom >= ENOUGH && holds(mainBox, box));
    if (isEnough && !this.isHome && mainBox !== this.table.box) this.fit(mainBox);
  }

  /** Comes closer to a point of the screen, until a thing of this size can be touched.
   * @param {Point} at @param {number} size */
  approach(at, size) {
    const { x, y } = this.onTable(at);
    this.look(x, y, WANTED / size, true);
  }

  /** The place on the table under a point of the screen, even while the view glides. @param {Point} point */
  onTable(point) {
    const corner = this.stage.getBoundingClientRect();
    const matrix = new DOMMatrix(getComputedStyle(byId("world")).transform).inverse();
    const { x, y } = matrix.transformPoint({ x: point.x - corner.left, y: point.y - corner.top });
    return { x: x / UNIT, y: y / UNIT };
  }

  /** What was under `from` on the screen comes to `to`. @param {Point} from @param {Point} to @param {number} factor */
  drag(from, to, factor = 1) {
    const corner = this.stage.getBoundingClientRect();
    const middle = { x: corner.left + this.width / 2, y: corner.top + this.height / 2 };
    const held = { x: this.x + (from.x - middle.x) / this.zoom, y: this.y + (from.y - middle.y) / this.zoom };
    this.look(this.x, this.y, this.zoom * factor, false);
    this.look(held.x - (to.x - middle.x) / this.zoom, held.y - (to.y - middle.y) / this.zoom, this.zoom, false);
  }
}
