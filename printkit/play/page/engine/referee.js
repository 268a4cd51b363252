// The page's end of the worker, which holds the game and all its secrets.

/** @import {Engine, Reply, Request} from "../types.js" */
import { say } from "../dom.js";

export class Referee {
  /** @param {Engine} engine */
  constructor(engine) {
    /** Replies come in the order of their requests. @type {((reply: Reply) => void)[]} */
    this.waiting = [];
    this.worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.worker.onmessage = (event) => this.waiting.shift()?.(event.data);
    this.worker.onerror = () => {
      this.failure = { error: say("The game could not be loaded. Check the connection, and reload.") };
      for (const done of this.waiting.splice(0)) done(this.failure);
    };
    this.worker.postMessage({ do: "load", engine, page: new URL(".", location.href).href });
  }

  /** @param {Request} request @returns {Promise<Reply>} */
  ask(request) {
    if (this.failure) return Promise.resolve(this.failure);
    this.worker.postMessage(request);
    return new Promise((done) => this.waiting.push(done));
  }
}
