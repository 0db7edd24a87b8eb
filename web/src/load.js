// Fetches the game and runs it.

import { openCache } from "./cache.js";
import { fetchTranslations } from "./translations.js";

/** @param {Response} response @param {(share: number) => void} onProgress */
function counted(response, onProgress) {
  let bytes = 0;
  const counter = new TransformStream({
    transform(/** @type {Uint8Array} */ chunk, stream) {
      // The size comes from the build, because a host that compresses reports another.
      onProgress((bytes += chunk.length) / GAME.wasmBytes);
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}

/** Leaves the wasm where the service worker will find it, which saves downloading it a second time. @param {Response} wasm */
async function handOver(wasm) {
  try {
    const cache = await openCache();
    if (!(await cache.match(GAME.wasm))) await cache.put(GAME.wasm, wasm);
  } catch {
    // There is no room, or no storage, and so no start without a network.
  }
  if (!wasm.bodyUsed) wasm.body?.cancel();
}

/**
 * @param {(share: number) => void} onProgress
 * @param {() => void} onStarted comes before the wasm is stored, which the result waits for
 */
export async function loadGame(onProgress, onStarted) {
  const [game, response] = await Promise.all([import(new URL(GAME.script, import.meta.url).href), fetch(GAME.wasm)]);
  if (!response.ok) throw new Error(`${GAME.wasm} gave ${response.status}`);
  const wasm = counted(response, onProgress);
  await game.default({ module_or_path: wasm.clone() });
  onStarted();
  fetchTranslations();
  // Only now is it known to be whole.
  await handOver(wasm);
}
