// Players are shown no coordinates. A sentence has a letter for each, and the same letter lies on that space.

/** @import {Table} from "./table.js" */
import { byId, make, shape } from "../dom.js";
import { UNIT } from "./table.js";

// The steps to a cell of an open table, or a word of letters and digits.
const COORDINATE =
  /\b\d+ (?:north|south|east|west)(?:, \d+ (?:east|west))?|(?<![\w-])(?=[\w-]*\d)(?!\d+(?![\w-]))\w+(?:-\w+)*/g;

export class Letters {
  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.layer = shape("g", { class: "pins", transform: `scale(${UNIT})` });
    byId("marks").append(this.layer);
    /** The spaces that have a letter, so that all sentences on the screen agree. @type {string[]} */
    this.lettered = [];
    /** People who play on paper find a space by what is printed on their board. */
    this.keepsCoordinates = false;
  }

  clear() {
    this.lettered = [];
    this.layer.replaceChildren();
  }

  /** The coordinates in a sentence, such as "c11" or "2 north, 1 east", with the spaces that they stand for.
   * @param {string} text @returns {{index: number, words: string, thing: string}[]} */
  coordinatesIn(text) {
    const { cells, boards, spaces } = this.table;
    return [...text.matchAll(COORDINATE)].flatMap(({ 0: words, index }) => {
      const onBoards = boards.map((board) => `s:${board.id}/${words}`);
      const thing = Object.hasOwn(cells, words) ? cells[words] : onBoards.find((each) => spaces.has(each));
      return thing ? [{ index, words, thing }] : [];
    });
  }

  /** A sentence with its letters, which are put on the table. @param {string} text */
  pinned(text) {
    return this.marked(text, (thing) => this.letterFor(thing));
  }

  /** For a sentence about the past, a ring stands for each space. @param {string} text */
  ringed(text) {
    return this.keepsCoordinates ? [text] : this.marked(text, () => "");
  }

  /** @param {string} text @param {(thing: string) => string} letterFor @returns {(Node | string)[]} */
  marked(text, letterFor) {
    let done = 0;
    const parts = this.coordinatesIn(text).flatMap(({ index, words, thing }) => {
      const before = text.slice(done, this.keepsCoordinates ? index + words.length : index);
      done = index + words.length;
      return [before, make("b", { className: "pin", role: "img", ariaLabel: words }, letterFor(thing))];
    });
    return [...parts, text.slice(done)];
  }

  /** @param {string} thing */
  letterFor(thing) {
    const isNew = !this.lettered.includes(thing);
    if (isNew) this.lettered.push(thing);
    const letter = String.fromCharCode(65 + (this.lettered.indexOf(thing) % 26));
    const space = this.table.spaces.get(thing);
    if (isNew && space) {
      const [x, y] = [space.x - space.size[0] * 0.3, space.y - space.size[1] * 0.3];
      const pin = shape("g", { transform: `translate(${x} ${y})`, "data-pin": thing });
      pin.append(shape("circle", {}), Object.assign(shape("text", {}), { textContent: letter }));
      this.layer.append(pin);
    }
    return letter;
  }
}
