// The page starts, or says why not, and finds its way back from whatever stopped it.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { EARLY, HOUR, PHONE, SMALL, hashAfter, holding, native, open, profile, scratch } from "./harness.js";

test("a second tab waits, writes nothing, and starts when the first closes", async (t) => {
  const openTab = await profile(t, { device: PHONE, storage: holding(EARLY) });
  const first = await openTab();
  const game = await first.game();
  const second = await openTab();
  await second.reads("open in another tab");
  assert.equal(await second.page.evaluate(() => "everdelveHost" in globalThis), false);
  await first.page.close();
  assert.deepEqual(await second.game(), game);
});

test("a frozen tab can be taken over, and writes nothing when it thaws", async (t) => {
  const openTab = await profile(t, { device: PHONE, storage: holding(EARLY) });
  const first = await openTab();
  await first.game();
  await first.setLifecycle("frozen");
  const second = await openTab();
  await second.page.getByText("Play here instead").click();
  // The clock is shared, so it must not move until the takeover is complete.
  await second.game();
  await second.pass(HOUR);
  await second.press("Continue");
  await second.openPanel("Build", "Hero");
  await second.press("Magic");
  await second.game(({ style }) => style === "Magic");
  const saved = await second.stored();
  await first.setLifecycle("active");
  await first.reads("being played in another tab");
  await first.see(/another tab has taken over/);
  assert.equal(await second.stored(), saved);
});

test("a frozen tab that thaws plays the time that it missed", async (t) => {
  const openTab = await profile(t, { device: PHONE, storage: holding(EARLY) });
  const player = await openTab();
  const { now_ms } = await player.game();
  await player.setLifecycle("frozen");
  const other = await openTab();
  await other.pass(HOUR);
  await other.page.close();
  await player.setLifecycle("active");
  assert.equal((await player.game((game) => game.now_ms > now_ms)).state_hash, hashAfter(EARLY, 1));
});

test("a page in the back-forward cache lets another tab play, and starts again when it returns", async (t) => {
  const openTab = await profile(t, { device: PHONE, storage: holding(EARLY) });
  const first = await openTab();
  await first.game();
  // The browser under test keeps no such cache, so its events are sent by hand.
  const send = (type) => first.page.evaluate((type) => dispatchEvent(new PageTransitionEvent(type, { persisted: true })), type);
  await send("pagehide");
  const second = await openTab();
  await second.openPanel("Build", "Hero");
  await second.press("Magic");
  await second.game(({ style }) => style === "Magic");
  await second.page.close();
  const refusal = await first.page.evaluate(() => {
    try {
      window.everdelveHost.remove("saves/slot-1/hero.json");
    } catch (thrown) {
      return thrown;
    }
  });
  assert.equal(refusal, "another tab has taken over");
  await Promise.all([first.page.waitForEvent("load"), send("pageshow")]);
  await first.game(({ style }) => style === "Magic");
});

test("after a crash the game can start without its mods, and the hero waits for them", async (t) => {
  const zip = join(scratch, "gravity.zip");
  native("mod", "pack", "examples/mods/gravity", zip);
  const player = await open(t, { device: PHONE, storage: holding(EARLY) });
  await player.press(/Menu$/);
  await player.press("Mods");
  await player.chooseFile("Install a zip", zip);
  await player.see("Loaded");
  await player.frames(4);
  await player.page.evaluate(() => dispatchEvent(new ErrorEvent("error", { error: new WebAssembly.RuntimeError() })));
  await Promise.all([player.page.waitForEvent("load"), player.page.getByText("Reload without mods").click()]);
  await player.see(/they have been turned off/);
  await player.press("Close");
  await player.see("the mod “gravity”");
  await player.press("Open Mods");
  await player.see("Off");
});

test("a screen with more pixels than the largest texture still shows the game", async (t) => {
  const script = () => {
    const { getParameter } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      return name === this.MAX_TEXTURE_SIZE ? 2048 : getParameter.call(this, name);
    };
  };
  const player = await open(t, { device: { viewport: { width: 640, height: 300 }, deviceScaleFactor: 3.5 }, script });
  await player.see("Begin");
  assert((await player.page.evaluate(() => document.querySelector("canvas").width)) <= 2048);
});

test("without WebGL2 the page says so", async (t) => {
  const player = await open(t, { script: () => (HTMLCanvasElement.prototype.getContext = () => null) });
  await player.reads("Everdelve needs WebGL2");
});

test("a lost graphics context brings a cover, and loses no play", async (t) => {
  const player = await open(t, { device: SMALL, storage: holding(EARLY) });
  const { now_ms } = await player.game();
  // Too short a time for a save to be due.
  await player.pass(5000);
  const game = await player.game((game) => game.now_ms > now_ms);
  await player.loseGraphics();
  await player.reads("The game has lost its picture. Your heroes are safe.");
  await player.page.keyboard.press("Tab");
  assert.equal(await player.evaluate(() => (document.getElementById("game").focus(), document.activeElement.textContent)), "Reload");
  await Promise.all([player.page.waitForEvent("load"), player.page.keyboard.press("Enter")]);
  assert.deepEqual(await player.game((later) => later.now_ms === game.now_ms), game);
});
