// The player's data, under keys that look like paths.
// Saves are text in localStorage, the one store that finishes a write before a closing tab is gone.

import { openMods } from "./mods.js";

/**
 * @typedef {object} Store
 * @property {(key: string) => Uint8Array | undefined} read
 * @property {(key: string, view: Uint8Array) => void} write
 * @property {(from: string, to: string) => void} rename
 * @property {(key: string) => void} remove
 * @property {(folder: string) => string[]} list
 */

const PREFIX = "everdelve/";

/** @param {string} key @param {string} text */
function setText(key, text) {
  try {
    localStorage.setItem(PREFIX + key, text);
  } catch (error) {
    // The game shows a thrown string as it is.
    throw error instanceof DOMException && error.name === "QuotaExceededError" ? "the browser's storage is full" : String(error);
  }
}

/** @param {string} key */
function readText(key) {
  const text = localStorage.getItem(PREFIX + key);
  return text === null ? undefined : new TextEncoder().encode(text);
}

function textKeys() {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
}

/** A browser may deny some storage and still show the saves. @returns {[string, Uint8Array][]} */
export function whatCanBeRead() {
  try {
    return textKeys().map((key) => [key, readText(key) ?? new Uint8Array()]);
  } catch {
    return [];
  }
}

/** Rejects if the browser denies IndexedDB. @param {() => boolean} isWriter @returns {Promise<Store>} */
export async function openStorage(isWriter) {
  const mods = await openMods();

  function mustBeWriter() {
    if (!isWriter()) throw "another tab has taken over";
  }

  return {
    read: (key) => readText(key) ?? mods.get(key),
    write(key, view) {
      mustBeWriter();
      // The view is onto the game's own memory, which will change.
      if (key.startsWith("mods/")) return mods.set(key, view.slice());
      // A browser that clears the site's data does not always tell the database's connection.
      if (!textKeys().length) mods.disconnect();
      setText(key, new TextDecoder().decode(view));
      mods.restore();
    },
    rename(from, to) {
      mustBeWriter();
      const text = localStorage.getItem(PREFIX + from);
      if (text === null) throw `${from} is missing`;
      // In this order it needs no room for a second copy.
      localStorage.removeItem(PREFIX + from);
      try {
        setText(to, text);
      } catch (error) {
        setText(from, text);
        throw error;
      }
    },
    remove(key) {
      mustBeWriter();
      mods.delete(key);
      localStorage.removeItem(PREFIX + key);
    },
    list: (folder) => [...textKeys(), ...mods.keys()].filter((key) => key.startsWith(`${folder}/`)).map((key) => key.slice(folder.length + 1)),
  };
}
