// What the game asks of the page. src/app/browser.rs is the other side.

import { openStorage } from "./storage.js";

/** One byte more than the largest file that the game accepts, so that it can tell and say so. */
const MOST_BYTES_READ = (32 << 20) + 1;
/** A page that is being reloaded needs a moment to let go of the lock. */
const LOCK_WAIT_MS = 1500;

/** @returns {Promise<boolean>} whether this page is now the only writer, for as long as it lives */
function takeLock() {
  return new Promise((resolve) => {
    const hold = () => new Promise(() => resolve(true));
    navigator.locks.request("everdelve", { signal: AbortSignal.timeout(LOCK_WAIT_MS) }, hold).catch(() => resolve(false));
  });
}

export async function openHost() {
  const holdsLock = await takeLock();
  return {
    ...(await openStorage()),
    holdsLock: () => holdsLock,
    isInFront: () => !document.hidden && document.hasFocus(),
    isProbed: () => new URLSearchParams(location.search).has("probe"),
    /** @param {string} probe */
    publish(probe) {
      document.body.dataset.probe = probe;
    },
    /** @param {() => void} save */
    onLeave(save) {
      document.addEventListener("visibilitychange", () => document.hidden && save());
      addEventListener("pagehide", () => save());
    },
    /** @param {string} name @param {Uint8Array} bytes */
    download(name, bytes) {
      const href = URL.createObjectURL(new Blob([bytes.slice()]));
      Object.assign(document.createElement("a"), { href, download: name }).click();
    },
    /** @param {(name: string, bytes: Uint8Array) => void} then */
    pickFile(then) {
      const input = Object.assign(document.createElement("input"), { type: "file" });
      input.onchange = async () => {
        const file = input.files?.[0];
        if (file) then(file.name, new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer()));
      };
      input.click();
    },
  };
}
