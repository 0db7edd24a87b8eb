// Loads the game behind a progress bar, or says why it cannot run.

import { openHost } from "./host.js";
import { becomeWriter } from "./lock.js";

const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
const message = /** @type {HTMLElement} */ (document.getElementById("message"));
const actions = /** @type {HTMLElement} */ (document.getElementById("actions"));
const stage = /** @type {HTMLElement} */ (document.querySelector("main"));
const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("game"));

/** @param {string} text @param {Record<string, () => void>} buttons */
function halt(text, buttons = {}) {
  message.textContent = text;
  const button = (/** @type {[string, () => void]} */ [textContent, onclick]) => Object.assign(document.createElement("button"), { textContent, onclick });
  actions.replaceChildren(...Object.entries(buttons).map(button));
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

const reload = () => location.reload();

/** A canvas with more pixels than the largest texture cannot be drawn, so it is kept below that. @param {number} pixels */
function keepCanvasWithin(pixels) {
  const fit = () => (stage.style.maxWidth = stage.style.maxHeight = `${Math.floor(pixels / devicePixelRatio) - 1}px`);
  addEventListener("resize", fit);
  fit();
}

function hasStorage() {
  try {
    return localStorage.length >= 0;
  } catch {
    return false;
  }
}

/** src/session/safe_start.rs starts without mods if it finds this. */
const LOADING_MODS = "everdelve/loading-mods";
let hasStopped = false;

function stopped(/** @type {string} */ text) {
  hasStopped = true;
  halt(`${text} Your heroes are safe.`, {
    Reload: reload,
    "Reload without mods": () => {
      localStorage.setItem(LOADING_MODS, "");
      reload();
    },
  });
}

async function start() {
  const graphics = document.createElement("canvas").getContext("webgl2");
  if (!graphics) {
    return halt("Everdelve needs WebGL2, which this browser lacks or has switched off. Turn on hardware acceleration, or try another browser.");
  }
  if (!navigator.locks) {
    return halt("Everdelve keeps saves safe with Web Locks, which a browser gives only to pages on https or localhost.");
  }
  if (!hasStorage()) {
    return halt("Everdelve keeps your heroes in this site's storage, which the browser has blocked. Allow this site to store data.", { Reload: reload });
  }
  keepCanvasWithin(graphics.getParameter(graphics.MAX_TEXTURE_SIZE));
  const isWriter = await becomeWriter({
    onBusy: (takeOver) => halt("Everdelve is open in another tab. This one starts as soon as that one closes.", { "Play here instead": takeOver }),
    onLost: () => halt("Everdelve is being played in another tab now.", { Reload: reload }),
  });
  // A page that is closed while it loads has not crashed.
  addEventListener("pagehide", () => hasStopped || localStorage.removeItem(LOADING_MODS));
  halt("Loading…");
  progress.hidden = false;
  Object.assign(globalThis, { everdelveHost: await openHost(isWriter) });
  const game = await import(new URL("everdelve.js", import.meta.url).href);
  await game.default({ module_or_path: await download() });
  cover.hidden = isWriter();
  canvas.focus();
}

canvas.addEventListener("webglcontextlost", () => stopped("The game has lost its picture."));
// Another tab may have played meanwhile, so a page from the back-forward cache starts again.
addEventListener("pageshow", (event) => event.persisted && reload());
canvas.addEventListener("contextmenu", (event) => event.preventDefault());
canvas.addEventListener("keydown", (event) => ["F1", "Tab"].includes(event.key) && event.preventDefault());
// A trap, or a stack that has overflowed.
addEventListener("error", ({ error }) => (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) && stopped("The game has stopped."));
start().catch((/** @type {Error} */ error) => stopped(`Everdelve could not start: ${error.message}.`));
