// Stands in for storage.js where the browser denies storage. All of it goes with the page.

/** @param {[string, Uint8Array][]} first what it starts with @returns {import("./storage.js").Store} */
export function openMemory(first) {
  const files = new Map(first);
  return {
    read: (key) => files.get(key),
    // The view is onto the game's own memory, which will change.
    write: (key, view) => void files.set(key, view.slice()),
    rename(from, to) {
      const bytes = files.get(from);
      if (!bytes) throw `${from} is missing`;
      files.delete(from);
      files.set(to, bytes);
    },
    remove: (key) => void files.delete(key),
    list: (folder) => [...files.keys()].filter((key) => key.startsWith(`${folder}/`)).map((key) => key.slice(folder.length + 1)),
  };
}
