// Times thirty days of catch-up in Chromium beside the desktop program. It is a benchmark, and judges no time.

import assert from "node:assert/strict";
import { test } from "node:test";
import { HOUR, LATE, PHONE, WITH_ANCESTORS, holding, native, open } from "./harness.js";

const HOURS = 720;

async function timed(work) {
  const began = performance.now();
  const result = await work();
  return { result, seconds: (performance.now() - began) / 1000 };
}

async function thirtyDaysAway(t, save) {
  const desktop = await timed(() => native("sim", "--load", save, "--hours", String(HOURS)));
  // The smaller page, since without a GPU the drawing takes time from the simulation.
  const player = await open(t, { device: PHONE, storage: holding(save) });
  const before = await player.game();
  const browser = await timed(async () => {
    await player.pass(HOURS * HOUR);
    return player.game(({ now_ms }) => now_ms > before.now_ms);
  });
  assert.equal(browser.result.state_hash, desktop.result.state_hash);
  const ratio = browser.seconds / desktop.seconds;
  console.log(`Desktop ${desktop.seconds.toFixed(1)} s, browser ${browser.seconds.toFixed(1)} s (${ratio.toFixed(1)}×)`);
}

test("thirty days on the road", (t) => thirtyDaysAway(t, LATE));
test("thirty days with a full party in the Deep", (t) => thirtyDaysAway(t, WITH_ANCESTORS));
