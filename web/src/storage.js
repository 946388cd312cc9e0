// The player's files. Progress and settings are in localStorage, where a tab can merge with another's
// at once. Games and levels could outgrow it, and are on the shelves.

import { tell } from "./game.js";
import { openShelves } from "./shelves.js";

/** Other sites on this host share the storage. */
const PREFIX = "shannon:";

/** @param {string} file */
const isShelved = (file) => file.includes("/");

/**
 * @param {string} file
 * @returns {string | undefined}
 */
function readSmall(file) {
  try {
    return localStorage.getItem(PREFIX + file) ?? undefined;
  } catch {
    // Storage that is forbidden holds nothing, and the first write says so.
    return undefined;
  }
}

/**
 * @param {string} file
 * @param {string | undefined} text
 */
function writeSmall(file, text) {
  if (text === undefined) localStorage.removeItem(PREFIX + file);
  else localStorage.setItem(PREFIX + file, text);
}

/** Firefox puts the question to the player, so it is asked once, and only when there is a star to lose. */
function askToPersist() {
  if (readSmall("asked-to-persist") || !readSmall("progress.ron")?.includes("stars: Some")) return;
  writeSmall("asked-to-persist", "yes");
  navigator.storage?.persist?.().catch(() => false);
}

export async function openStorage() {
  const shelves = await openShelves();
  window.addEventListener("storage", ({ key }) => {
    if (key?.startsWith(PREFIX) && key.endsWith(".ron")) tell("storageChanged");
  });
  // A page that was cached or frozen has heard nothing meanwhile.
  const catchUp = () => {
    tell("storageChanged");
    shelves.reread();
  };
  window.addEventListener("pageshow", (event) => event.persisted && catchUp());
  document.addEventListener("visibilitychange", () => document.hidden || catchUp());

  return {
    /** @param {string} file */
    read: (file) => (isShelved(file) ? shelves.read(file) : readSmall(file)),

    list: shelves.list,

    /**
     * @param {string} file
     * @param {string | undefined} text Without one, the file is removed.
     * @returns {string | undefined} The name of what went wrong.
     */
    write(file, text) {
      try {
        (isShelved(file) ? shelves.write : writeSmall)(file, text);
        askToPersist();
        return undefined;
      } catch (error) {
        return /** @type {Error} */ (error).name;
      }
    },
  };
}
