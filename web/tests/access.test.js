// The page as a screen reader or a keyboard has it. These find things by role and name, and never by place.

import assert from "node:assert/strict";
import { test } from "node:test";

import { EARLY, HOUR, SMALL, holding, open } from "./harness.js";
import { eventually } from "./player.js";

/** A badge follows the name, as in "Build: 2 waiting". */
const button = (player, name) => player.page.getByRole("button", { name: new RegExp(`^${name}(:|$)`) }).first();
/** A screen reader presses an element with no pointer. */
const activate = (player, name) => button(player, name).dispatchEvent("click");
const focused = (player) => player.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);

async function tabTo(player, name) {
  await button(player, name).waitFor({ state: "attached" });
  for (let presses = 0; (await focused(player)).split(":")[0] !== name; presses++) {
    assert(presses < 60, `Tab never reaches ${name}`);
    await player.page.keyboard.press("Tab");
    await player.frames(2);
  }
}

test("a hero is made and takes a prestige through the mirror alone", async (t) => {
  const player = await open(t, { device: SMALL });
  await player.page.getByRole("textbox", { name: "Name" }).fill("<b>Ida</b>");
  await activate(player, "Dwarf");
  await player.page.getByRole("button", { name: "Dwarf", pressed: true }).waitFor({ state: "attached" });
  await activate(player, "Begin");
  await player.page.getByText("<b>Ida</b>", { exact: true }).waitFor({ state: "attached" });
  await player.pass(30_000);
  await player.page.getByRole("status").filter({ hasText: /level|New: / }).waitFor({ state: "attached" });

  await player.pass(2 * HOUR);
  await player.page.getByRole("dialog", { name: "Welcome back" }).waitFor({ state: "attached" });
  for (const name of ["Continue", "Open Prestige", "Take prestige 1", "Begin again"]) await activate(player, name);
  await player.page.getByText(/prestige 1$/).first().waitFor({ state: "attached" });
  assert.match(await player.page.title(), /^Level 1 · Meadow/);
});

test("the keyboard goes through the mirror, and the game's own keys still work there", async (t) => {
  const player = await open(t, { device: SMALL, storage: holding(EARLY) });
  await tabTo(player, "Build");
  await player.page.keyboard.press("Enter");
  await player.page.getByRole("heading", { name: "Hero" }).waitFor({ state: "attached" });
  await tabTo(player, "Magic");
  await player.page.keyboard.press("Space");
  await player.game(({ style }) => style === "Magic");
  await player.page.keyboard.press("w");
  await eventually("the focus in the dialog", async () => (await focused(player)) === "What now?");
  await tabTo(player, "Close");
  await player.page.keyboard.press("Enter");
  await eventually("the focus back where it was", async () => (await focused(player)) === "Magic");
});

test("sound starts with the first press, reaches the speaker, and stops for S", async (t) => {
  const script = () => {
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (target) {
      if (target instanceof AudioDestinationNode) connect.call(this, (window.meter ??= new AnalyserNode(this.context)));
      return connect.call(this, target);
    };
  };
  const player = await open(t, { device: SMALL, storage: holding(EARLY), script });
  const peak = () =>
    player.evaluate(() => {
      const samples = new Float32Array(2048);
      window.meter?.getFloatTimeDomainData(samples);
      return window.meter?.context.state === "running" ? Math.max(...samples) : 0;
    });
  await player.game();
  await player.pass(5000);
  await player.frames(5);
  assert.equal(await player.evaluate(() => "meter" in window), false);
  await player.press("Fight");
  await eventually("any sound", async () => {
    await player.pass(200);
    return (await peak()) > 0.002;
  });
  await player.page.keyboard.press("s");
  await eventually("the speaker let go", () => player.evaluate(() => window.meter.context.state === "suspended"));
});

test("the language follows the browser's, and changes with no reload", async (t) => {
  const player = await open(t, { device: { ...SMALL, locale: "de-AT" }, storage: holding(EARLY) });
  await player.press("Menü");
  await player.press(/^(Optionen|Einstellungen)$/);
  assert.equal(await player.evaluate(() => document.documentElement.lang), "de");
  await player.press("English");
  await player.see("Reduced motion");
});
