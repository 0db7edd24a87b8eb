// Plays the game by the labels that `?probe` publishes. A subclass gives `evaluate` and `tap` for its browser.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

export const HERO_KEY = "everdelve/saves/slot-1/hero.json";
export const PATIENCE_MS = Number(process.env.EVERDELVE_PATIENCE_MS ?? 120_000);

/** Runs in the page before the game. Stores `first` once, and stops the wall clock at `first.clock`. */
export function prepare(first) {
  if (!location.pathname.includes("everdelve")) return;
  let stored = { ...first };
  try {
    if (!localStorage.clock) Object.assign(localStorage, first);
    stored = localStorage;
  } catch {
    // With storage denied, the clock is this page's alone.
  }
  let now;
  Date.now = () => (now = Number(stored.clock ?? now));
  window.passTime = (ms) => void (stored.clock = Date.now() + ms);
}

/** Gives the first truthy result of `find`. */
export async function eventually(describe, find) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const found = await find();
    if (found) return found;
    if (Date.now() > deadline) assert.fail(`never saw ${typeof describe === "function" ? await describe() : describe}`);
    await sleep(100);
  }
}

export class Player {
  until(what, find) {
    let probe;
    const shown = () => probe?.controls.map(({ label }) => label).join(" | ") ?? this.evaluate(() => document.body.innerText);
    return eventually(
      async () => `${what} among: ${await shown()}`,
      async () => {
        probe = JSON.parse((await this.evaluate(() => document.body?.dataset.probe)) ?? "null");
        return probe && find(probe);
      },
    );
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

  /** Taps without waiting for the frames after it, for a control that ends the page. */
  async pressLast(wanted) {
    await this.see(wanted);
    // A dialog takes a few frames to find its size, and no press in its first half second.
    await this.frames(6);
    await sleep(500);
    const { x, y } = await this.see(wanted);
    await this.tap(x, y);
  }

  async press(wanted) {
    await this.pressLast(wanted);
    await this.frames(3);
  }

  async openPanel(group, panel) {
    await this.press(group);
    await this.press(panel);
  }

  /** The wall clock stands still, except when a test moves it. */
  async pass(ms) {
    await this.evaluate((ms) => window.passTime(ms), ms);
  }

  stored(key = HERO_KEY) {
    return this.evaluate((key) => localStorage.getItem(key), key);
  }

  /** Waits until what the page tells the game has `value` under `name`. */
  stands(name, value) {
    const standing = () => this.evaluate(() => window.everdelveHost?.standing() ?? "{}");
    return eventually(
      async () => `${name} ${value} in ${await standing()}`,
      async () => JSON.parse(await standing())[name] === value,
    );
  }

  /** Waits until the service worker has the whole site, and serves this page. */
  isKeptOffline() {
    return eventually("a service worker", () => this.evaluate(() => navigator.serviceWorker.controller?.state === "activated"));
  }
}
