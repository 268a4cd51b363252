// What the build tells a page about its site.

/** `own` marks the index of the game that is being read, or of the manual on one of its pages.
 * @typedef {{name: string, file: string, language: string, own: boolean}} IndexFile */
/** @type {{root: string, words: Record<string, string>, indexes: IndexFile[], library: string, worker: string,
 *   play?: string, offline?: string[]}} */
export const site = JSON.parse(document.getElementById("pk-site")?.textContent ?? '{"indexes": []}');

/** @param {string} path from the top of the site */
export function address(path) {
  return new URL(`${site.root}/${path}`, location.href).href;
}

/** @param {string} text */
export function say(text) {
  return site.words[text] ?? text;
}
