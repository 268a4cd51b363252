// Choosing paper and options, seeing the sheets, and downloading the PDF.

import { button, byId, counted, fillSelect, labelOf, make } from "../dom.js";
import { address, get } from "../requests.js";
import { findings, schema, state } from "../session.js";

const USUAL = ["paper", "sides", "ink", "cut-lines"];
const dialog = byId("print");
const sheets = make("div", { id: "sheets", tabIndex: 0, role: "group", ariaLabel: "Sheets" });
const summary = make("p", { role: "status" });
const problems = make("p", { className: "note shared" });
const downloads = make("div", { className: "downloads" });
const only = make("select", { name: "only" });
const expansions = make("div");
const form = make("form", { onchange: refreshPrint, onsubmit: (event) => event.preventDefault() });
let drawn = "";

/** @param {string} label @param {HTMLElement} control @param {string} help */
function labelled(label, control, help = "") {
  return make("label", {}, make("span", {}, label), control, make("small", {}, help));
}

/** @param {(typeof schema.print)[number]} option */
function optionField({ name, type, help, value }) {
  const words = [...new Set([...type.split("|"), value])].map((word) => [word, labelOf(word)]);
  const control = type.includes("|")
    ? fillSelect(make("select", { name }), words, value)
    : make(
        "input",
        type === "flag" ? { name, type: "checkbox", value: "true", checked: Boolean(value) } : { name, value },
      );
  return labelled(labelOf(name), control, name === "paper" ? "" : help);
}

export function openPrint() {
  if (!form.children.length) {
    const [usual, more] = [true, false].map((wanted) =>
      schema.print.filter(({ name }) => USUAL.includes(name) === wanted).map(optionField),
    );
    form.append(
      labelled("What", only),
      expansions,
      ...usual,
      make("details", {}, make("summary", {}, "More options"), ...more),
    );
    const heading = make(
      "h2",
      {},
      "Print",
      button("Close", () => dialog.close()),
    );
    dialog.append(make("div", { className: "settings" }, heading, summary, problems, downloads, form), sheets);
  }
  const components = state.components.filter(({ id }) => id !== "*").map(({ id, name }) => [id, `Only: ${name}`]);
  fillSelect(
    only,
    [["", "The whole game"], ...components],
    components.some(([id]) => id === only.value) ? only.value : "",
  );
  const included = new FormData(form).getAll("with");
  expansions.replaceChildren(
    ...Object.entries(state.expansions).map(([value, name]) =>
      labelled(
        `With ${name}`,
        make("input", { type: "checkbox", name: "with", value, checked: included.includes(value) }),
      ),
    ),
  );
  dialog.showModal();
  refreshPrint();
}

export async function refreshPrint() {
  if (!dialog.open) return;
  const decks = Object.entries(findings.cards).filter(([id]) => [id, ""].includes(only.value));
  const { length } = decks.flatMap(([, cards]) => Object.keys(cards));
  problems.hidden = !length;
  problems.textContent = `There are problems on ${counted(length, "piece")}. Close this to see them marked in the deck.`;
  const data = new FormData(form);
  const options = Object.fromEntries(schema.print.map(({ name }) => [name, String(data.get(name) ?? "").trim()]));
  const print = JSON.stringify({ options, only: only.value ? [only.value] : [], with: data.getAll("with") });
  const query = { print, version: state.version };
  const wanted = JSON.stringify(query);
  if (wanted === drawn) return;
  drawn = wanted;
  summary.textContent = "Laying out the sheets…";
  downloads.replaceChildren();
  const reply = await get("sheets", query);
  if (wanted !== drawn) return;
  if (reply.refused) {
    summary.textContent = "This cannot be printed yet.";
    return sheets.replaceChildren(make("pre", { role: "alert" }, reply.refused));
  }
  summary.textContent = `${counted(reply.pieces, "piece")} on ${counted(reply.sheets, "sheet")}. Print at 100%, not “fit to page”.`;
  downloads.replaceChildren(
    ...reply.files.map((/** @type {string} */ name, /** @type {number} */ index) => {
      const link = {
        href: address("pdf", { ...query, name }),
        download: name,
        className: index ? "button" : "button primary",
      };
      return make("a", link, `Download ${name}`);
    }),
  );
  sheets.replaceChildren(
    ...reply.pages.map((/** @type {number[]} */ size, /** @type {number} */ page) => {
      const picture = make("img", {
        loading: "lazy",
        src: address("sheet", { ...query, page }),
        alt: `Page ${page + 1}`,
      });
      picture.onclick = () => [picture.classList.toggle("large"), picture.scrollIntoView()];
      picture.style.aspectRatio = size.join("/");
      return picture;
    }),
  );
}
