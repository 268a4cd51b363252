// The line that says who must do what, or what is happening.

/** @import {Rule} from "../types.js" */
import { ruleLink } from "../dialogs.js";
import { byId, make } from "../dom.js";

const LONGEST_NAME = 32;

/** Whoever is named before a colon is set in bold. @param {(Node | string)[]} words @param {Rule} [rule] */
export function showPrompt([first = "", ...rest], rule) {
  const colon = typeof first === "string" ? first.slice(0, LONGEST_NAME).indexOf(": ") + 1 : 0;
  const start = colon ? [make("b", {}, String(first).slice(0, colon)), String(first).slice(colon)] : [first];
  byId("prompt").replaceChildren(...start, ...rest);
  byId("prompt-rule").replaceChildren(...(rule ? [ruleLink(rule)] : []));
}
