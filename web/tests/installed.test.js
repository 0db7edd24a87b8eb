// The site as an app: installing it, starting it with no network, and updating it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { EARLY, ROOT, SITE, SMALL, holding, open, scratch } from "./harness.js";
import { eventually } from "./player.js";

const fileIn = (folder, pattern) => readdirSync(folder).find((name) => pattern.test(name));
const wasmIn = (folder) => fileIn(folder, /\.wasm$/);
const timesServed = (site, name) => site.requests.filter((served) => served === name).length;
const runningScript = (player) => player.evaluate(() => document.querySelector("script[src]").getAttribute("src"));
const cachedWasm = (player) =>
  player.evaluate(async () => {
    const cache = await caches.open("everdelve /games/everdelve/");
    return (await cache.keys()).map(({ url }) => url.split("/").pop()).filter((name) => name.endsWith(".wasm"));
  });

/** The same game in a wasm that has an empty section more. */
function nextVersion() {
  const [bindgen, site] = [join(scratch, "bindgen"), join(scratch, "next")];
  mkdirSync(bindgen, { recursive: true });
  writeFileSync(join(bindgen, "everdelve.js"), readFileSync(join(SITE, fileIn(SITE, /^everdelve-.*\.js$/))));
  writeFileSync(join(bindgen, "everdelve_bg.wasm"), Buffer.concat([readFileSync(join(SITE, wasmIn(SITE))), Buffer.from([0, 1, 0])]));
  execFileSync(process.execPath, [join(ROOT, "web/tools/assemble.js"), bindgen, site]);
  return site;
}

/** Has the page look for an update, and gives the state in which the new service worker ends. */
async function lookForUpdate(player) {
  await player.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    window.outcome = new Promise((resolve) => {
      const watch = ({ target: { installing } }) => installing.addEventListener("statechange", () => resolve(installing.state));
      registration.addEventListener("updatefound", watch, { once: true });
    });
  });
  await player.setHidden(false);
  return player.evaluate(() => window.outcome);
}

test("the site can be installed, is downloaded once, and starts with no server", async (t) => {
  const player = await open(t, { device: SMALL, storage: holding(EARLY) });
  const game = await player.game();
  await player.isKeptOffline();
  assert.deepEqual((await player.devtools("Page.getInstallabilityErrors")).installabilityErrors, []);
  assert.equal(timesServed(player.site, wasmIn(SITE)), 1);
  player.site.stop();
  await player.reload();
  assert.deepEqual(await player.game(), game);
});

test("the browser's offer to install waits for the player, and is shown once", async (t) => {
  const player = await open(t, { device: SMALL });
  await player.see("Begin");
  const isHeldBack = await player.evaluate(() => {
    window.prompts = 0;
    return !dispatchEvent(Object.assign(new Event("beforeinstallprompt", { cancelable: true }), { prompt: async () => window.prompts++ }));
  });
  assert(isHeldBack);
  await player.stands("can_install", true);
  assert.equal(await player.evaluate(() => (window.everdelveHost.install(), window.everdelveHost.install(), window.prompts)), 1);
  await player.stands("can_install", false);
});

test("a broken update leaves the old version, and a whole one is offered and then taken", async (t) => {
  const next = nextVersion();
  const player = await open(t, { device: SMALL, storage: holding(EARLY) });
  const { site } = player;
  const game = await player.game();
  await player.isKeptOffline();
  const old = await runningScript(player);
  await player.evaluate(() => caches.open("everdelve /games/another/").then((cache) => cache.put("kept", new Response())));

  site.folder = next;
  site.alter = (name, body) => (name === "index.html" ? readFileSync(join(SITE, name)) : body);
  assert.equal(await lookForUpdate(player), "redundant", "the host still had the old page");
  site.alter = (name, body) => (name.endsWith(".wasm") ? body.subarray(0, 1000) : body);
  assert.equal(await lookForUpdate(player), "redundant", "the wasm was cut short");
  await player.stands("has_update", false);

  site.alter = (name, body) => body;
  assert.equal(await lookForUpdate(player), "installed");
  await player.stands("has_update", true);

  site.stop();
  await player.reload();
  assert.deepEqual(await player.game(), game);
  assert.equal(await runningScript(player), old, "a reload does not take it");
  await player.see("A new version is ready.");
  await Promise.all([player.page.waitForEvent("load"), player.pressLast("Save and update")]);
  assert.deepEqual(await player.game(), game);
  assert.equal(await runningScript(player), fileIn(next, /^start-/));
  await player.stands("has_update", false);
  assert.deepEqual(await cachedWasm(player), [wasmIn(next)]);
  assert(await player.evaluate(async () => Boolean(await caches.match("kept"))), "another game's cache is left alone");
});

test("an evicted file is fetched again, and with no network the page says what to do", async (t) => {
  const player = await open(t, { device: SMALL, storage: holding(EARLY) });
  const game = await player.game();
  await player.isKeptOffline();
  const evict = () => player.evaluate(async (name) => (await caches.open("everdelve /games/everdelve/")).delete(name), wasmIn(SITE));

  assert(await evict());
  await player.reload();
  assert.deepEqual(await player.game(), game);
  await eventually("the wasm stored again", async () => (await cachedWasm(player)).length);
  assert.equal(timesServed(player.site, wasmIn(SITE)), 2);

  player.site.stop();
  await evict();
  await player.reload();
  await player.reads("Connect to the internet, then reload.");
});
