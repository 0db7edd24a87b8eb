// Storage that is promised, cleared or denied.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { EARLY, HOUR, SMALL, hashAfter, holding, native, open, scratch } from "./harness.js";
import { eventually } from "./player.js";

test("Safari's week is reported until the browser agrees to keep the storage", async (t) => {
  const script = () => Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
  const player = await open(t, { device: SMALL, script });
  await player.stands("keeping", "weekly");
  await player.devtools("Browser.grantPermissions", { permissions: ["durableStorage"] });
  await player.evaluate(() => window.everdelveHost.askToKeep());
  await player.stands("keeping", "lasting");
});

test("when storage is cleared under the game, the next save brings back the hero and its mods", async (t) => {
  const zip = join(scratch, "gravity.zip");
  native("mod", "pack", "examples/mods/gravity", zip);
  const player = await open(t, { device: SMALL, storage: holding(EARLY) });
  await player.stands("keeping", "evictable");
  await player.press(/Menu$/);
  await player.press("Mods");
  await player.chooseFile("Install a zip", zip);
  await player.see("Loaded");
  await player.isKeptOffline();

  await player.devtools("Storage.clearDataForOrigin", { origin: new URL(player.site.url).origin, storageTypes: "all" });
  await eventually("the save go", async () => (await player.stored()) === null);
  await player.pass(20_000);
  await eventually("a new save", () => player.stored());
  // The browser clears its stores one by one, so the mods may follow a save later.
  await eventually("the mods' database", async () => {
    await player.pass(20_000);
    await player.frames(10);
    return player.evaluate(async () => (await indexedDB.databases()).length);
  });
  await player.frames(10);
  const game = await player.game();
  await player.reload();
  assert.deepEqual(await player.game(), game);
  await player.press(/Menu$/);
  await player.press("Mods");
  await player.see("Loaded");
});

const DENIALS = {
  IndexedDB: () =>
    (IDBFactory.prototype.open = () => {
      throw new DOMException("Access is denied", "SecurityError");
    }),
  "Web Locks": () => navigator.locks && (navigator.locks.request = () => Promise.reject(new DOMException("Access is denied", "SecurityError"))),
};

for (const [name, script] of Object.entries(DENIALS)) {
  test(`with ${name} denied the stored hero plays on from memory, and can be rescued from a crash`, async (t) => {
    const player = await open(t, { device: SMALL, storage: holding(EARLY), script });
    const { now_ms } = await player.game();
    await player.stands("keeping", "denied");
    const saved = await player.stored();
    await player.pass(HOUR / 100);
    await player.game((game) => game.now_ms === now_ms + HOUR / 100);
    await player.frames(3);
    assert.equal(await player.stored(), saved);

    await player.loseGraphics();
    await player.reads("export your heroes before you reload");
    const [download] = await Promise.all([player.page.waitForEvent("download"), player.page.getByText("Export slot 1").click()]);
    assert.equal(hashAfter(await download.path(), 0), hashAfter(EARLY, 0.01));
  });
}
