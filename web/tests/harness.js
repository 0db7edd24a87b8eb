// Opens web/dist in Chromium, and runs the desktop program beside it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { HERO_KEY, PATIENCE_MS, Player, prepare } from "./player.js";
import { servePortal, serveSite } from "./server.js";

export { HERO_KEY };
export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SITE = process.env.EVERDELVE_SITE ?? join(ROOT, "web/dist");
export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
/** Without a GPU, fewer pixels make a quicker test. */
export const SMALL = { viewport: { width: 480, height: 760 } };
export const START_MS = Date.UTC(2030, 0, 1);
export const HOUR = 3_600_000;
export const LATE = join(ROOT, "tests/saves/v1/late.json");
export const EARLY = join(ROOT, "tests/saves/v1/early.json");
export const WITH_ANCESTORS = join(ROOT, "tests/saves/v2/with_ancestors.json");
export const CHROMIUM = {
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic", "--no-first-run"],
};
export const scratch = mkdtempSync(join(tmpdir(), "everdelve-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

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

class ChromiumPlayer extends Player {
  /** `frame` holds the game, and `site` is its server. */
  constructor(page, frame, site, isTouch) {
    super();
    Object.assign(this, { page, frame, site, isTouch });
  }

  evaluate(script, argument) {
    return this.frame.evaluate(script, argument);
  }

  async tap(x, y) {
    const canvas = await this.frame.locator("#game").boundingBox();
    const place = [canvas.x + x, canvas.y + y];
    await (this.isTouch ? this.page.touchscreen.tap(...place) : this.page.mouse.click(...place));
  }

  async chooseFile(label, path) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.press(label);
    await (await chooser).setFiles(path);
  }

  /** Presses `label`, and gives the path of the file that it downloads. */
  async download(label) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(label)]);
    return download.path();
  }

  /** The browser under test never hides a page, so the page is only told that it is. */
  setHidden(hidden) {
    return this.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }

  loseGraphics() {
    return this.evaluate(() => document.getElementById("game").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  }

  async devtools(method, parameters) {
    this.session ??= await this.page.context().newCDPSession(this.page);
    return this.session.send(method, parameters);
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
    return this.frame.getByText(text).waitFor();
  }

  async reload() {
    await this.page.reload();
  }

  screenshot() {
    return this.page.screenshot();
  }
}

/**
 * Gives a function that opens a tab in one fresh profile. Any console error but those that match `expected` fails the
 * test. With `framed`, the game is in a portal's iframe that has those attributes.
 */
export async function profile(test, { device = DESKTOP, storage = {}, script, framed, blocksThirdParties = false, expected } = {}) {
  const site = await serveSite(SITE);
  const portal = framed === undefined ? undefined : await servePortal(`${site.url}?probe`, framed);
  const folder = mkdtempSync(join(scratch, "profile-"));
  // Builds of Chromium differ in their default.
  mkdirSync(join(folder, "Default"));
  writeFileSync(join(folder, "Default/Preferences"), JSON.stringify({ profile: { cookie_controls_mode: Number(blocksThirdParties) } }));
  const errors = [];
  let context;
  test.after(async () => {
    await context?.close();
    site.stop();
    portal?.stop();
    rmSync(folder, { recursive: true });
    assert.deepEqual(errors.filter((error) => !expected?.test(error)), []);
  });
  // A profile on disk, since a private window installs nothing.
  context = await chromium.launchPersistentContext(folder, { ...CHROMIUM, ...device });
  context.setDefaultTimeout(PATIENCE_MS);
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  context.on("weberror", (error) => errors.push(String(error.error())));
  await context.addInitScript(prepare, { clock: START_MS, ...storage });
  if (script) await context.addInitScript(script);
  return async () => {
    const page = await context.newPage();
    await page.goto(portal?.url ?? `${site.url}?probe`);
    return new ChromiumPlayer(page, page.frames().at(-1), site, device.hasTouch);
  };
}

export async function open(test, options) {
  return (await profile(test, options))();
}
