// The game's own languages. They come after the game itself, which does not wait for them.

/** @type {Uint8Array[]} */
const arrived = [];

/** @param {string} name */
async function fetchOne(name) {
  try {
    const response = await fetch(name);
    if (!response.ok) throw new Error(`${name} gave ${response.status}`);
    arrived.push(new Uint8Array(await response.arrayBuffer()));
  } catch {
    // Until then the game is in English.
    addEventListener("online", () => fetchOne(name), { once: true });
  }
}

export const fetchTranslations = () => Promise.all(GAME.translations.map(fetchOne));

export const takeTranslation = () => arrived.shift();
