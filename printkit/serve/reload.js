// Reloads the page after each rebuild. If a rebuild fails, the page stays as it is, and the error is shown over it.

/** @typedef {{version: string, problem: string, failures: number}} Status */

const POLL_MILLISECONDS = 100;
const STYLE = `
  [popover] { inset: auto 0 0; box-sizing: border-box; width: 100%; max-height: 60vh; padding: 0 16px 16px;
    border: 0; border-top: 4px solid #b3261e; background: #fff4f2; color: #410e0b; direction: ltr;
    font: 16px/1.4 system-ui, sans-serif; box-shadow: 0 -4px 24px #0006; overscroll-behavior: contain; }
  header { position: sticky; top: 0; display: flex; align-items: center; justify-content: space-between; gap: 16px;
    padding: 8px 0; background: inherit; }
  button { min-height: 44px; padding: 0 16px; border: 1px solid; border-radius: 6px; background: none; color: inherit;
    font: inherit; cursor: pointer; }
  pre { margin: 0; font: 14px/1.5 ui-monospace, monospace; white-space: pre-wrap; overflow-wrap: anywhere; }
  pre + pre { margin-top: 8px; }`;

/** @type {Status} */
const loaded = JSON.parse(document.getElementById("pk-status")?.textContent ?? "");
/** @type {HTMLElement | undefined} */
let overlay;

/** A shadow root keeps the page's styles out, and a popover lies above everything else. @param {string} problem */
function showProblem(problem) {
  overlay?.remove();
  if (!problem) return;
  overlay = document.body.appendChild(Object.assign(document.createElement("div"), { id: "pk-error" }));
  overlay.style.all = "initial";
  const root = overlay.attachShadow({ mode: "open" });
  root.innerHTML = `<style>${STYLE}</style><section popover="manual" id="sheet" role="alert" lang="en" tabindex="0">
    <header><b>printkit found an error</b><button popovertarget="sheet">Close</button></header></section>`;
  const sheet = /** @type {HTMLElement} */ (root.getElementById("sheet"));
  sheet.append(
    ...problem.split("\n").map((line) => Object.assign(document.createElement("pre"), { textContent: line })),
  );
  sheet.showPopover();
}

/** @param {Status} known */
async function poll(known) {
  /** @type {Status} */
  const status = await fetch("/.status")
    .then((reply) => reply.json())
    .catch(() => known);
  if (status.version !== loaded.version) return location.reload();
  if (status.problem !== known.problem || status.failures !== known.failures) showProblem(status.problem);
  setTimeout(poll, POLL_MILLISECONDS, status);
}

showProblem(loaded.problem);
poll(loaded);
