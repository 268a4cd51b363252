// Narrows the legal moves down as things are touched.

/** @import {Choice} from "../types.js" */

export class Selection {
  /** @param {Choice[]} choices */
  constructor(choices) {
    this.choices = choices.filter((choice) => choice.targets.length);
    /** @type {string[]} */
    this.touched = [];
  }

  /** Where only one piece can go anywhere, it need not be picked up first. */
  get onlyMover() {
    const movers = new Set(
      this.choices.filter(({ targets }) => targets.length > 1).map(({ targets }) => targets[0][0]),
    );
    return movers.size === 1 ? [...movers][0] : null;
  }

  get candidates() {
    return this.choices.filter(({ targets }) => this.touched.every((thing) => targets.some((t) => t.includes(thing))));
  }

  /** What each candidate still needs. */
  needs() {
    const mover = this.onlyMover;
    return this.candidates.map((choice) => {
      const open = choice.targets.filter((target) => !target.some((thing) => this.touched.includes(thing)));
      const implied = choice.targets.length > 1 && open[0]?.[0] === mover;
      return { choice, open, implied };
    });
  }

  /** The things that can be touched next. */
  get lit() {
    const next = this.needs().flatMap(({ open, implied }) => {
      if (!implied) return open[0] ?? [];
      return this.touched.length ? (open[1] ?? []) : [...open[0], ...open[1]];
    });
    return new Set(next);
  }

  /** The moves for which nothing more need be touched. */
  get ready() {
    const needs = this.touched.length ? this.needs() : [];
    return needs.filter(({ open, implied }) => open.length === Number(implied)).map(({ choice }) => choice);
  }

  /** The move that the touches so far leave no doubt of. */
  get settled() {
    return this.candidates.length === 1 ? this.ready[0] : undefined;
  }

  /** Takes the first of these things that leads on, or replaces the last with one, or begins anew.
   * False if none is of use.
   * @param {string[]} things */
  touch(things) {
    const before = this.touched;
    for (const touched of [before, before.slice(0, -1), []]) {
      this.touched = touched;
      const lit = this.lit;
      const thing = things.find((each) => lit.has(each));
      if (thing) {
        this.touched = [...touched, thing];
        return true;
      }
    }
    this.touched = before;
    return false;
  }
}
