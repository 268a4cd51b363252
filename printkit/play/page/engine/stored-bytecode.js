// Keeps the bytecode that Python compiled, for the next visit. A browser that stores nothing compiles it again.

const CACHE = "printkit bytecode";

/** It has the archive's hash in it, so other rules never get this bytecode. @param {URL} archive */
const keyOf = (archive) => new URL(`bytecode${archive.search}`, archive);

/** Gives no bytes if none are stored. @param {URL} archive @returns {Promise<Uint8Array>} */
export async function storedBytecode(archive) {
  try {
    const stored = await caches.match(keyOf(archive), { cacheName: CACHE });
    return new Uint8Array((await stored?.arrayBuffer()) ?? []);
  } catch {
    return new Uint8Array();
  }
}

/** Replaces what is stored for any version of this game. @param {URL} archive @param {Uint8Array<ArrayBuffer>} bytecode */
export async function storeBytecode(archive, bytecode) {
  try {
    const cache = await caches.open(CACHE);
    await cache.delete(keyOf(archive), { ignoreSearch: true });
    await cache.put(keyOf(archive), new Response(bytecode));
  } catch {
    // The storage is full or forbidden.
  }
}
