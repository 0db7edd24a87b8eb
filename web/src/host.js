// What the game asks of the page. src/app/browser.rs is the other side.

import { gestures } from "./gestures.js";
import { openStorage } from "./storage.js";

/** @param {() => boolean} isWriter */
export async function openHost(isWriter) {
  return {
    ...(await openStorage(isWriter)),
    ...gestures,
    isInFront: () => !document.hidden && document.hasFocus(),
    isProbed: () => new URLSearchParams(location.search).has("probe"),
    /** @param {string} probe */
    publish(probe) {
      document.body.dataset.probe = probe;
    },
    /** @param {string} name @param {Uint8Array} bytes */
    download(name, bytes) {
      const href = URL.createObjectURL(new Blob([bytes.slice()]));
      Object.assign(document.createElement("a"), { href, download: name }).click();
    },
    /** @param {string} text @param {(isCopied: boolean) => void} then */
    copy(text, then) {
      navigator.clipboard.writeText(text).then(
        () => then(true),
        () => then(false),
      );
    },
  };
}
