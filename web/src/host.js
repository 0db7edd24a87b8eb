// What the game asks of the page. src/app/browser/ is the other side.

import { download } from "./download.js";
import { gestures } from "./gestures.js";
import { canInstall, install } from "./install.js";
import { askToKeep, keeping, refreshKeeping } from "./keeping.js";
import { mirror } from "./mirror.js";
import { sound } from "./sound.js";
import { takeTranslation } from "./translations.js";
import { hasUpdate, takeUpdate } from "./updates.js";

/** @param {import("./storage.js").Store} store @param {boolean} isKept whether the store outlasts the page */
export async function openHost(store, isKept) {
  await refreshKeeping();
  return {
    ...store,
    ...gestures,
    ...mirror,
    ...sound,
    askToKeep,
    download,
    install,
    takeUpdate,
    takeTranslation,
    // An update reloads the page, which would lose a hero who is only in memory.
    standing: () => JSON.stringify({ keeping: isKept ? keeping() : "denied", has_update: isKept && hasUpdate(), can_install: canInstall() }),
    /** @param {string} text */
    setTitle(text) {
      document.title = text;
    },
    /** So that a screen reader speaks it properly. @param {string} code */
    setLanguage(code) {
      document.documentElement.lang = code;
    },
    isInFront: () => !document.hidden && document.hasFocus(),
    isProbed: () => new URLSearchParams(location.search).has("probe"),
    /** @param {string} probe */
    publish(probe) {
      document.body.dataset.probe = probe;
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
