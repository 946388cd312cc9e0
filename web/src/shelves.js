// Games and levels in IndexedDB, behind a copy in memory that every tab keeps up to date.

import { tell } from "./game.js";

/**
 * @typedef {object} Change
 * @property {string | undefined} text Without one, the file is removed.
 * @property {string | undefined} replaces What this tab took the file to hold.
 */

const DATABASE = "shannon";
const STORE = "files";
/** Safari may never answer the first request. */
const PATIENCE_MS = 5000;
const FIRST_WAIT_MS = 100;
const LONGEST_WAIT_MS = 10_000;
/** After this many failures in a row the player is told, and the game starts without its shelves. */
const QUIET_FAILURES = 3;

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

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(DATABASE, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    settled(opening).then(resolve, reject);
    setTimeout(reject, PATIENCE_MS, new DOMException("no answer", "TimeoutError"));
  });
}

/**
 * @param {Map<string, string>} files
 * @param {string} file
 * @param {string | undefined} text
 */
function remember(files, file, text) {
  if (text === undefined) files.delete(file);
  else files.set(file, text);
}

export async function openShelves() {
  /** @type {IDBDatabase | undefined} There is none while a new connection is awaited. */
  let database;
  /** @type {Map<string, string> | undefined} The database's files, once they have been read. */
  let stored;
  /** @type {Map<string, Change>} What the database has yet to take. */
  const pending = new Map();
  const otherTabs = new BroadcastChannel(DATABASE);
  let [failures, isForbidden] = [0, false];
  let start = () => {};
  const started = new Promise((resolve) => (start = () => resolve(undefined)));

  /** @param {unknown} error */
  function retryLater(error) {
    const name = /** @type {Error | null} */ (error)?.name ?? "AbortError";
    if (name === "SecurityError" && !stored) {
      // Storage that is forbidden holds nothing, and the first write says so.
      [isForbidden, stored] = [true, new Map()];
      return start();
    }
    setTimeout(reconnect, Math.min(FIRST_WAIT_MS * 2 ** failures, LONGEST_WAIT_MS));
    if (++failures !== QUIET_FAILURES) return;
    tell({ storageFailed: name });
    start();
  }

  /**
   * Safari closes the connection while the page is in the background.
   * @param {(store: IDBObjectStore) => Promise<void>} work
   * @param {IDBTransactionMode} [mode]
   */
  async function transact(work, mode) {
    const used = database;
    try {
      if (used) await work(used.transaction(STORE, mode).objectStore(STORE));
    } catch (error) {
      if (used !== database) return;
      database = undefined;
      used?.close();
      retryLater(error);
    }
  }

  async function reconnect() {
    try {
      database = await connect();
    } catch (error) {
      return retryLater(error);
    }
    reread();
    pending.forEach(put);
  }

  function reread() {
    transact(async (store) => {
      const [names, texts] = await Promise.all([settled(store.getAllKeys()), settled(store.getAll())]);
      stored = new Map(names.map((name, index) => [String(name), String(texts[index])]));
      if (pending.size === 0) failures = 0;
      tell("storageChanged");
      start();
    });
  }

  /**
   * @param {Change} change
   * @param {string} file
   */
  function put(change, file) {
    transact(async (store) => {
      const found = store.get(file);
      if (change.text === undefined) store.delete(file);
      else store.put(change.text, file);
      await new Promise((oncomplete, reject) => {
        Object.assign(store.transaction, { oncomplete, onabort: () => reject(store.transaction.error) });
        // At once, since the tab may be closed before it would commit by itself.
        store.transaction.commit();
      });
      if (stored) remember(stored, file, change.text);
      if (pending.get(file) === change) pending.delete(file);
      if (pending.size === 0) failures = 0;
      otherTabs.postMessage({ file, text: change.text });
      // Another tab had written there first, and the game merges the two.
      if (![undefined, change.replaces, change.text].includes(found.result)) tell({ displaced: [file, found.result] });
    }, "readwrite");
  }

  otherTabs.onmessage = ({ data: { file } }) =>
    transact(async (store) => {
      const text = await settled(store.get(file));
      if (stored) remember(stored, file, text);
      tell("storageChanged");
    });

  function files() {
    if (!stored) throw new DOMException("the database is away", "InvalidStateError");
    return stored;
  }

  /** @param {string} file */
  const read = (file) => (pending.has(file) ? pending.get(file)?.text : files().get(file));

  reconnect();
  await started;
  return {
    read,
    reread,

    /**
     * @param {string} folder
     * @returns {string[]}
     */
    list(folder) {
      const all = [...new Set([...files().keys(), ...pending.keys()])];
      const inside = all.filter((file) => file.startsWith(`${folder}/`) && read(file) !== undefined);
      return inside.map((file) => file.slice(folder.length + 1));
    },

    /**
     * @param {string} file
     * @param {string | undefined} text
     */
    write(file, text) {
      if (isForbidden) throw new DOMException("no database", "SecurityError");
      const change = { text, replaces: read(file) };
      pending.set(file, change);
      put(change, file);
    },
  };
}
