// The service worker. It keeps the files of each game that is visited, and serves them when the network does not.
// A page gets all its files from the network, or all from the copy that it came from, so that they fit together.

const worker = /** @type {any} */ (self);
const PATIENCE_MILLISECONDS = 4000;
// These are named by their content or their version, so a copy never goes stale.
const LASTING = /\/assets\/(pyodide-[\d.]+\/|printkit\/[0-9a-f]{10}\.)|\?sha256=/;

/** The name of the cache that each open page came from, if any. @type {Map<string, string>} */
const copies = new Map();

/** @param {string} url */
const keyOf = (url) => url.replace(/#.*|\?(?!sha256=).*/, "").replace(/\/index\.html$/, "/");

/** @param {string} key @returns {Promise<[Response, string] | []>} */
async function find(key) {
  for (const cacheName of await caches.keys()) {
    const kept = await caches.match(key, { cacheName });
    if (kept) return [kept, cacheName];
  }
  return [];
}

/** @param {{request: Request, clientId: string, resultingClientId: string}} event @returns {Promise<Response>} */
async function answer({ request, clientId, resultingClientId }) {
  const [key, isPage] = [keyOf(request.url), request.mode === "navigate"];
  const cacheName = isPage ? undefined : copies.get(clientId);
  const [kept, home] = await find(key);
  if (LASTING.test(key)) return kept ?? fetch(request);
  if (cacheName) return (await caches.match(key, { cacheName })) ?? kept ?? fetch(request);
  // The browser's own cache may hold some files of an earlier site, and not others.
  const fresh = fetch(request, { cache: "no-cache" });
  if (!kept || !home) return fresh;
  if (!isPage) return fresh.catch(() => kept);
  const late = new Promise((done) => setTimeout(done, PATIENCE_MILLISECONDS, kept));
  const reply = await Promise.race([fresh.catch(() => kept), late]);
  if (reply === kept) copies.set(resultingClientId, home);
  return reply;
}

/** @param {string} url @param {boolean} wasJustLoaded @returns {Promise<Response>} */
async function download(url, wasJustLoaded) {
  const [lasts, hash] = [LASTING.test(url), new URL(url).searchParams.get("sha256")];
  const cache = (lasts && !hash) || wasJustLoaded ? "force-cache" : "no-cache";
  const reply =
    (lasts && (await caches.match(url))) || (await fetch(url, { cache, integrity: hash ? `sha256-${hash}` : "" }));
  if (!reply.ok) throw new Error(`${url}: ${reply.status}`);
  return new Response(await reply.blob(), { headers: { "Content-Type": reply.headers.get("Content-Type") ?? "" } });
}

/** Keeps all the files of a list, or `only` some that a page has just loaded.
 * @param {{list: string, only?: string[]}} wish */
async function keep({ list, only }) {
  const cache = await caches.open(`printkit ${list}`);
  if (only) {
    const own = only.filter((url) => url.startsWith(worker.registration.scope)).map(keyOf);
    return Promise.allSettled(own.map(async (url) => cache.put(url, await download(url, true))));
  }
  const reply = await fetch(list, { cache: "no-cache" });
  const { version, files, queries } = await reply.clone().json();
  if (version === (await (await cache.match(list))?.json())?.version) return undefined;
  /** @type {string[]} */
  const urls = files.map((/** @type {string} */ file) =>
    keyOf(worker.registration.scope + file.split("/").map(encodeURIComponent).join("/") + (queries[file] ?? "")),
  );
  const waiting = [...urls];
  /** @type {Map<string, Response>} */
  const replacements = new Map();
  const fetching = async () => {
    for (let url = waiting.pop(); url; url = waiting.pop()) {
      const file = await download(url, false);
      if (LASTING.test(url)) await cache.put(url, file);
      else replacements.set(url, file);
    }
  };
  await Promise.all([fetching(), fetching(), fetching()]);
  // Only now, so that a visit that is cut short, or a site that changes meanwhile, leaves the earlier copy whole.
  if (version !== (await (await fetch(list, { cache: "no-cache" })).json()).version) return undefined;
  await Promise.all([...replacements].map(([url, file]) => cache.put(url, file)));
  for (const old of await cache.keys()) if (!urls.includes(old.url)) await cache.delete(old);
  return cache.put(list, reply);
}

worker.oninstall = () => worker.skipWaiting();
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(worker.clients.claim());
worker.onmessage = (/** @type {any} */ event) => event.waitUntil(keep(event.data).catch(() => {}));
worker.onfetch = (/** @type {any} */ event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(worker.registration.scope)) event.respondWith(answer(event));
};
