// Small helpers for the page. All text from a game goes in as text, through `make`.

/** @type {Record<string, string>} */
export const words = {};

/** English words in the game's language, with %1 and %2 filled in.
 * @param {string} text @param {...(string | number)} values */
export function say(text, ...values) {
  return (words[text] ?? text).replace(/%(\d)/g, (_, number) => String(values[number - 1]));
}

/** @param {string} id @returns {any} */
export function byId(id) {
  return document.getElementById(id);
}

/** @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} [properties] @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]} */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @param {string} tag @param {Record<string, string | number>} attributes */
export function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

const asked = Number(new URLSearchParams(location.search).get("pace") ?? 1);
/** What every wait is multiplied by. */
export const pace = asked >= 0 && asked <= 10 ? asked : 1;
export const animated = pace > 0 && !matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return milliseconds * pace > 0 ? new Promise((done) => setTimeout(done, milliseconds * pace)) : Promise.resolve();
}

/** @template T, K @param {T[]} items @param {(item: T, index: number) => K} keyOf */
export function grouped(items, keyOf) {
  /** @type {Map<K, T[]>} */
  const groups = new Map();
  for (const [index, item] of items.entries()) {
    const key = keyOf(item, index);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
