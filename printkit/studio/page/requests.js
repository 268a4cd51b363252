// Requests to the studio's server. A reply with `refused` says what the designer can do about it.

const token = new URLSearchParams(location.search).get("token") ?? "";
export const mayWrite = token !== "";

/** @param {string} path @param {Record<string, string | number>} [query] */
export function address(path, query = {}) {
  return `/${path}?${new URLSearchParams(Object.entries(query).map(([key, value]) => [key, String(value)]))}`;
}

/** @param {string} url @param {RequestInit} [settings] @returns {Promise<any>} */
async function request(url, settings) {
  const reply = await fetch(url, settings).catch(() => null);
  if (!reply) return { refused: "printkit studio has stopped; start it again in the terminal", stopped: true };
  return reply.json().catch(() => ({ refused: "something went wrong in printkit; the terminal has the details" }));
}

/** @param {string} path @param {Record<string, string | number>} [query] */
export function get(path, query) {
  return request(address(path, query));
}

/** @param {string} path @param {object} body */
export function post(path, body) {
  const headers = { "Content-Type": "application/json" };
  return request(address(path, { token }), { method: "POST", headers, body: JSON.stringify(body) });
}
