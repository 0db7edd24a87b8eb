// Manners in another site's frame: the game neither scrolls that page nor takes its focus.

/** A field of one line has no use for these, and passes them on. */
const VERTICAL_KEYS = ["ArrowUp", "ArrowDown", "PageUp", "PageDown"];
const SCROLLING_KEYS = [...VERTICAL_KEYS, "ArrowLeft", "ArrowRight", "Home", "End", " "];

/** With Alt the arrows go through the browser's history. @param {KeyboardEvent} event */
function wouldScroll({ key, target, altKey, isComposing }) {
  if (altKey || isComposing) return false;
  if (target instanceof HTMLInputElement) return VERTICAL_KEYS.includes(key);
  if (target instanceof HTMLButtonElement && key === " ") return false;
  return SCROLLING_KEYS.includes(key);
}

/** @param {HTMLCanvasElement} canvas */
export function leaveHostPageAlone(canvas) {
  addEventListener("keydown", (event) => wouldScroll(event) && event.preventDefault());
  // With Ctrl the wheel zooms.
  document.body.addEventListener("wheel", (event) => event.ctrlKey || event.preventDefault(), { passive: false });
  // winit focuses the canvas as it starts, so this is the one place that sees every call.
  canvas.focus = () => {
    if (window === top || document.hasFocus()) HTMLElement.prototype.focus.call(canvas, { preventScroll: true });
  };
}
