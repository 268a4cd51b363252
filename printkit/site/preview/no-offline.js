// The service worker of `site serve`. It replaces the real one, and keeps no copies, so none can hide an edit.

const worker = /** @type {any} */ (self);

async function dropCopies() {
  await worker.clients.claim();
  for (const name of await caches.keys()) if (name.startsWith("printkit ")) await caches.delete(name);
}

worker.oninstall = () => worker.skipWaiting();
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(dropCopies());
