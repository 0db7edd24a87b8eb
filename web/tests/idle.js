// The share of a core that the game takes when nobody is playing. It is a benchmark, and judges nothing.
// It needs a display with a window manager, since only real windows are hidden or lose the focus.

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { CHROMIUM, HERO_KEY, LATE, SITE } from "./harness.js";
import { eventually } from "./player.js";
import { serveSite } from "./server.js";

const HIDDEN_SECONDS = Number(process.argv[2] ?? 190);
/** Playwright's defaults, which keep a background tab at full speed. */
const UNTHROTTLED = ["--disable-background-timer-throttling", "--disable-backgrounding-occluded-windows", "--disable-renderer-backgrounding"];

/** Runs in the page. Stores a hero, and counts the frames by something that the game asks once in each. */
function prepare([key, save]) {
  localStorage[key] ??= save.replace(/"saved_at_ms":\s*\d+/, `"saved_at_ms":${Date.now()}`);
  window.frameCount = 0;
  let host;
  Object.defineProperty(window, "everdelveHost", {
    get: () => host,
    set(given) {
      host = { ...given, takeEdits: () => (window.frameCount++, given.takeEdits()) };
    },
  });
}

/** Playwright has its own pages believe that they are in front, so this one is opened and read through bare DevTools. */
async function openWindow(devtools, url) {
  const { targetId } = await devtools.send("Target.createTarget", { url, newWindow: true, left: 0, top: 0, width: 500, height: 850 });
  const { sessionId } = await devtools.send("Target.attachToTarget", { targetId, flatten: false });
  const { windowId } = await devtools.send("Browser.getWindowForTarget", { targetId });
  const minimise = () => devtools.send("Browser.setWindowBounds", { windowId, bounds: { windowState: "minimized" } });
  const evaluate = async (script) => {
    const answer = new Promise((resolve) => devtools.once("Target.receivedMessageFromTarget", resolve));
    const message = JSON.stringify({ id: 1, method: "Runtime.evaluate", params: { expression: `(${script})()`, returnByValue: true } });
    await devtools.send("Target.sendMessageToTarget", { sessionId, message });
    return JSON.parse((await answer).message).result?.result.value;
  };
  return { evaluate, minimise };
}

const site = await serveSite(SITE);
site.inject(prepare, [HERO_KEY, readFileSync(LATE, "utf8")]);
const browser = await chromium.launch({ ...CHROMIUM, headless: false, ignoreDefaultArgs: UNTHROTTLED });

try {
  const devtools = await browser.newBrowserCDPSession();
  const { evaluate, minimise } = await openWindow(devtools, site.url);
  await eventually("the game", () => evaluate(() => navigator.serviceWorker.controller && window.frameCount > 30));

  async function sample() {
    const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
    const cpu = (isGpu) => processInfo.filter(({ type }) => (type === "GPU") === isGpu).reduce((sum, { cpuTime }) => sum + cpuTime, 0);
    return { gpu: cpu(true), rest: cpu(false), frames: await evaluate(() => window.frameCount) };
  }

  async function measure(state, isInState, seconds) {
    await eventually(`the tab be ${state}`, () => evaluate(isInState));
    await sleep(10_000);
    const before = await sample();
    await sleep(seconds * 1000);
    const after = await sample();
    const share = (part) => `${((100 * (after[part] - before[part])) / seconds).toFixed(1)}%`;
    console.log(`${state}: ${share("rest")} of a core, and ${share("gpu")} in the GPU's process; ${after.frames - before.frames} frames in ${seconds} s`);
  }

  await devtools.send("Target.createTarget", { url: "about:blank", newWindow: true, left: 700, top: 0, width: 300, height: 200 });
  await measure("visible without the focus", () => !document.hidden && !document.hasFocus(), 30);
  await minimise();
  await measure("hidden", () => document.hidden, HIDDEN_SECONDS);
} finally {
  await browser.close();
  site.stop();
}
