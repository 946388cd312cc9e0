// Keeps one entry of the tab's history for each screen between the title and the player.

import { tell } from "./game.js";

/** @typedef {{depth: number, fragment: string, bookmark: string}} Address */
/** @typedef {{depth: number, bookmark?: string}} Entry */

/** A journey ends without an event where the browser has dropped the entries. */
const JOURNEY_MS = 1000;
/** Browsers limit how often a page may change its history. */
const RETRY_MS = 2000;

/** @returns {Entry | null} */
const entry = () => history.state;
const depth = () => entry()?.depth ?? 0;

function openThisAddress() {
  let fragment = location.hash.slice(1);
  try {
    fragment = decodeURIComponent(fragment);
  } catch {
    // The game says what is wrong with it.
  }
  tell({ open: { fragment, bookmark: entry()?.bookmark } });
}

/** @param {Address} address */
function write(address) {
  const bare = location.pathname + location.search;
  const url = address.fragment ? `${bare}#${address.fragment}` : bare;
  // The entry of the link that was opened becomes the title's.
  if (depth() === 0) history.replaceState({ depth: 0 }, "", bare);
  while (depth() < address.depth) history.pushState({ depth: depth() + 1 }, "", bare);
  history.replaceState({ depth: address.depth, bookmark: address.bookmark }, "", url);
}

/** @returns {(address: Address) => void} */
export function watchHistory() {
  /** @type {Address | undefined} */
  let wanted;
  let knownDepth = depth();
  /** The timer of a journey back that the game has asked for. */
  let journey = 0;
  let retry = 0;
  /** The player has come to this entry by the browser's own buttons. */
  let hasArrived = false;

  function follow() {
    if (journey || !wanted) return;
    // An entry may be of a dialog that is gone. Going back from it would bar the way forward.
    if (depth() > wanted.depth && !hasArrived) {
      journey = window.setTimeout(giveUpJourney, JOURNEY_MS);
      history.go(wanted.depth - depth());
    } else {
      writeWanted();
    }
    hasArrived = false;
  }

  function writeWanted() {
    clearTimeout(retry);
    try {
      if (wanted) write(wanted);
    } catch {
      retry = window.setTimeout(follow, RETRY_MS);
    }
    knownDepth = depth();
  }

  function giveUpJourney() {
    journey = 0;
    writeWanted();
  }

  addEventListener("popstate", () => {
    const [steps, wasAskedFor] = [knownDepth - depth(), journey !== 0];
    knownDepth = depth();
    clearTimeout(journey);
    journey = 0;
    // An address that was typed has no entry of ours.
    if (entry() && wasAskedFor) return follow();
    wanted = undefined;
    hasArrived = !(entry() && steps > 0);
    if (hasArrived) openThisAddress();
    else tell({ back: steps });
  });

  openThisAddress();
  return (address) => {
    wanted = address;
    follow();
  };
}
