// Loads the game behind a progress bar, or says why it cannot run.

import { openHost } from "./host.js";

const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
const message = /** @type {HTMLElement} */ (document.getElementById("message"));
const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("game"));

/** @param {string} text */
function halt(text) {
  message.textContent = text;
  progress.hidden = true;
  cover.hidden = false;
}

/** @param {string} path */
async function fetchOk(path) {
  const response = await fetch(path, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${path} gave ${response.status}`);
  return response;
}

/** The size comes from the build, because a host that compresses reports another. */
async function download() {
  progress.max = (await (await fetchOk("build.json")).json()).bytes;
  const counter = new TransformStream({
    transform(/** @type {Uint8Array} */ chunk, stream) {
      progress.value += chunk.length;
      stream.enqueue(chunk);
    },
  });
  const body = (await fetchOk("everdelve_bg.wasm")).body?.pipeThrough(counter);
  return new Response(body, { headers: { "Content-Type": "application/wasm" } });
}

async function start() {
  if (!document.createElement("canvas").getContext("webgl2")) {
    return halt("Everdelve needs WebGL2, which this browser lacks or has switched off. Turn on hardware acceleration, or try another browser.");
  }
  if (!navigator.locks) {
    return halt("Everdelve keeps saves safe with Web Locks, which a browser gives only to pages on https or localhost.");
  }
  Object.assign(globalThis, { everdelveHost: await openHost() });
  const game = await import(new URL("everdelve.js", import.meta.url).href);
  await game.default({ module_or_path: await download() });
  cover.hidden = true;
}

const STOPPED = "The game has stopped. Reload the page to go on from your last save.";
canvas.addEventListener("webglcontextlost", () => halt(STOPPED));
canvas.addEventListener("contextmenu", (event) => event.preventDefault());
canvas.addEventListener("keydown", (event) => ["F1", "Tab"].includes(event.key) && event.preventDefault());
addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && halt(STOPPED));
start().catch((/** @type {Error} */ error) => halt(`Everdelve could not start: ${error.message}`));
