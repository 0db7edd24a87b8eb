// A hidden tab gets no animation frames, and the game runs only in those. This gives it one now and then, so that the
// tab's title stays true.

/** Over a minute even when timers are rounded to the second, so that the game counts it as time away and sums it up. */
const HIDDEN_FRAME_MS = 61_500;

export function keepFramesComing() {
  const request = requestAnimationFrame.bind(window);
  const cancel = cancelAnimationFrame.bind(window);
  /** @type {Map<number, FrameRequestCallback>} */
  const waiting = new Map();

  window.requestAnimationFrame = (callback) => {
    const id = request((time) => {
      waiting.delete(id);
      callback(time);
    });
    waiting.set(id, callback);
    return id;
  };
  window.cancelAnimationFrame = (id) => {
    waiting.delete(id);
    cancel(id);
  };

  // One timer serves them all, because winit withdraws its request and makes another every second.
  let timer = 0;
  const restartTimer = () => {
    clearTimeout(timer);
    if (document.hidden) timer = setTimeout(runFrame, HIDDEN_FRAME_MS);
  };
  // Chromium rounds a timer that was set by a timer up to whole minutes, which would make this two.
  const relay = new MessageChannel();
  relay.port1.onmessage = restartTimer;
  const runFrame = () => {
    relay.port2.postMessage(null);
    for (const [id, callback] of [...waiting]) {
      cancelAnimationFrame(id);
      callback(performance.now());
    }
  };
  document.addEventListener("visibilitychange", restartTimer);
  restartTimer();
}
