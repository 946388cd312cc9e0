// Dresses the page as the game's settings say, and tells the game how the system is set.

import { tell } from "./game.js";

/** @typedef {{title: string, language: string, dark: boolean, followsSystem: boolean, fullScreen: boolean}} Look */

const tellFullScreen = () => tell({ fullScreen: Boolean(document.fullscreenElement) });

/** @param {boolean} isWanted */
async function setFullScreen(isWanted) {
  if (isWanted === Boolean(document.fullscreenElement)) return;
  try {
    await (isWanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    // An iPhone has none, so the switch goes back.
    tellFullScreen();
  }
}

function followSystem() {
  const [dark, still] = ["color-scheme: dark", "reduced-motion: reduce"].map((it) => matchMedia(`(prefers-${it})`));
  const tellSystem = () => tell({ systemLook: { dark: dark.matches, reducedMotion: still.matches } });
  for (const query of [dark, still]) query.addEventListener("change", tellSystem);
  tellSystem();
}

/**
 * @param {Splash} splash
 * @returns {(look: string) => void}
 */
export function watchLook(splash) {
  document.addEventListener("fullscreenchange", tellFullScreen);
  followSystem();
  return (text) => {
    /** @type {Look} */
    const look = JSON.parse(text);
    document.title = look.title;
    splash.keepLook(look);
    setFullScreen(look.fullScreen);
  };
}
