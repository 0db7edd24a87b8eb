// Opens the site in the system's own Firefox or WebKit, which Playwright cannot drive. Both need a display.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SITE, SMALL, START_MS, scratch } from "./harness.js";
import { PATIENCE_MS, Player, eventually, prepare } from "./player.js";
import { listen, serveSite } from "./server.js";

export const FIREFOX = {
  driver: "geckodriver",
  // The preference allows WebGL in software.
  capabilities: { "moz:firefoxOptions": { prefs: { "webgl.force-enabled": true } } },
};
export const WEBKIT = { driver: "WebKitWebDriver", capabilities: {} };

/** Runs in the page. WebDriver cannot work the system's dialogs, so they stay shut and the page notes what it asked for. */
function catchDialogs() {
  window.asked = {};
  HTMLInputElement.prototype.click = () => (window.asked.picker = true);
  HTMLAnchorElement.prototype.click = async function () {
    window.asked.download = await (await fetch(this.href)).text();
  };
}

class DriverPlayer extends Player {
  constructor(send, site) {
    super();
    Object.assign(this, { send, site });
  }

  evaluate(script, argument = null) {
    return this.send("POST", "/execute/sync", { script: `return (${script})(arguments[0])`, args: [argument] });
  }

  tap(x, y) {
    const actions = [{ type: "pointerMove", x: Math.round(x), y: Math.round(y) }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
    return this.send("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  async pressFor(dialog, label) {
    await this.evaluate(() => void (window.asked = {}));
    await this.press(label);
    return eventually(`a ${dialog}`, () => this.evaluate((dialog) => window.asked[dialog], dialog));
  }

  async chooseFile(label, path) {
    await this.pressFor("picker", label);
    const [picker] = Object.values(await this.send("POST", "/element", { using: "css selector", value: "#picker" }));
    await this.send("POST", `/element/${picker}/value`, { text: path });
  }

  async download(label) {
    const path = join(mkdtempSync(join(scratch, "download-")), "hero.json");
    writeFileSync(path, await this.pressFor("download", label));
    return path;
  }

  /** Not WebDriver's own refresh, which in Firefox goes past the service worker. */
  reload() {
    return this.send("POST", "/url", { url: `${this.site.url}?probe` });
  }

  async screenshot() {
    return Buffer.from(await this.send("GET", "/screenshot"), "base64");
  }
}

export async function openIn(test, { driver, capabilities }) {
  const site = await serveSite(SITE);
  site.inject(prepare, { clock: START_MS });
  site.inject(catchDialogs);

  const { port, stop: freePort } = await listen();
  freePort();
  const home = mkdtempSync(join(scratch, "home-"));
  // With D-Bus the browser would start the desktop's services, which outlive it.
  const env = { ...process.env, XDG_DATA_HOME: home, XDG_CACHE_HOME: home, DBUS_SESSION_BUS_ADDRESS: "disabled:" };
  // In a process group of its own, so that a browser that hangs is ended with it.
  const child = spawn(driver, [`--port=${port}`], { env, stdio: "ignore", detached: true });
  let session = "";
  const send = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${session}${path}`, { method, body: JSON.stringify(body), headers: { "Content-Type": "application/json" } });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${driver}, ${path}: ${value.error}: ${value.message}`);
    return value;
  };
  test.after(async () => {
    site.stop();
    if (session) await send("DELETE", "").catch(() => {});
    if (child.pid) process.kill(-child.pid, "SIGKILL");
  });

  await once(child, "spawn");
  await eventually(driver, () => send("GET", "/status").catch(() => {}));
  const timeouts = { script: PATIENCE_MS, pageLoad: PATIENCE_MS };
  const { sessionId } = await send("POST", "/session", { capabilities: { alwaysMatch: { ...capabilities, timeouts } } });
  session = `/session/${sessionId}`;
  // The window's own bars take some of the height.
  await send("POST", "/window/rect", { width: SMALL.viewport.width, height: SMALL.viewport.height + 100 });
  const player = new DriverPlayer(send, site);
  await player.reload();
  return player;
}
