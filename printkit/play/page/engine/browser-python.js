// Starts the engine under Pyodide.

/** @import {Engine} from "../types.js" */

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
  const [python, archive] = await Promise.all([
    import(`${home}pyodide.mjs`).then(({ loadPyodide }) => loadPyodide({ indexURL: home })),
    archiveAt(new URL(where.archive ?? "", page)),
  ]);
  python.unpackArchive(archive, "zip", { extractDir: "/game" });
  return python.runPython(`
import sys
sys.dont_write_bytecode = True
sys.path.insert(0, "/game")
from printkit.play.referee.startup import unpacked_session
unpacked_session("/game").answer`);
}
