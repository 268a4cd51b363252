// Starts the engine under Pyodide.

/** @import {Engine} from "../types.js" */
import { storeBytecode, storedBytecode } from "./stored-bytecode.js";

// Python imports from this zip file without unpacking it.
const ARCHIVE = "/game";
// Bytecode is stored when the engine has had nothing to do for this long.
const PAUSE_MILLISECONDS = 500;

/** Its address holds its hash, so the engine of another version of the site is refused. @param {URL} address */
async function archiveAt(address) {
  const integrity = `sha256-${address.searchParams.get("sha256")}`;
  try {
    return await (await fetch(address, { cache: "no-cache", integrity })).arrayBuffer();
  } catch {
    throw new Error("the site has changed, or there is no connection; reload");
  }
}

/** Gives the function that answers a request. Both are JSON.
 * @param {Engine} where @param {string} page the address of the play page @returns {Promise<(request: string) => string>} */
export async function startPython(where, page) {
  const home = new URL(where.pyodide ?? "", page).href;
  const address = new URL(where.archive ?? "", page);
  const files = Promise.all([archiveAt(address), storedBytecode(address)]);
  // The archive's `sitecustomize`, which is printkit/play/bytecode.py, needs both files as Python starts.
  const fsInit = async (/** @type {any} */ fileSystem) => {
    const [archive, bytecode] = await files.catch(() => []);
    if (!archive) return;
    fileSystem.writeFile(ARCHIVE, new Uint8Array(archive));
    fileSystem.writeFile("/bytecode", bytecode);
  };
  const settings = { indexURL: home, env: { PYTHONPATH: ARCHIVE }, fsInit };
  const [python] = await Promise.all([
    import(`${home}pyodide.mjs`).then(({ loadPyodide }) => loadPyodide(settings)),
    files,
  ]);
  const answer = python.runPython(`
from printkit.play.referee.startup import archived_session
archived_session("${ARCHIVE}").answer`);

  const store = () => {
    const bytecode = python.runPython("import sitecustomize; sitecustomize.bytecode_to_store()");
    if (bytecode) storeBytecode(address, bytecode.toJs());
    bytecode?.destroy();
  };
  let pause = setTimeout(store, PAUSE_MILLISECONDS);
  return (request) => {
    const reply = answer(request);
    // Any request may import more modules.
    clearTimeout(pause);
    pause = setTimeout(store, PAUSE_MILLISECONDS);
    return reply;
  };
}
