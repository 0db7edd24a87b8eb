// Only one tab at a time may write the saves.

const LOCK = "everdelve";
/** Names the tab that writes. A frozen tab hears late that it has lost the lock, but reads this before each write. */
const WRITER_KEY = "everdelve-writer";

/**
 * Waits, for as long as it takes, until this tab is the writer. Rejects if the browser denies locks or localStorage.
 * @param {object} events
 * @param {(takeOver: () => void) => void} events.onBusy another tab has the lock
 * @param {() => void} events.onLost another tab has taken it
 * @returns {Promise<() => boolean>} whether this tab is still the writer
 */
export async function becomeWriter({ onBusy, onLost }) {
  let isHeld = false;
  await new Promise((granted, denied) => {
    const waiting = new AbortController();
    /** @param {Lock | null} lock */
    const hold = (lock) => {
      if (!lock) return wait();
      isHeld = true;
      granted(null);
      // A page in the back-forward cache must not keep others waiting.
      return new Promise((release) => addEventListener("pagehide", release, { once: true })).then(() => void (isHeld = false));
    };
    const lose = () => {
      isHeld = false;
      onLost();
    };
    const wait = () => {
      navigator.locks.request(LOCK, { signal: waiting.signal }, hold).catch(() => waiting.signal.aborted || lose());
      onBusy(() => {
        waiting.abort();
        navigator.locks.request(LOCK, { steal: true }, hold).catch(lose);
      });
    };
    navigator.locks.request(LOCK, { ifAvailable: true }, hold).catch((error) => (isHeld ? lose() : denied(error)));
  });
  try {
    localStorage.setItem(WRITER_KEY, crypto.randomUUID());
  } catch {
    // The storage is full. The lock alone has to do, and the game will say that it cannot save.
  }
  const mine = localStorage.getItem(WRITER_KEY);
  // A tab that takes over leaves its name. With none, the site's data has been cleared.
  return () => isHeld && (localStorage.getItem(WRITER_KEY) ?? mine) === mine;
}
