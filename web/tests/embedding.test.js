// The game in a portal's frame, and on a screen with a notch.

import assert from "node:assert/strict";
import { test } from "node:test";

import { SMALL, hashAfter, open } from "./harness.js";
import { eventually } from "./player.js";

const KEYS = ["ArrowDown", "ArrowRight", "PageDown", "End", "ArrowUp", "ArrowLeft", "PageUp", "Home", "Space"];
/** bevy_egui adds a hidden field that asks for the focus, and the browser rightly refuses. */
const expected = /Blocked autofocusing/;

test("in a portal the game keeps its saves, and leaves the page's focus and scrolling alone", async (t) => {
  const player = await open(t, { device: SMALL, framed: "", expected });
  const { page } = player;
  const scroll = () => page.evaluate(() => [scrollX, scrollY]);
  await player.see("Begin");
  await player.frames(2);
  assert.equal(await page.evaluate(() => document.activeElement.id), "search");
  assert.deepEqual(await scroll(), [0, 0]);

  // From here the page could move in any direction.
  await page.evaluate(() => scrollTo(20, 170));
  async function staysStill(what, act) {
    await act();
    await player.frames(6);
    assert.deepEqual(await scroll(), [20, 170], what);
  }
  await player.press("Name");
  await page.keyboard.type("n Le");
  for (const key of KEYS.slice(0, -1)) await staysStill(`${key} in a field`, () => page.keyboard.press(key));
  await page.keyboard.press("Home");
  await staysStill("Left at the start of a field", () => page.keyboard.press("ArrowLeft"));
  await page.keyboard.type("An");
  await page.keyboard.press("End");
  await staysStill("Right at the end of a field", () => page.keyboard.press("ArrowRight"));
  await page.keyboard.type("e");
  await page.keyboard.press("Enter");
  assert.equal((await player.game()).name, "Ann Lee");

  for (const key of KEYS) await staysStill(key, () => page.keyboard.press(key));
  await staysStill("the wheel", () => page.mouse.wheel(100, 300));
  await page.mouse.move(460, 300);
  await page.mouse.wheel(0, 300);
  await eventually("the wheel scroll the page from beside the game", async () => (await scroll())[1] > 170);

  await player.stands("keeping", "evictable");
  await player.frame.goto(player.frame.url());
  assert.equal((await player.game()).name, "Ann Lee");
});

const DENIALS = {
  "in a sandbox": { framed: 'sandbox="allow-scripts allow-downloads"' },
  "with third parties' storage blocked": { framed: "", blocksThirdParties: true },
};

for (const [where, options] of Object.entries(DENIALS)) {
  test(`${where} the game plays from memory, says so, and exports`, async (t) => {
    const player = await open(t, { device: SMALL, expected, ...options });
    await player.page.evaluate(() => scrollTo(0, 170));
    await player.stands("keeping", "denied");
    await player.press("Begin");
    await player.game();
    await player.pass(50_000);
    const game = await player.game(({ now_ms }) => now_ms >= 50_000);
    await player.see(/not being kept/);
    assert.equal(hashAfter(await player.download("Export this hero"), 0), game.state_hash);
  });
}

test("on its side, a phone shows the game clear of its notch", async (t) => {
  const player = await open(t, { device: { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true } });
  await player.devtools("Emulation.setSafeAreaInsetsOverride", { insets: { left: 47, right: 47, bottom: 21 } });
  await player.press("Name");
  assert.equal(await player.evaluate(() => document.activeElement.ariaLabel), "Name");
  assert.deepEqual(await player.page.locator("#game").boundingBox(), { x: 47, y: 0, width: 750, height: 369 });
});
