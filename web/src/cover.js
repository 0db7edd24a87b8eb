// What lies over the game while it loads, waits or has stopped.

const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
const message = /** @type {HTMLElement} */ (document.getElementById("message"));
const actions = /** @type {HTMLElement} */ (document.getElementById("actions"));
const stage = /** @type {HTMLElement} */ (document.querySelector("main"));

/** @param {string} text @param {Record<string, () => void>} buttons */
export function showCover(text, buttons = {}) {
  message.textContent = text;
  const button = (/** @type {[string, () => void]} */ [textContent, onclick]) => Object.assign(document.createElement("button"), { textContent, onclick });
  actions.replaceChildren(...Object.entries(buttons).map(button));
  progress.hidden = true;
  cover.hidden = false;
  stage.inert = true;
}

/** @param {number} share from 0 to 1 */
export function showProgress(share) {
  progress.hidden = false;
  progress.value = share;
}

export function hideCover() {
  cover.hidden = true;
  stage.inert = false;
}
