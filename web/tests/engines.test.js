// The main path in each of the three engines, which all have to agree with the desktop program to the bit.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { HOUR, SMALL, hashAfter, native, open, scratch } from "./harness.js";
import { FIREFOX, WEBKIT, openIn } from "./webdriver.js";

const ENGINES = {
  Chromium: { start: (t) => open(t, { device: SMALL }), keeping: "evictable" },
  Firefox: { start: (t) => openIn(t, FIREFOX), keeping: "evictable" },
  WebKit: { start: (t) => openIn(t, WEBKIT), keeping: "weekly" },
};

/** Moves the clock on, and gives the game once it has caught up. */
async function play(player, ms) {
  const { now_ms } = await player.game();
  await player.pass(ms);
  return player.game((game) => game.now_ms === now_ms + ms);
}

for (const [engine, { start, keeping }] of Object.entries(ENGINES)) {
  test(`${engine} plays the main path as the desktop does`, async (t) => {
    const zip = join(scratch, `glowcap-${engine}.zip`);
    native("mod", "pack", "examples/mods/glowcap_hollow", zip);
    const player = await start(t);

    await player.stands("keeping", keeping);
    await player.press("Begin");
    const begun = await play(player, 45_000);
    assert(begun.kills > 0);
    await player.reload();
    assert.deepEqual(await player.game(), begun);

    await player.press(/Menu$/);
    const exported = await player.download("Export file");
    assert.equal(hashAfter(exported, 0), begun.state_hash);
    await player.chooseFile("Import a file", exported);
    await player.press("Put in slot 2 (empty)");
    assert(await player.stored("everdelve/saves/slot-2/hero.json"));
    assert.deepEqual(await player.game(), begun);

    await player.press(/Menu$/);
    await player.press("Mods");
    await player.chooseFile("Install a zip", zip);
    await player.see("Loaded");
    await player.frames(4);

    await player.isKeptOffline();
    player.site.stop();
    await player.reload();
    const last = await play(player, 2 * HOUR);
    assert(last.slain.glowcap > 0);
    assert.equal(last.state_hash, native("sim", "--load", exported, "--mod", zip, "--hours", "2").state_hash);
    await player.press("Continue");
    if (process.env.EVERDELVE_SHOTS) writeFileSync(join(process.env.EVERDELVE_SHOTS, `${engine}.png`), await player.screenshot());
  });
}
