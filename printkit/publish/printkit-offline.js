// The service worker. It keeps the files of each game that is visited, and serves them when the network does not.

const worker = /** @type {any} */ (self);
const PATIENCE_MILLISECONDS = 4000;
// These are named by their content or their version, so a copy never goes stale.
const LASTING = /\/assets\/(pyodide-[\d.]+\/|printkit\/[0-9a-f]{10}\.)/;

/** @param {string} url */
const keyOf = (url) => url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");

/** @param {Request} request @returns {Promise<Response>} */
async function answer(request) {
  const kept = await caches.match(keyOf(request.url));
  if (kept && LASTING.test(request.url)) return kept;
  const fresh = fetch(request);
  if (!kept) return fresh;
  return Promise.race([fresh.catch(() => kept), new Promise((done) => setTimeout(done, PATIENCE_MILLISECONDS, kept))]);
}

/** @param {Cache} cache @param {string} url @param {boolean} wasJustLoaded */
async function store(cache, url, wasJustLoaded) {
  const lasts = LASTING.test(url);
  const reply =
    (lasts && (await caches.match(url))) ||
    (await fetch(url, { cache: lasts || wasJustLoaded ? "force-cache" : "no-cache" }));
  if (!reply.ok) throw new Error(`${url}: ${reply.status}`);
  await cache.put(url, reply);
}

/** Keeps all the files of a list, or `only` some that a page has just loaded.
 * @param {{list: string, only?: string[]}} wish */
async function keep({ list, only }) {
  const cache = await caches.open(`printkit ${list}`);
  if (only) {
    const own = only.filter((url) => url.startsWith(worker.registration.scope)).map(keyOf);
    return Promise.allSettled(own.map((url) => store(cache, url, true)));
  }
  const reply = await fetch(list, { cache: "no-cache" });
  const { version, files } = await reply.clone().json();
  if (version === (await (await cache.match(list))?.json())?.version) return undefined;
  /** @type {string[]} */
  const urls = files.map((/** @type {string} */ file) =>
    keyOf(worker.registration.scope + file.split("/").map(encodeURIComponent).join("/")),
  );
  const waiting = [...urls];
  const fetching = async () => {
    for (let url = waiting.pop(); url; url = waiting.pop()) await store(cache, url, false);
  };
  await Promise.all([fetching(), fetching(), fetching()]);
  // Only now, so that a visit that is cut short leaves the earlier copy whole.
  for (const old of await cache.keys()) if (!urls.includes(old.url)) await cache.delete(old);
  return cache.put(list, reply);
}

worker.oninstall = () => worker.skipWaiting();
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(worker.clients.claim());
worker.onmessage = (/** @type {any} */ event) => event.waitUntil(keep(event.data).catch(() => {}));
worker.onfetch = (/** @type {any} */ event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(worker.registration.scope)) event.respondWith(answer(event.request));
};
