// How long the browser will keep what is stored.

const isInstalled = matchMedia("(display-mode: standalone)").matches || ("standalone" in navigator && navigator.standalone === true);
/** Safari and every browser on iOS delete a site's storage after seven days without a visit. */
const isWeekly = navigator.vendor === "Apple Computer, Inc." && !isInstalled;

let isPersisted = false;

/** @param {"persist" | "persisted"} question */
async function ask(question) {
  try {
    isPersisted = await navigator.storage[question]();
  } catch {
    // A browser that cannot be asked has promised nothing.
  }
}

export const refreshKeeping = () => ask("persisted");
export const askToKeep = () => void ask("persist");

export function keeping() {
  if (isPersisted) return "lasting";
  return isWeekly ? "weekly" : "evictable";
}

// The answer can change in the browser's settings, and by installing.
document.addEventListener("visibilitychange", refreshKeeping);
addEventListener("appinstalled", askToKeep);
