// What `printkit check` says of the card that is shown, and of the game as a whole.

import { button, byId, make, rebuilt } from "../dom.js";
import { allParts, edit, findings, findingsOf, select, show, shown } from "../session.js";

/** @import {Finding} from "../types.js" */

const MOST = 30;

/** Selects the element that it concerns, which may be on the other side. @param {Finding} finding */
async function goTo({ elements }) {
  const find = () => allParts().find((part) => elements.includes(part.address));
  if (!find() && elements.length && shown.sides.length === 2) await show({ side: 1 - shown.side });
  select(find());
}

export function drawFindings() {
  const all = [...findingsOf(), ...findings.game].slice(0, MOST);
  rebuilt(byId("findings"), all, () =>
    all.map((finding) => {
      const text = finding.icons?.map((name) => `:${name}:`).join(" ");
      const item = button("", () => (text ? edit("list_icons", { text }) : goTo(finding)));
      const message = text ? `${text} prints as typed. Click here to draw it as an icon.` : finding.message;
      item.append(make("b", {}, finding.warning ? "Check: " : "Cannot print: "), message);
      return make("li", { className: finding.warning ? "warning" : "error" }, item);
    }),
  );
}
