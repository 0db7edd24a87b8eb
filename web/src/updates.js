// Starts the service worker, and hears from it of new versions. worker/service-worker.js is the other side.

const CHECK_EVERY_MS = 3_600_000;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let isUpdateReady = false;

const reload = () => location.reload();

/** It is missing in some private windows, and a sandboxed frame throws at the mere name. */
function workers() {
  try {
    return /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
  } catch {
    return undefined;
  }
}

function watchInstalling() {
  const { installing, active } = registration ?? {};
  // The first version to be installed is the one that is running.
  if (active) installing?.addEventListener("statechange", () => (isUpdateReady ||= installing.state === "installed"));
}

/** Registers each time, since clearing the site's data takes the registration with it. */
async function check() {
  try {
    registration = await workers()?.register("service-worker.js", { updateViaCache: "none" });
    if (!registration) return;
    registration.onupdatefound = watchInstalling;
    watchInstalling();
    if (!registration.active) return;
    if (registration.waiting) isUpdateReady = true;
    else registration.active.postMessage("refill");
    await registration.update();
  } catch {
    // There is no network, or no storage. The game runs as it is, and the next check tries again.
  }
}

export function keepUpToDate() {
  check();
  setInterval(check, CHECK_EVERY_MS);
  addEventListener("online", check);
  document.addEventListener("visibilitychange", () => document.hidden || check());
}

/** For a page that has yet to load the game: its version's files go when another tab takes an update. @param {AbortSignal} signal */
export function reloadIfSuperseded(signal) {
  if (workers()?.controller) workers()?.addEventListener("controllerchange", reload, { signal });
}

export const hasUpdate = () => isUpdateReady;

export function takeUpdate() {
  const waiting = registration?.waiting;
  // It is in place already if this page was loaded past the service worker, as by Shift and Reload.
  if (!waiting) return reload();
  waiting.addEventListener("statechange", reload, { once: true });
  waiting.postMessage("take over");
}
