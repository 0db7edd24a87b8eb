import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, EARLY, HERO_KEY, HOUR, LATE, PHONE, SMALL, START_MS, WITH_ANCESTORS, hashAfter, holding, native, open, scratch } from "./harness.js";
import { eventually } from "./player.js";

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`the opening minutes on a ${name} survive a reload`, async (t) => {
    const player = await open(t, { device });
    await player.press("Begin");
    let game = await player.game();
    for (let step = 0; step < 8; step++) {
      await player.pass(30_000);
      const { now_ms } = game;
      game = await player.game((later) => later.now_ms > now_ms);
    }
    assert(game.kills >= 10, `${game.kills} kills`);
    await player.openPanel("Build", "Hero");
    await player.press("Magic");
    game = await player.game(({ style }) => style === "Magic");
    await player.reload();
    assert.deepEqual(await player.game(), game);
  });
}

test("a day away gives the desktop's state, to the bit", async (t) => {
  const player = await open(t, { storage: holding(LATE, 24 * HOUR) });
  assert.equal((await player.game()).state_hash, hashAfter(LATE, 24));
  await player.see("Welcome back");
});

test("a party in the Deep gives the desktop's state, and its hero retires behind a backup", async (t) => {
  const player = await open(t, { device: PHONE, storage: holding(WITH_ANCESTORS, HOUR) });
  assert.equal((await player.game()).state_hash, hashAfter(WITH_ANCESTORS, 1));
  for (const label of ["Continue", "Walk on"]) await player.press(label);
  await player.openPanel("Legacy", "Family");
  for (const label of ["Plan a retirement", "Choose the heir", "Retire", "Hand it on"]) await player.press(label);
  await player.see("Generation 20");
  assert(await player.page.evaluate(() => Object.keys(localStorage).some((key) => key.includes("slot-1/retired-"))));
});

test("the longest absence shows progress, and closing halfway loses nothing", async (t) => {
  const player = await open(t, { storage: holding(EARLY, 40 * 24 * HOUR) });
  await player.see(/^[1-9]\d* d.* of 30 d/);
  await player.reload();
  assert.equal((await player.game()).state_hash, hashAfter(EARLY, 30 * 24));
  await player.see(/so 10 d was not played/);
});

test("a hidden tab draws little, and ends as if it had been watched", async (t) => {
  const player = await open(t, { storage: holding(EARLY) });
  const { now_ms } = await player.game();
  await player.pass(5000);
  await player.game((game) => game.now_ms > now_ms);
  await player.setHidden(true);

  await player.frames(5);
  const [frames, seconds] = await player.page.evaluate(async () => {
    let frames = 0;
    const began = performance.now();
    new MutationObserver((changes) => (frames += changes.length)).observe(document.body, { attributeFilter: ["data-probe"] });
    await new Promise((done) => setTimeout(done, 4000));
    return [frames, (performance.now() - began) / 1000];
  });
  assert(frames <= seconds + 2, `${frames} frames in ${seconds} s`);

  await player.pass(HOUR / 4 - 5000);
  await player.setHidden(false);
  assert.equal((await player.game((game) => game.now_ms === now_ms + HOUR / 4)).state_hash, hashAfter(EARLY, 0.25));
});

test("a tab that gets no animation frames still plays, and welcomes the player back", async (t) => {
  // As in a hidden tab, frames are held back. The page's long timer is run by hand.
  const script = () => {
    const { requestAnimationFrame: request, setTimeout: set } = window;
    window.requestAnimationFrame = (callback) => request(function whenShown(time) {
      if (document.hidden) document.addEventListener("visibilitychange", () => request(whenShown), { once: true });
      else callback(time);
    });
    window.longTimers = [];
    window.setTimeout = (callback, ms, ...rest) => (ms > 60_000 ? -window.longTimers.push(callback) : set(callback, ms, ...rest));
  };
  const player = await open(t, { device: SMALL, storage: holding(EARLY), script });
  const { now_ms } = await player.game();
  await player.setHidden(true);
  for (const hours of [0.1, 0.2, 0.3]) {
    await player.pass(HOUR / 10);
    await eventually(`${hours} h played`, async () => {
      await player.evaluate(() => window.longTimers.pop()?.());
      return player.until("a frame", ({ game }) => [game]).then(([game]) => game?.now_ms === now_ms + Math.round(hours * HOUR));
    });
  }
  await player.setHidden(false);
  await player.see("Welcome back");
  assert.equal((await player.game()).state_hash, hashAfter(EARLY, 0.3));
});

test("full storage brings a warning and an export that the desktop opens", async (t) => {
  const player = await open(t, { storage: holding(EARLY) });
  await player.game();
  const saved = await player.stored();
  await player.page.evaluate(() => {
    for (let size = 1 << 22, filler = 0; size >= 1; ) {
      try {
        localStorage.setItem(`filler-${filler++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await player.pass(HOUR);
  await player.press("Continue");
  await player.see(/the browser's storage is full/);
  assert.equal(await player.stored(), saved);
  assert.equal(hashAfter(await player.download("Export this hero"), 0), (await player.game()).state_hash);
});

test("a save that is cut short gives way to a backup, and is kept", async (t) => {
  const whole = holding(EARLY)[HERO_KEY];
  const storage = { [HERO_KEY]: whole.slice(0, 500), [`everdelve/saves/slot-1/backup-${START_MS}.json`]: whole };
  const player = await open(t, { storage });
  await player.see(/The newest good backup has been loaded/);
  assert.equal((await player.game()).state_hash, hashAfter(EARLY, 0));
  assert.equal(await player.stored(`everdelve/saves/slot-1/damaged-${START_MS}.json`), whole.slice(0, 500));
});

test("a hero from the desktop is imported as a file", async (t) => {
  const path = join(scratch, "hero.json");
  writeFileSync(path, holding(LATE)[HERO_KEY]);
  const player = await open(t);
  await player.press("Menu");
  await player.chooseFile("Import a file", path);
  await player.press("Put in slot 2 (empty)");
  assert.equal((await player.game()).state_hash, hashAfter(LATE, 0));
});

test("an installed zip survives a reload, and its mob is fought", async (t) => {
  const zip = join(scratch, "glowcap.zip");
  native("mod", "pack", "examples/mods/glowcap_hollow", zip);
  const player = await open(t);
  await player.press("Menu");
  await player.press("Mods");
  await player.chooseFile("Install a zip", zip);
  await player.see("Loaded");
  await player.frames(4);
  await player.reload();
  await player.press("Begin");
  await player.game();
  await player.pass(300_000);
  await player.game(({ slain }) => slain.glowcap > 0);
});

test("a rehearsal shows its copies as they finish, while the frames go on", async (t) => {
  const player = await open(t, { storage: holding(EARLY) });
  await player.game();
  await player.pass(HOUR);
  await player.press("Continue");
  await player.openPanel("Legacy", "Prestige");
  for (const label of ["Take prestige 1", "Begin again"]) await player.press(label);
  await player.pass(30_000);
  await player.openPanel("Plans", "Orders");
  for (const label of ["Rehearse", "2 h", "Play it ahead"]) await player.press(label);
  await player.see(/^1?[1-9] of 20 copies$/);
  await player.see(/at least 90% of the time/);
});
