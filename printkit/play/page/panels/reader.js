// Things looked at closely: one piece with its numbers, or all that one player has.

/** @import {Face, Piece, Reply, Seat, Zone} from "../types.js" */
/** @import {Faces} from "../table/faces.js" */
/** @import {Table} from "../table/table.js" */
import { showDialog, showSheet } from "../dialogs.js";
import { byId, grouped, make, say } from "../dom.js";

/** @param {[string, unknown][]} facts */
function listed(facts) {
  const pairs = facts.map(([name, value]) => make("div", {}, make("dt", {}, name), make("dd", {}, String(value))));
  return make("dl", { className: "facts" }, ...pairs);
}

/** @param {Faces} faces @param {Piece} piece @param {Promise<Reply>} [inspection] */
export async function showPiece(faces, piece, inspection) {
  const show = (/** @type {Face} */ face) => {
    const picture = make("img", { src: faces.picture(face), alt: faces.name(face), draggable: false });
    picture.classList.toggle("small", !["card", "tile", "mat"].includes(faces.look(face).kind));
    byId("reader-face").replaceChildren(picture);
  };
  show(piece);
  byId("reader-facts").replaceChildren();
  showDialog("reader");
  const about = (await inspection)?.facts;
  // A token that stands in for a card is read by that card.
  if (about?.face && about.face.component !== piece.component) show(about.face);
  if (about?.facts.length) byId("reader-facts").replaceChildren(make("h2", {}, about.title), listed(about.facts));
}

/** @param {Table} table @param {Seat} seat @param {Zone[]} zones @param {(thing: string) => void} enlarge */
export function showThingsOf(table, { name, score, counters, figures }, zones, enlarge) {
  /** @type {[string, unknown][]} */
  const facts = [
    ...(score ? [...score.parts, /** @type {[string, number]} */ ([say("Total"), score.total])] : []),
    ...[...counters, ...figures.map((figure) => ({ name: figure.name, value: figure.number }))]
      .filter(({ value }) => value !== undefined && value !== false)
      .map((each) => /** @type {[string, unknown]} */ ([each.name, each.value === true ? "✓" : each.value])),
  ];
  const sections = zones.flatMap((zone) => {
    const own = [...table.pieces].filter(([, piece]) => piece.zone === zone.id);
    const heaps = grouped(own, ([, piece]) => `${table.faces.picture(piece)} ${table.badges[piece.id]}`);
    const buttons = [...heaps.values()].map(([[thing, piece], ...copies]) => {
      const picture = make("img", { src: table.faces.picture(piece), alt: table.faces.name(piece) });
      const count = copies.length ? [make("b", {}, `×${copies.length + 1}`)] : [];
      const className = table.faces.look(piece).kind;
      return make("button", { type: "button", className, onclick: () => enlarge(thing) }, picture, ...count);
    });
    const isShown = buttons.length && !["mat", "track", "spot", "dice"].includes(zone.kind);
    return isShown ? [make("h3", {}, zone.name), make("div", { className: "gallery" }, ...buttons)] : [];
  });
  const nothing = sections.length ? [] : [make("p", {}, say("This player holds nothing."))];
  showSheet(name, make("div", {}, listed(facts), ...sections, ...nothing));
}
