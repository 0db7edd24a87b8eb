// Serves web/dist from a sub-path, and plays it in Chromium by the labels that `?probe` publishes.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { after, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const HERO_KEY = "everdelve/saves/slot-1/hero.json";
export const START_MS = Date.UTC(2030, 0, 1);
export const HOUR = 3_600_000;
export const LATE = join(ROOT, "tests/saves/v1/late.json");
export const EARLY = join(ROOT, "tests/saves/v1/early.json");
export const WITH_ANCESTORS = join(ROOT, "tests/saves/v2/with_ancestors.json");
export const scratch = mkdtempSync(join(tmpdir(), "everdelve-"));

const SITE = process.env.EVERDELVE_SITE ?? join(ROOT, "web/dist");
const PATIENCE_MS = Number(process.env.EVERDELVE_PATIENCE_MS ?? 120_000);
const SUB_PATH = "/games/everdelve/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };
const FLAGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic", "--no-first-run"];

const server = createServer((request, response) => {
  const { pathname } = new URL(request.url, "http://localhost");
  const name = pathname.slice(SUB_PATH.length) || "index.html";
  try {
    assert(pathname.startsWith(SUB_PATH));
    const body = readFileSync(join(SITE, name));
    response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" }).end(body);
  } catch {
    response.writeHead(404).end();
  }
});
let browser;

before(async () => {
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium", args: FLAGS });
});

after(async () => {
  await browser.close();
  server.close();
  rmSync(scratch, { recursive: true });
});

/** Storage that holds the hero in `path`, last saved `awayMs` ago. */
export function holding(path, awayMs = 0) {
  return { [HERO_KEY]: readFileSync(path, "utf8").replace(/"saved_at_ms":\s*\d+/, `"saved_at_ms":${START_MS - awayMs}`) };
}

export const hashAfter = (path, hours) => native("sim", "--load", path, "--hours", String(hours), "--policy", "idle").state_hash;

/** Runs the desktop program, and gives its JSON. */
export function native(...args) {
  const program = process.env.EVERDELVE ?? join(ROOT, "target/debug/everdelve");
  return JSON.parse(execFileSync(program, [...args, "--json"], { encoding: "utf8", cwd: ROOT }));
}

class Player {
  constructor(page, isTouch) {
    Object.assign(this, { page, isTouch });
  }

  async until(what, find) {
    const deadline = Date.now() + PATIENCE_MS;
    for (;;) {
      const probe = JSON.parse((await this.page.evaluate(() => document.body.dataset.probe)) ?? "null");
      const found = probe && find(probe);
      if (found) return found;
      assert(Date.now() < deadline, `never saw ${what} among: ${probe?.controls.map(({ label }) => label).join(" | ")}`);
      await sleep(100);
    }
  }

  game(test = () => true) {
    return this.until(`a game with ${test}`, ({ game }) => game && test(game) && game);
  }

  see(wanted) {
    const matches = ({ label }) => (wanted instanceof RegExp ? wanted.test(label) : label === wanted);
    return this.until(wanted, ({ controls }) => controls.find((control) => matches(control) && !control.is_text) ?? controls.find(matches));
  }

  async frames(count) {
    const now = await this.until("a frame", ({ frames }) => frames);
    await this.until(`${count} frames more`, ({ frames }) => frames >= now + count);
  }

  async press(wanted) {
    await this.see(wanted);
    // A dialog takes a few frames to find its size, and no press in its first half second.
    await this.frames(6);
    await sleep(500);
    const { x, y } = await this.see(wanted);
    await (this.isTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.frames(3);
  }

  async chooseFile(label, path) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.press(label);
    await (await chooser).setFiles(path);
  }

  /** The wall clock stands still, except when a test moves it. */
  async pass(ms) {
    await this.page.evaluate((ms) => (localStorage.clock = Number(localStorage.clock) + ms), ms);
  }

  stored(key = HERO_KEY) {
    return this.page.evaluate((key) => localStorage.getItem(key), key);
  }

  async devtools(method, parameters) {
    this.session ??= await this.page.context().newCDPSession(this.page);
    await this.session.send(method, parameters);
  }

  setLifecycle(state) {
    return this.devtools("Page.setWebLifecycleState", { state });
  }

  /** As an input method or a dead key does: shows each of `drafts` in turn, and then commits `text`. */
  async compose(drafts, text) {
    for (const draft of drafts) {
      await this.devtools("Input.imeSetComposition", { text: draft, selectionStart: draft.length, selectionEnd: draft.length });
      await this.frames(2);
    }
    await this.devtools("Input.insertText", { text });
  }

  /** Waits for this on the page's own cover. */
  reads(text) {
    return this.page.getByText(text).waitFor({ timeout: PATIENCE_MS });
  }

  async reload() {
    await this.page.reload();
  }
}

/** Gives a function that opens a tab in one fresh profile. Any console error fails the test. */
export async function profile(test, { device = DESKTOP, storage = {}, script } = {}) {
  const context = await browser.newContext(device);
  const errors = [];
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  context.on("weberror", (error) => errors.push(String(error.error())));
  await context.addInitScript((first) => {
    if (location.protocol === "about:") return;
    const stored = localStorage;
    if (!stored.clock) Object.assign(stored, first);
    Date.now = () => Number(stored.clock);
  }, { clock: START_MS, ...storage });
  if (script) await context.addInitScript(script);
  test.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  return async () => {
    const page = await context.newPage();
    await page.goto(`http://127.0.0.1:${server.address().port}${SUB_PATH}?probe`);
    return new Player(page, device.hasTouch);
  };
}

export async function open(test, options) {
  return (await profile(test, options))();
}
