// Loads the game behind a progress bar, or says why it cannot run.

import { hideCover, showCover, showProgress } from "./cover.js";
import { download } from "./download.js";
import { leaveHostPageAlone } from "./embedding.js";
import { keepFramesComing } from "./frames.js";
import { openHost } from "./host.js";
import { loadGame } from "./load.js";
import { becomeWriter } from "./lock.js";
import { openMemory } from "./memory.js";
import { openStorage, whatCanBeRead } from "./storage.js";
import { keepUpToDate, reloadIfSuperseded } from "./updates.js";

const stage = /** @type {HTMLElement} */ (document.querySelector("main"));
const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("game"));

/** src/session/safe_start.rs starts without mods if it finds this. */
const LOADING_MODS = "everdelve/loading-mods";

/** @type {import("./storage.js").Store | undefined} where the heroes are, if the browser denies storage */
let memory;
/** The first reason is the true one, so it stays on the cover. */
let hasStopped = false;

const reload = () => location.reload();

/** A canvas with more pixels than the largest texture cannot be drawn, so it is kept below that. @param {number} pixels */
function keepCanvasWithin(pixels) {
  const fit = () => (stage.style.maxWidth = stage.style.maxHeight = `${Math.floor(pixels / devicePixelRatio) - 1}px`);
  addEventListener("resize", fit);
  fit();
}

/** @param {string} text @param {Record<string, () => void>} buttons */
function stop(text, buttons) {
  if (!hasStopped) showCover(text, buttons);
  hasStopped = true;
}

/** A button for each hero in `store`. src/save/slots.rs names the files. @param {import("./storage.js").Store} store */
function exportButtons(store) {
  const slots = store.list("saves").flatMap((path) => /^slot-(\d+)\/hero\.json$/.exec(path)?.[1] ?? []);
  const save = (/** @type {string} */ slot) => download(`everdelve-slot-${slot}.json`, store.read(`saves/slot-${slot}/hero.json`) ?? new Uint8Array());
  return Object.fromEntries(slots.map((slot) => [`Export slot ${slot}`, () => save(slot)]));
}

/** @param {string} text */
function crashed(text) {
  if (memory) {
    const buttons = exportButtons(memory);
    const advice = Object.keys(buttons).length ? " This browser is keeping nothing, so export your heroes before you reload." : "";
    return stop(text + advice, { ...buttons, Reload: reload });
  }
  stop(`${text} Your heroes are safe.`, {
    Reload: reload,
    "Reload without mods": () => {
      localStorage.setItem(LOADING_MODS, "");
      reload();
    },
  });
}

/** Waits until no other tab has the saves. */
async function openStore() {
  try {
    // With no localStorage there is no reason to wait for another tab.
    localStorage.key(0);
    const isWriter = await becomeWriter({
      onBusy: (takeOver) => showCover("Everdelve is open in another tab. This one starts as soon as that one closes.", { "Play here instead": takeOver }),
      // A game in memory shares nothing with the other tab, and plays on.
      onLost: () => memory || stop("Everdelve is being played in another tab now.", { Reload: reload }),
    });
    const store = await openStorage(isWriter);
    // A page that is closed while it loads has not crashed.
    addEventListener("pagehide", () => hasStopped || localStorage.removeItem(LOADING_MODS));
    return store;
  } catch {
    return (memory = openMemory(whatCanBeRead()));
  }
}

async function start() {
  const graphics = document.createElement("canvas").getContext("webgl2");
  if (!graphics) {
    return showCover("Everdelve needs WebGL2, which this browser lacks or has switched off. Turn on hardware acceleration, or try another browser.");
  }
  if (!isSecureContext) {
    return showCover("Everdelve keeps saves safe with Web Locks, which a browser gives only to pages on https or localhost.");
  }
  keepCanvasWithin(graphics.getParameter(graphics.MAX_TEXTURE_SIZE));
  const loading = new AbortController();
  reloadIfSuperseded(loading.signal);
  const store = await openStore();
  if (hasStopped) return;
  showCover("Loading…");
  Object.assign(globalThis, { everdelveHost: await openHost(store, !memory) });
  await loadGame(
    (share) => hasStopped || showProgress(share),
    () => {
      loading.abort();
      if (hasStopped) return;
      hideCover();
      canvas.focus();
    },
  );
  keepUpToDate();
}

leaveHostPageAlone(canvas);
keepFramesComing();
canvas.addEventListener("webglcontextlost", () => crashed("The game has lost its picture."));
// Another tab may have played meanwhile, so a page from the back-forward cache starts again.
addEventListener("pageshow", (event) => event.persisted && !memory && reload());
canvas.addEventListener("contextmenu", (event) => event.preventDefault());
canvas.addEventListener("keydown", (event) => event.key === "F1" && event.preventDefault());
// A trap, or a stack that has overflowed.
addEventListener("error", ({ error }) => (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) && crashed("The game has stopped."));
start().catch((/** @type {Error} */ error) => crashed(`Everdelve could not start: ${error.message}. If you are offline, connect and reload.`));
