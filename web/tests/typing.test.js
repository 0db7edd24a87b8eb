// Text, the clipboard and files, which a browser allows only in its own ways.

import assert from "node:assert/strict";
import { test } from "node:test";

import { EARLY, PHONE, holding, open } from "./harness.js";

const focusedField = (player) => player.page.evaluate(() => document.activeElement.matches("input") && document.activeElement.ariaLabel);

test("a tap brings a field that takes a touch keyboard, a dead key and an input method", async (t) => {
  const player = await open(t, { device: PHONE });
  await player.press("Name");
  assert.equal(await focusedField(player), "Name");
  // A touch keyboard sends text and no keys.
  await player.page.keyboard.insertText("Zoo");
  await player.page.keyboard.press("Backspace");
  await player.compose(["¨"], "ë");
  await player.compose(["r", "り", "りん"], "凛");
  await player.page.keyboard.press("Enter");
  assert.equal((await player.game()).name, "Zoë凛");

  await player.press(/Menu$/);
  await player.press("Rename");
  await player.press("New name");
  await player.page.keyboard.insertText("Ярослава");
  await player.press("Keep this name");
  await player.game(({ name }) => name === "Ярослава");
  assert.equal(await focusedField(player), false);
});

test("a hero is copied and pasted, and a clipboard that refuses is not claimed", async (t) => {
  const player = await open(t, { device: { ...PHONE, permissions: ["clipboard-read", "clipboard-write"] }, storage: holding(EARLY) });
  await player.press(/Menu$/);
  await player.press("Copy as text");
  await player.see("The hero is on the clipboard.");
  await player.press("Exported hero");
  await player.page.keyboard.press("Control+v");
  await player.press("Import the text");
  await player.see("Put in slot 2 (empty)");
  await player.press("Close");
  await player.page.evaluate(() => void (navigator.clipboard.writeText = () => Promise.reject(new Error("refused"))));
  await player.press("Copy as text");
  await player.see(/The clipboard did not take the hero/);
});

test("the file picker is opened while the tap is being handled", async (t) => {
  const script = () => {
    window.openedBy = [];
    HTMLInputElement.prototype.click = () => window.openedBy.push(window.event?.type);
  };
  const player = await open(t, { device: PHONE, script });
  await player.press(/Menu$/);
  await player.press("Import a file");
  assert.deepEqual(await player.page.evaluate(() => window.openedBy), ["click"]);
});
