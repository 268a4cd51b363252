// Starts the page, and keeps its parts up to date.

import { ask, byId, fillSelect, labelOf, tell } from "./dom.js";
import { acceptDrops } from "./dropping.js";
import { acceptKeys } from "./keyboard.js";
import { drawAdding } from "./panels/adding.js";
import { drawDeck, refreshDeck } from "./panels/deck.js";
import { drawFindings } from "./panels/findings.js";
import { drawInspector } from "./panels/inspector.js";
import { drawLayers } from "./panels/layers.js";
import { openPrint, refreshPrint } from "./panels/print.js";
import { drawStart } from "./panels/start.js";
import { mayWrite } from "./requests.js";
import { edit, isSaving, on, schema, select, show, state, watch } from "./session.js";
import { acceptPointer } from "./stage/pointer.js";
import { drawOverlay, drawStage } from "./stage/stage.js";
import { drawToolbar } from "./stage/toolbar.js";

function draw() {
  byId("problem").hidden = !state.problem;
  byId("problem").querySelector("pre").textContent = state.problem;
  byId("start").hidden = !state.start;
  byId("studio").hidden = !state.revision;
  if (state.start) drawStart(state.start);
  if (!state.revision) return;
  drawHeader();
  byId("studio").classList.toggle("empty", !state.shown);
  if (!state.shown) return;
  for (const part of [drawToolbar, drawStage, drawAdding, drawLayers, drawInspector, drawDeck, drawFindings]) part();
}

function drawHeader() {
  document.title = `${state.name} · printkit studio`;
  byId("game-name").textContent = state.name;
  const components = state.components.map((each) => [each.id, each.name]);
  fillSelect(byId("component"), components, state.shown?.component ?? "");
  Object.assign(byId("notice"), { hidden: !state.notice, textContent: state.notice });
  byId("undo").disabled = !state.undo;
  byId("redo").disabled = !state.redo;
  drawSaving();
}

function drawSaving() {
  const saved = byId("saved");
  saved.textContent = !mayWrite
    ? "Only looking"
    : isSaving()
      ? "Saving…"
      : `Saved in the folder ${state.folder.split(/[\\/]/).at(-1)}`;
  saved.title = state.folder;
}

async function addComponent() {
  const kinds = schema.kinds.map((kind) => [kind, kind === "board" ? "A board" : `${labelOf(kind)}s`]);
  const kind = await ask("What do you want to add to the game?", Object.fromEntries(kinds));
  if (kind) edit("add_component", { kind });
}

on("change", draw);
on("saving", drawSaving);
on("settle", () => {
  if (state.shown) for (const part of [drawFindings, drawOverlay, refreshDeck, refreshPrint]) part();
});
byId("undo").onclick = () => edit("undo");
byId("redo").onclick = () => edit("redo");
byId("open-print").onclick = openPrint;
byId("add-component").onclick = addComponent;
byId("component").onchange = () => {
  const component = byId("component").value;
  select(undefined);
  show({ component, card: 0, side: 0, tool: "" });
};
acceptPointer();
acceptKeys();
acceptDrops();
if (!mayWrite) tell("This page may only look. To make changes, open the address that printkit studio printed.");
watch();
