// How a piece looks, and what it is called.

/** @import {Face, Look} from "../types.js" */
import { say } from "../dom.js";

export class Faces {
  /** @param {Record<string, Look>} looks @param {Record<string, number>} [backs] which back each zone's pieces have */
  constructor(looks, backs = {}) {
    this.looks = looks;
    this.backs = backs;
  }

  /** @param {Face} piece */
  look(piece) {
    return this.looks[piece.component];
  }

  /** The picture's address. @param {Face} piece */
  picture(piece) {
    const look = this.look(piece);
    const own = look.pieces[piece.piece ?? ""];
    if (!own) return look.backs[this.backs[piece.zone ?? ""]] ?? look.backs[0];
    return typeof piece.side === "number" ? own.sides[piece.side - 1] : piece.side === "back" ? own.back : own.front;
  }

  /** @param {Face} piece */
  name(piece) {
    const look = this.look(piece);
    if (look.kind === "die") return say("A die, on side %1", piece.side ?? 1);
    return piece.piece === null ? say("%1, face down", look.name) : (look.pieces[piece.piece]?.name ?? look.name);
  }

  /** Whether it has something to be read before it is chosen. @param {Face} piece */
  isCard(piece) {
    return piece.piece !== null && piece.side === "front" && ["card", "tile"].includes(this.look(piece).kind);
  }

  /** Whether other pieces lie on it. @param {Face} piece */
  isGround(piece) {
    return piece.below || ["board", "mat"].includes(this.look(piece).kind);
  }
}
