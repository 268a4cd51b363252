// The games that this browser keeps for one play page. None is removed unless someone asks, and no tab overwrites
// the moves that another has made.

/** @import {Listed, Stored} from "../types.js" */

/** @param {IDBRequest} request @returns {Promise<any>} */
function result(request) {
  return new Promise((done, fail) => Object.assign(request, { onsuccess: () => done(request.result), onerror: fail }));
}

export class StoredGames {
  /** @param {string} page the address of the play page */
  constructor(page) {
    this.prefix = `${new URL(page).pathname} `;
    /** @type {Promise<IDBDatabase> | undefined} */
    this.database = undefined;
  }

  /** @param {IDBTransactionMode} mode */
  async store(mode) {
    if (!this.database) {
      const opening = indexedDB.open("printkit", 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("games");
      this.database = result(opening);
    }
    return (await this.database).transaction("games", mode, { durability: "relaxed" }).objectStore("games");
  }

  /** By their ids, the one that was played last first. A browser that stores nothing has none.
   * @returns {Promise<[string, Stored][]>} */
  async all() {
    try {
      const [games, range] = [await this.store("readonly"), IDBKeyRange.bound(this.prefix, `${this.prefix}\uffff`)];
      /** @type {[string[], Stored[]]} */
      const [keys, records] = await Promise.all([result(games.getAllKeys(range)), result(games.getAll(range))]);
      return keys
        .map((key, n) => /** @type {[string, Stored]} */ ([key.slice(this.prefix.length), records[n]]))
        .sort(([, one], [, other]) => (other.played ?? 0) - (one.played ?? 0));
    } catch {
      return [];
    }
  }

  /** What may be shown of each. @returns {Promise<Listed[]>} */
  async list() {
    return (await this.all()).map(([id, { saved, played, about, companion }]) => {
      const { moves, seats, paper } = JSON.parse(saved);
      return { id, played, ...about, seats, moves: moves.length, paper: Boolean(paper || companion) };
    });
  }

  /** Stores a game, and gives its id. That is a new one if the stored game is no longer the one that this tab `knew`.
   * @param {Stored} record @param {{id: string, saved: string} | undefined} knew */
  async write(record, knew) {
    const games = await this.store("readwrite");
    const there = knew && (await result(games.get(this.prefix + knew.id)));
    const isOwn = knew && [undefined, knew.saved, record.saved].includes(there?.saved);
    const id = isOwn ? knew.id : `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
    games.put({ ...record, played: Date.now() }, this.prefix + id);
    // A full disk shows only when the whole change is made.
    await new Promise((done, fail) => Object.assign(games.transaction, { oncomplete: done, onabort: fail }));
    return id;
  }

  /** @param {string} id */
  async remove(id) {
    await result((await this.store("readwrite")).delete(this.prefix + id));
  }
}
