// Installed mods, which are too large for localStorage. They live in IndexedDB, with a copy in memory for the game to
// read at once.

const STORE = "mods";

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

function connect() {
  const opening = indexedDB.open("everdelve");
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "key" });
  return settled(opening);
}

/** Rejects if the browser denies IndexedDB. */
export async function openMods() {
  /** @type {IDBDatabase | undefined} missing once the browser has cleared the site's data */
  let database;
  function disconnect() {
    database?.close();
    database = undefined;
  }
  /** @param {IDBDatabase} opened */
  function adopt(opened) {
    opened.onclose = opened.onversionchange = disconnect;
    return (database = opened);
  }

  /** @type {{ key: string, bytes: Uint8Array }[]} */
  const stored = await settled(adopt(await connect()).transaction(STORE).objectStore(STORE).getAll());
  const mods = new Map(stored.map(({ key, bytes }) => [key, bytes]));
  let isReconnecting = false;

  /** @param {unknown} error */
  const warn = (error) => alert(`This change to your mods will be gone after a reload: ${error}`);

  /** Makes the database agree with memory. The browser asks before leaving, for the moment that it takes. @param {string[]} keys */
  function store(keys) {
    if (!database) return restore();
    const transaction = database.transaction(STORE, "readwrite");
    const ask = (/** @type {Event} */ leaving) => leaving.preventDefault();
    addEventListener("beforeunload", ask);
    transaction.oncomplete = () => removeEventListener("beforeunload", ask);
    transaction.onabort = () => {
      removeEventListener("beforeunload", ask);
      warn(transaction.error?.message);
    };
    for (const key of keys) {
      const bytes = mods.get(key);
      if (bytes) transaction.objectStore(STORE).put({ key, bytes });
      else transaction.objectStore(STORE).delete(key);
    }
    transaction.commit();
  }

  /** Writes every mod again if the site's data has been cleared, since the next save will need them. */
  function restore() {
    if (database || isReconnecting || !mods.size) return;
    isReconnecting = true;
    connect().then((opened) => {
      isReconnecting = false;
      adopt(opened);
      store([...mods.keys()]);
    }, warn);
  }

  return {
    disconnect,
    restore,
    keys: () => [...mods.keys()],
    /** @param {string} key */
    get: (key) => mods.get(key),
    /** @param {string} key @param {Uint8Array} bytes */
    set(key, bytes) {
      mods.set(key, bytes);
      store([key]);
    },
    /** @param {string} key */
    delete(key) {
      if (mods.delete(key)) store([key]);
    },
  };
}
