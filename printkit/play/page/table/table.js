// Draws a scene with the printed faces, moves it to the next one, and says what lies where.

/** @import {Box, Link, Piece, Point, Scene, Space, Writing, Zone} from "../types.js" */
/** @import {Outline} from "./geometry.js" */
/** @import {Faces} from "./faces.js" */
import { animated, byId, make, shape } from "../dom.js";
import { boxOf, contains, distance, pathOf } from "./geometry.js";
import { pilesToCount } from "./piles.js";

/** CSS pixels to the mm before the camera zooms. Pictures are laid out in whole pixels, so one would be too coarse. */
export const UNIT = 4;
const NARROW = 25;
const LETTER_WIDTH = 0.55;
// While a piece travels, it passes over the others.
const LIFTED = 1_000_000;
const TRAVEL_MS = 350;
const [STEP_MS, LONGEST_WAY_MS] = [170, 1100];
// A link stops this many mm short of the middle of each end, so as not to hide what is printed there.
const LINK_CLEARANCE = 7.5;

/** @param {HTMLElement} element @param {Box} box */
function place(element, box) {
  const [left, top, width, height] = box.map((length) => `${length * UNIT}px`);
  Object.assign(element.style, { left, top, width, height });
}

/** The scene lists its pieces from the bottom to the top. Each leaves a level free, for what shows through its holes.
 * @param {number} order */
function zIndex(order) {
  return 2 * order;
}

/** @param {Writing} writing @param {number} order */
function pencilled({ id, x, y, text, size }, order) {
  const element = make("span", {}, text);
  element.dataset.writing = id;
  element.style.zIndex = String(zIndex(order));
  Object.assign(element.style, { left: `${x * UNIT}px`, top: `${y * UNIT}px`, fontSize: `${size * UNIT}px` });
  return element;
}

/** A light line with a dark edge shows on any board. @param {Link} link */
function cord({ from, to }) {
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  const trim = Math.min(LINK_CLEARANCE / Math.hypot(across, down), 0.35);
  const point = (/** @type {number} */ share) =>
    `${(from[0] + across * share) * UNIT} ${(from[1] + down * share) * UNIT}`;
  const d = `M${point(trim)}L${point(1 - trim)}`;
  return [shape("path", { d, "data-link": "" }), shape("path", { d, class: "core" })];
}

/** @param {Box} box */
function backdrop(box) {
  const element = make("div");
  place(element, box);
  return element;
}

/** It keeps its size on the screen, until it would hide the pile. @param {Table} table @param {Piece[]} pile */
function countOn(table, pile) {
  const top = pile[pile.length - 1];
  const [left, above, width, height] = boxOf(/** @type {Outline} */ (table.outline(`p:${top.id}`)));
  const element = make("b", {}, String(pile.length));
  element.dataset.count = top.zone;
  const lengths = {
    left: left + width,
    "--top": above,
    "--bottom": above + height,
    "--most": Math.min(width, height) * 0.38,
  };
  for (const [name, length] of Object.entries(lengths)) element.style.setProperty(name, `${length * UNIT}px`);
  return element;
}

/** @param {Element} element */
export function tumble(element) {
  const turns = [{ transform: "rotate(-540deg) scale(1.5)" }, { transform: "rotate(20deg) scale(1.2)" }, {}];
  if (animated) element.animate(turns, { duration: 550, easing: "ease-out" });
}

export class Table {
  /** @param {Faces} faces */
  constructor(faces) {
    this.faces = faces;
    /** By their names as things to touch. @type {Map<string, Piece>} */
    this.pieces = new Map();
    /** @type {Map<string, Space>} */
    this.spaces = new Map();
    /** @type {Map<string, Zone>} */
    this.zones = new Map();
    /** @type {Map<string, {holder: HTMLElement, image: HTMLImageElement, angle: number}>} */
    this.drawn = new Map();
    /** @type {Box} */
    this.box = [0, 0, 1, 1];
    /** @type {string[]} */
    this.sideBoards = [];
    /** @type {Record<string, number | string>} */
    this.badges = {};
    /** @type {Writing[]} */
    this.writings = [];
    /** The cells of open tables, by what sentences call them. @type {Record<string, string>} */
    this.cells = {};
    /** @type {Zone[]} */
    this.boards = [];
    /** At a free table, who has the device. Of boards that each player has, theirs is the main one.
     * @type {number | null} */
    this.seat = null;
  }

  /** They are sent only when they change. @param {Space[] | null} spaces */
  setSpaces(spaces) {
    if (spaces) this.spaces = new Map(spaces.map((space) => [`s:${space.board}/${space.id}`, space]));
  }

  /** @param {Scene} scene */
  show(scene) {
    const before = this.pieces;
    this.box = [0, 0, ...scene.size];
    this.sideBoards = scene.side_boards ?? [];
    this.badges = scene.badges ?? {};
    const pieces = scene.pieces.filter((piece) => !("text" in piece));
    this.pieces = new Map(pieces.map((piece) => [`p:${piece.id}`, piece]));
    this.writings = scene.pieces.filter((piece) => "text" in piece);
    const orders = new Map(scene.pieces.map((piece, order) => [piece, order]));
    const orderOf = (/** @type {Piece} */ piece) => orders.get(piece) ?? 0;
    byId("writings").replaceChildren(...this.writings.map((writing) => pencilled(writing, orderOf(writing))));
    this.zones = new Map(scene.zones.map((zone) => [`z:${zone.id}`, zone]));
    this.boards = this.findBoards();
    Object.assign(this.cells, scene.cells);
    const boxed = scene.zones.filter((zone) => zone.box && zone.kind !== "mat");
    byId("zones").replaceChildren(...boxed.map((zone) => this.zone(zone)));
    byId("seating").replaceChildren(...scene.seating.map(backdrop));
    byId("counts").replaceChildren(...pilesToCount(this).map((pile) => countOn(this, pile)));
    this.outlineUnprinted();
    byId("links").replaceChildren(...scene.links.flatMap(cord));
    for (const [thing, { holder }] of this.drawn) {
      const [old, now] = [before.get(thing), this.pieces.get(thing)];
      if (now && now.below === old?.below) continue;
      (old?.below ? holder.parentElement : holder)?.remove();
      this.drawn.delete(thing);
    }
    /** @type {Map<string, number>} */
    const depths = new Map();
    for (const piece of [...pieces].reverse()) {
      const holder = this.draw(piece, orderOf(piece), before.get(`p:${piece.id}`));
      const board = piece.below && this.boardOver(piece);
      if (piece.below) this.showThrough(holder, board || undefined, board ? zIndex(orderOf(board)) + 1 : 0);
      const heap = [piece.component, piece.x, piece.y].join();
      const depth = depths.get(heap) ?? 0;
      depths.set(heap, depth + 1);
      // The shadows of a deep pile would add up to black.
      holder.classList.toggle("buried", depth > 1);
      holder.dataset.badge = String(this.badges[piece.id] ?? "");
    }
  }

  /** No picture shows the spaces of a board that is not printed. */
  outlineUnprinted() {
    const isUnprinted = (/** @type {Space} */ { board, on }) =>
      !on && !["mat", "table"].includes(this.zones.get(`z:${board}`)?.kind ?? "mat");
    const things = [...this.spaces].filter(([, space]) => isUnprinted(space)).map(([thing]) => thing);
    const paths = things.flatMap((thing) =>
      this.outlines(thing).map((outline) => {
        const transform = `scale(${UNIT}) rotate(${outline.angle ?? 0} ${outline.x} ${outline.y})`;
        return shape("path", { d: pathOf(outline), transform, "data-space": thing.slice(2) });
      }),
    );
    byId("unprinted").replaceChildren(...paths);
  }

  /** @param {Zone} zone */
  zone(zone) {
    const box = /** @type {Box} */ (zone.box);
    const count = zone.amount ? [make("b", {}, String(zone.amount))] : [];
    const element = make("div", { className: "zone" }, make("span", {}, ...count, zone.name));
    element.classList.toggle("narrow", box[2] < NARROW);
    // From afar a name grows, as long as it fits.
    element.style.setProperty("--most", `${(box[2] * UNIT) / (LETTER_WIDTH * zone.name.length + count.length)}px`);
    place(element, box);
    return element;
  }

  /** @param {Piece} piece @param {number} order @param {Piece | undefined} before */
  draw(piece, order, before) {
    const drawn = this.drawn.get(`p:${piece.id}`) ?? this.add(piece);
    const { holder, image } = drawn;
    const [width, height] = this.faces.look(piece).size;
    const picture = this.faces.picture(piece);
    if (image.getAttribute("src") !== picture) {
      const turnsOver = image.src && animated && typeof piece.side !== "number" && before?.side !== piece.side;
      image.src = picture;
      if (turnsOver) image.animate([{ transform: "scale(0, 1.15)" }, {}], { duration: 320, easing: "ease-out" });
      place(holder, [-width / 2, -height / 2, width, height]);
    }
    drawn.angle += ((((piece.angle - drawn.angle) % 360) + 540) % 360) - 180;
    holder.style.zIndex = String(zIndex(order));
    const travels = before && !this.faces.isGround(piece) && before.zone + before.space !== piece.zone + piece.space;
    const lifted = { zIndex: LIFTED + zIndex(order) };
    if (travels && animated) holder.animate([lifted, lifted], TRAVEL_MS);
    this.moveTo(piece, piece);
    return holder;
  }

  /** @param {Piece} piece */
  add(piece) {
    const image = make("img", { alt: "", draggable: false });
    const kind = this.faces.isGround(piece) ? "ground" : this.faces.look(piece).round ? "round" : "square";
    const holder = make("div", { className: `piece ${piece.below ? "below" : kind}` }, image);
    holder.dataset.piece = piece.id;
    byId("pieces").append(piece.below ? make("div", { className: "window" }, holder) : holder);
    const drawn = { holder, image, angle: piece.angle };
    this.drawn.set(`p:${piece.id}`, drawn);
    return drawn;
  }

  /** @param {Piece} piece one that lies under a board */
  boardOver(piece) {
    return [...this.pieces.values()].find((other) => other.zone === piece.board);
  }

  /** A piece under a board shows through the board's holes, wherever the board has moved to.
   * @param {HTMLElement} holder @param {Piece | undefined} board @param {number} level */
  showThrough(holder, board, level) {
    const element = /** @type {HTMLElement} */ (holder.parentElement);
    const holes = board && this.faces.look(board).holes;
    element.hidden = !holes;
    if (!board || !holes) return;
    const [width, height] = this.faces.look(board).size;
    const [left, top] = [board.x - width / 2, board.y - height / 2];
    place(element, [left, top, width, height]);
    Object.assign(element.style, { mask: `url("${holes}") 0 0 / 100% 100%`, zIndex: level });
    holder.style.margin = `${-top * UNIT}px 0 0 ${-left * UNIT}px`;
  }

  /** Also for dragging, when the point is not the piece's own. @param {Piece} piece @param {Point} point */
  moveTo(piece, point) {
    const drawn = this.drawn.get(`p:${piece.id}`);
    if (!drawn) return;
    drawn.holder.style.setProperty("--upright", `${-drawn.angle}deg`);
    drawn.holder.classList.toggle("dragged", point !== piece);
    drawn.holder.style.transform = `translate(${point.x * UNIT}px, ${point.y * UNIT}px) rotate(${drawn.angle}deg) scale(${piece.scale})`;
  }

  /** @param {string} thing @returns {Outline | undefined} */
  outline(thing) {
    const [piece, space, zone] = [this.pieces.get(thing), this.spaces.get(thing), this.zones.get(thing)];
    if (space) return { x: space.x, y: space.y, width: space.size[0], height: space.size[1], shape: space.shape };
    if (zone?.box) {
      const [left, top, width, height] = zone.box;
      return { x: left + width / 2, y: top + height / 2, width, height, shape: "rect" };
    }
    if (!piece) return undefined;
    const look = this.faces.look(piece);
    const [width, height] = look.size.map((length) => length * piece.scale);
    return { x: piece.x, y: piece.y, width, height, shape: look.round ? "circle" : "rect", angle: piece.angle };
  }

  /** A route has an outline for each of its segments. @param {string} thing @returns {Outline[]} */
  outlines(thing) {
    const outline = this.outline(thing);
    if (!outline) return [];
    return this.spaces.get(thing)?.segments?.map(([x, y, angle]) => ({ ...outline, x, y, angle })) ?? [outline];
  }

  /** Those on the main board. @param {number} seat */
  pawnsOf(seat) {
    const isPawn = (/** @type {Zone | undefined} */ zone) => zone?.kind === "spot" && zone.seat === seat;
    const onBoard = [...this.pieces].filter(([, piece]) => piece.board === this.boards[0]?.id);
    return onBoard.filter(([, piece]) => isPawn(this.zones.get(`z:${piece.zone}`))).map(([thing]) => thing);
  }

  /** @param {string[]} things */
  boxes(things) {
    return things.flatMap((thing) => this.outlines(thing)).map(boxOf);
  }

  /** Lets a piece pass the spaces on its way, and not slide straight to its end.
   * @param {string} thing @param {Point[]} way */
  travel(thing, way) {
    const drawn = this.drawn.get(thing);
    if (!drawn || !animated || way.length < 3) return;
    const rest = drawn.holder.style.transform.replace(/^translate\(.*?\)/, "");
    const steps = way.map(({ x, y }) => ({ transform: `translate(${x * UNIT}px, ${y * UNIT}px)${rest}` }));
    const duration = Math.min(LONGEST_WAY_MS, STEP_MS * (way.length - 1));
    drawn.holder.style.transition = "none";
    drawn.holder.animate(steps, { duration, easing: "ease-in-out" }).onfinish = () => {
      drawn.holder.style.transition = "";
    };
  }

  /** Shows a tile where it would be laid. With none, the last one goes. @param {Piece} [tile] @param {string} [thing] */
  preview(tile, thing) {
    const space = this.spaces.get(thing ?? "");
    const holder = byId("preview");
    holder.hidden = !tile || !space;
    if (!tile || !space) return;
    const [width, height] = this.faces.look(tile).size;
    holder.replaceChildren(make("img", { src: this.faces.picture({ ...tile, side: "front" }), alt: "" }));
    place(holder, [space.x - width / 2, space.y - height / 2, width, height]);
    holder.style.rotate = `${tile.angle}deg`;
  }

  /** Pieces from the top down, then spaces, zones and boards. @param {Point} point */
  thingsAt(point) {
    const under = (/** @type {Map<string, unknown>} */ things) =>
      [...things.keys()].filter((thing) => this.outlines(thing).some((outline) => contains(outline, point)));
    const pieces = under(this.pieces).reverse();
    const ground = pieces.filter((thing) => this.faces.isGround(/** @type {Piece} */ (this.pieces.get(thing))));
    const far = (/** @type {string} */ thing) => Math.min(...this.outlines(thing).map((each) => distance(each, point)));
    // A space may be printed larger than its outline, so between spaces the nearest counts.
    const near = [...this.spaces]
      .filter(([thing, space]) => far(thing) < Math.max(...space.size))
      .map(([thing]) => thing);
    const exact = under(this.spaces);
    const spaces = (exact.length ? exact : near)
      .sort((one, other) => far(one) - far(other))
      .slice(0, exact.length || 1);
    return [...pieces.filter((thing) => !ground.includes(thing)), ...spaces, ...under(this.zones), ...ground];
  }

  /** The boards, mats and open tables that are played on, the largest first. */
  findBoards() {
    const withSpaces = new Set([...this.spaces.values()].filter((space) => !space.on).map((space) => space.board));
    const grounds = [...this.zones.values()].filter(({ id, kind }) => kind === "mat" || withSpaces.has(id));
    const area = (/** @type {Zone} */ { box }) => (box ? box[2] * box[3] : 0);
    return grounds
      .filter((zone) => zone.box && !this.sideBoards.includes(zone.id))
      .sort((one, other) => area(other) - area(one));
  }

  /** That of the largest board, or the whole table if it has none. */
  get mainBox() {
    const isOthers = (/** @type {Zone} */ { owner }) => owner !== null && this.seat !== null && owner !== this.seat;
    return this.boards.find((zone) => !isOthers(zone))?.box ?? this.box;
  }
}
