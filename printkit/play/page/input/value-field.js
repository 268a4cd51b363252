// At a free table, the field for what goes with an action: how many pieces, an amount, or what to write.

/** @import {Offer} from "../types.js" */
import { byId, say } from "../dom.js";

export class ValueField {
  /** @param {() => void} enter is called when Enter is pressed in a text */
  constructor(enter) {
    /** @type {HTMLFormElement} */
    this.form = byId("field");
    /** @type {{value: HTMLInputElement, less: HTMLButtonElement, more: HTMLButtonElement}} */
    this.parts = byId("field").elements;
    /** What is typed is kept while the same thing is held. @type {string | null} */
    this.held = null;
    const { value, less, more } = this.parts;
    less.onclick = () => value.stepDown();
    more.onclick = () => value.stepUp();
    this.form.noValidate = true;
    this.form.onsubmit = (event) => {
      event.preventDefault();
      if (value.type === "text") enter();
    };
  }

  get value() {
    return this.parts.value.value;
  }

  /** @param {Offer | undefined} offer */
  show(offer) {
    const { value, less, more } = this.parts;
    const field = offer?.field;
    this.form.hidden = !field;
    if (!offer || !field) return;
    const isText = field.kind === "text";
    less.hidden = more.hidden = isText;
    Object.assign(value, {
      type: isText ? "text" : "number",
      min: field.kind === "count" ? 1 : "",
      max: field.most ?? "",
      ariaLabel: isText ? say("What to write") : say("How many"),
      placeholder: isText ? say("What to write") : "",
    });
    if (isText || field.kind === "count" || offer.held !== this.held) value.value = isText ? "" : "1";
    this.held = offer.held;
    // On a phone this would bring up the keyboard over the buttons.
    if (isText && matchMedia("(pointer: fine)").matches) value.focus();
  }
}
