// The player's data, under keys that look like paths.
// Saves are text in localStorage, the one store that finishes a write before a closing tab is gone.
// Mods are too large for it. They live in IndexedDB, with a copy in memory for the game to read at once.

const PREFIX = "everdelve/";
const MODS = "mods";

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function settled(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {string} key @param {string} text */
function setText(key, text) {
  try {
    localStorage.setItem(PREFIX + key, text);
  } catch (error) {
    // The game shows a thrown string as it is.
    throw error instanceof DOMException && error.name === "QuotaExceededError" ? "the browser's storage is full" : String(error);
  }
}

/** @param {() => boolean} isWriter */
export async function openStorage(isWriter) {
  const opening = indexedDB.open("everdelve");
  opening.onupgradeneeded = () => opening.result.createObjectStore(MODS, { keyPath: "key" });
  const database = await settled(opening);
  /** @type {{ key: string, bytes: Uint8Array }[]} */
  const stored = await settled(database.transaction(MODS).objectStore(MODS).getAll());
  const mods = new Map(stored.map(({ key, bytes }) => [key, bytes]));

  function mustBeWriter() {
    if (!isWriter()) throw "another tab has taken over";
  }

  /** The browser asks before leaving, for the moment that the change takes. @param {(store: IDBObjectStore) => void} change */
  function changeMods(change) {
    const ask = (/** @type {Event} */ leaving) => leaving.preventDefault();
    addEventListener("beforeunload", ask);
    const transaction = database.transaction(MODS, "readwrite");
    transaction.oncomplete = () => removeEventListener("beforeunload", ask);
    transaction.onabort = () => {
      removeEventListener("beforeunload", ask);
      alert(`This change to your mods will be gone after a reload: ${transaction.error?.message}`);
    };
    change(transaction.objectStore(MODS));
    transaction.commit();
  }

  return {
    /** @param {string} key */
    read(key) {
      const text = localStorage.getItem(PREFIX + key);
      return text === null ? mods.get(key) : new TextEncoder().encode(text);
    },
    /** @param {string} key @param {Uint8Array} view */
    write(key, view) {
      mustBeWriter();
      if (!key.startsWith(`${MODS}/`)) return setText(key, new TextDecoder().decode(view));
      // The view is onto the game's own memory, which will change.
      const bytes = view.slice();
      mods.set(key, bytes);
      changeMods((store) => store.put({ key, bytes }));
    },
    /** @param {string} from @param {string} to */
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
    /** @param {string} key */
    remove(key) {
      mustBeWriter();
      if (mods.delete(key)) changeMods((store) => store.delete(key));
      localStorage.removeItem(PREFIX + key);
    },
    /** @param {string} folder */
    list(folder) {
      const start = `${PREFIX}${folder}/`;
      const keys = [...Object.keys(localStorage), ...[...mods.keys()].map((key) => PREFIX + key)];
      return keys.filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
    },
  };
}
